/* Writes the rows of positions that a filter keeps. */
#pragma once

#include "analysis/rows/fields.h"
#include "output/by_value.h"
#include "output/stencil.h"

/* A table with a row for each position: the filter chooses the rows, the fields compute the cells,
 * and `rows` writes them. Set the first four members, zero the rest, and call sheet_start once the
 * rows are open. */
typedef struct {
    Fields fields;
    Filter filter;
    Rows rows;
    bool wants_values;
    uint64_t seen, meter;
    ByValue by_value; /* in use if its member `rows` is set */
    bool is_endless;  /* the range that is being added has no end */
    bool may_stencil, shows_move;
    Holes holes;
    Stencil *stencils; /* made once the rows are many */
} Sheet;

void sheet_start(Sheet *sheet);

/* sheet_add is a SubjectVisit, and sheet_add_question a QuestionVisit. */
bool sheet_add(void *sheet, Subject *subject, Error *error);
bool sheet_add_question(void *sheet, const Question *question, Error *error);

/* Writes the rows that were held back. Like the two functions above, it fails with ERROR_ENOUGH
 * after the last of the filter's terms. */
bool sheet_finish(Sheet *sheet, Error *error);

/* Whether the sheet reads a range of tuples in runs, and asks about no tuple by itself. */
bool sheet_reads_runs(const Sheet *sheet);

/* Frees all but the rows, which whoever opened them must close. */
void sheet_free(Sheet *sheet);

/* Computes one cell for each column, and adds them to the row. */
bool rows_add_fields(Rows *rows, Fields *fields, Subject *subject, Error *error);
