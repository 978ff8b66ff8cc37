/* Computes the values of a lattice, some rows at a time. Only the rows that a move can still reach
 * with its first vector are kept. */
#pragma once

#include "engines/lattice/lattice.h"
#include "game/tally.h"
#include "tables/cells.h"

typedef struct ValueRows ValueRows;

/* An upper bound on the cells, which encode values. */
uint64_t value_rows_largest_cell(const Lattice *lattice);

/* Estimates of the memory for the whole lattice, and of the work for one row. */
double value_rows_bytes(const Lattice *lattice);
double value_rows_steps(const Lattice *lattice);

/* The result borrows the lattice. */
ValueRows *value_rows_new(const Lattice *lattice);

/* Accepts NULL. */
void value_rows_free(ValueRows *rows);

/* Computes one or more further rows, and counts the steps. The lattice must have rows left. */
bool value_rows_advance(ValueRows *rows, Error *error);
uint64_t value_rows_done(const ValueRows *rows);

/* The cells of a row that the last advance has computed. */
const Cell *value_rows_at(const ValueRows *rows, uint64_t row);

/* Adds the positions that the cells stand for to the totals. */
void totals_add_cells(Totals *totals, Scoring scoring, const Cell *cells, size_t count);
