/* Writes a table, row by row, in any of the formats. */
#pragma once

#include "output/formats.h"
#include "output/stream.h"

/* A table that is being written. Fill one cell for each column, and then call rows_end. */
typedef struct {
    Stream *out;
    Style style;
    Slots slots;
    size_t filled;           /* how many cells of the present row have been started */
    bool started;            /* the header has been written */
    Strings held;            /* the cells of the first rows of text, whose widths set the columns */
    uint64_t count, skipped; /* all rows, and those that a sequence leaves out for an empty cell */
    uint64_t last_index;     /* the index of the last row, in a sequence with two columns */
    const char *flaw;        /* why the OEIS would not take the sequence, as a clause; or NULL */
} Rows;

/* Starts a table. Free the rows with rows_close, even after a failure. */
bool rows_open(Rows *rows, Stream *out, Style style, const Column *columns, size_t count,
               Error *error);

/* Starts the next cell of the row, and returns its text to be filled. */
Text *rows_cell(Rows *rows);

/* The next two functions add a whole cell. */
void rows_add(Rows *rows, const char *text);
void rows_add_number(Rows *rows, uint64_t number);

/* Forgets the cells of the row so far. */
static inline void rows_drop(Rows *rows) {
    rows->filled = 0;
}

/* Whether the row that is filled has an empty cell, for which a sequence leaves it out. */
bool rows_would_skip(const Rows *rows);

/* Writes the row. */
bool rows_end(Rows *rows, Error *error);

/* Appends the row to `line` in place of writing it, and starts the next. No header is written. */
void rows_render(Rows *rows, Text *line);

/* Writes the header and any rows that were held back, if that has not happened. */
void rows_start(Rows *rows);

/* Ends the table and frees the rows. After a failure, a table without rows leaves no header. */
void rows_close(Rows *rows, bool succeeded);
