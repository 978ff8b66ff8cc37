/* A column of `solve` and `moves` is one constant descriptor, in a file under columns/. */
#pragma once

#include "analysis/rows/formula.h"
#include "analysis/rows/heading.h"
#include "planner/moves.h"

/* What the cells of a table share. */
typedef struct {
    Solver *solver;
    bool second_moves; /* it is the second player's turn in the rows' positions */
    bool by_default;   /* the user has not named these columns, so a costly cell may stay empty */
    VEC(RowFormula) formulas; /* of the computed columns */
    size_t index;             /* of the variable, number or formula that the column stands for */
    bool lacked_answer;       /* set by a computed cell that stays empty */
    /* `moves` and `result` are scratch space. */
    Moves moves;
    Words result;
} CellWork;

/* What a cell follows from. Rows of heaps are copied from stencils if none says DEPENDS_ON_MORE. */
typedef enum {
    DEPENDS_ON_MORE,
    DEPENDS_ON_HEAP,       /* the cell is the heap's number */
    DEPENDS_ON_VALUE,      /* the cell follows from the value, or from the outcome alone */
    DEPENDS_ON_TAKE,       /* the cell follows from the best move, and ends in what that leaves */
    DEPENDS_ON_TAKE_WORDS, /* like DEPENDS_ON_TAKE, unless the plugin describes moves itself */
} Dependence;

/* When the user may name a column. */
typedef enum {
    OFFERED_ALWAYS,
    OFFERED_UNLESS_HIDDEN, /* unless the game uses the column's name for something else */
    OFFERED_AFTER_MOVES,   /* where rows are the results of moves */
    OFFERED_NEVER,         /* the column occurs only in the default columns of text output */
} Offering;

/* The descriptor of a column. It adds to the heading (Column) how the cells are computed. */
typedef struct {
    Column column;
    const char *help; /* NULL for a column that the help does not list by itself */
    Offering offering;
    Dependence dependence;
    bool needs_value; /* the value is computed before any cell, since it gives the outcome too */
    bool needs_remoteness;
    /* Appends the cell. An empty cell says that the position has no such answer. */
    bool (*fill)(CellWork *work, Subject *subject, Text *cell, Error *error);
} ColumnKind;
