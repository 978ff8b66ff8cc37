/* What --columns and --where make of the row of one game. Their formulas read the question's
 * columns of numbers, and the game's parameters. */
#pragma once

#include "analysis/rows/column_list.h"
#include "cli/sweep/questions.h"
#include "formula/evaluator.h"

typedef enum { ROW_KEPT, ROW_DROPPED, ROW_LACKS_ANSWER } RowFate;

typedef struct {
    const char *source;
    const Expression *tree; /* NULL if there is no formula */
    Program program;
    size_t copied; /* without a formula, the index of the question's column to copy */
} ViewFormula;

typedef struct {
    const SweepQuestion *question;
    ColumnList list;
    Scope scope;
    Evaluator evaluator;
    VEC(Column) columns;
    VEC(ViewFormula) cells; /* one for each column */
    ViewFormula where;
} SweepView;

/* Free the view even after a failure. */
bool view_open(SweepView *view, const SweepQuestion *question, const Options *options,
               const Config *config, Error *error);
void view_free(SweepView *view);

/* Answers the question, unless --where needs no answer to drop the row, and adds the view's cells.
 * A row that is stopped is kept, with the cells that it has. */
bool view_answer(SweepView *view, const Options *options, Solver *solver, Rows *rows, RowFate *fate,
                 Error *error);
