/* The columns that one table of positions has. */
#pragma once

#include "analysis/rows/column.h"
#include "analysis/rows/column_list.h"

/* One chosen column. */
typedef struct {
    const ColumnKind *kind;
    size_t index; /* as in CellWork */
} Field;

/* The columns of one table, in order, with what computing their cells needs. */
typedef struct {
    VEC(Field) chosen;
    VEC(Column) columns; /* the heading of each chosen field */
    ColumnList list;     /* owns the names of computed columns */
    bool needs_value;    /* some column has ColumnKind.needs_value */
    unsigned reads;      /* the answers that a demand must know of, as in RowFormula */
    uint64_t too_large;  /* the default column of values stays empty for numbers from here on */
    CellWork work;
} Fields;

typedef struct {
    const char *names; /* the text of a ColumnList */
    bool typed;        /* the user typed the names, so only the offered columns are allowed */
    bool after_moves;  /* the rows are the results of moves */
    bool in_sweep;     /* the table is part of a sweep, which has some columns of its own */
} FieldChoice;

/* For Demand.without_values. */
#define COLUMNS_WITHOUT_VALUES "ask for --columns position,outcome,winner,best_move"

/* Free the fields even after a failure. */
bool fields_choose(Fields *fields, FieldChoice choice, Solver *solver, Error *error);
void fields_free(Fields *fields);

/* Leaves the default column of values empty from this number on, with a note. */
void fields_give_up_values(Fields *fields, uint64_t number, const Error *reason);

/* Whether all cells of a heap or tuple follow from its numbers and its value. */
bool fields_suit_runs(const Fields *fields);

/* Appends the cell of the index-th column. */
bool fields_fill(Fields *fields, size_t index, Subject *subject, Text *cell, Error *error);
