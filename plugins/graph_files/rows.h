/* Cuts the text of an edge list into rows of cells. One separator serves the whole file: the one
 * that most of its lines have. */
#pragma once

#include "base/text.h"

/* One line of an edge list. */
typedef struct {
    char *text;    /* without any comment at its end; a quoted cell may span several lines */
    Strings cells; /* trimmed and without their quotes; empty ones keep their place */
    size_t line;
    const char *rest; /* what follows `text` in the file; valid only while the table is read */
} Row;

typedef VEC(Row) RowList;

/* A zeroed EdgeTable is empty. */
typedef struct {
    char separator;   /* a space stands for any white space */
    RowList rows;     /* each has a cell that is not empty */
    RowList comments; /* the lines that are comments, cut in the same way */
} EdgeTable;

/* Free the table even after a failure. */
bool edge_table_read(EdgeTable *table, const char *text, Error *error);
void edge_table_free(EdgeTable *table);

/* Returns the length of the #, % or // that the text starts with, or 0. */
size_t comment_mark_length(const char *text);

/* Whether the row has this cell in quotes, which says that it is a name. */
bool row_quotes(const Row *row, const char *cell);

/* How many of the row's cells are not empty. */
size_t row_filled_cells(const Row *row);
