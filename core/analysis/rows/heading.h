/* What a table says of each of its columns. */
#pragma once

/* A column's type fixes its type in JSON. An empty cell is null in any of them. */
typedef enum {
    COLUMN_TEXT,
    COLUMN_NAME,  /* text that must stay text in a spreadsheet, even if it reads as a number */
    COLUMN_COUNT, /* a position or a count of positions: a string, but aligned right */
    COLUMN_NUMBER,
    COLUMN_TEXTS, /* lists have spaces between their items */
    COLUMN_NUMBERS,
    COLUMN_FORMULA, /* text that LaTeX sets as mathematics */
} ColumnType;

typedef struct {
    const char *name; /* outlives the table */
    ColumnType type;
} Column;
