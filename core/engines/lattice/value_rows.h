/* Computes the values of a lattice, some rows at a time. It keeps only the rows that a move can
 * still reach with its first vector. */
#pragma once

#include "engines/lattice/lattice.h"
#include "game/tally.h"
#include "tables/cells.h"

typedef struct ValueRows ValueRows;

/* No cell is larger. */
uint64_t value_rows_largest_cell(const Lattice *lattice);

/* Forecasts. */
double value_rows_bytes(const Lattice *lattice);
double value_rows_steps(const Lattice *lattice);

/* It borrows the lattice. */
ValueRows *value_rows_new(const Lattice *lattice);

/* Accepts NULL. */
void value_rows_free(ValueRows *rows);

/* Computes more rows, if the lattice has any, and counts the steps. */
bool value_rows_advance(ValueRows *rows, Error *error);
uint64_t value_rows_done(const ValueRows *rows);

/* For the rows of the last advance. */
const Cell *value_rows_at(const ValueRows *rows, uint64_t row);

void totals_add_cells(Totals *totals, Scoring scoring, const Cell *cells, size_t count);
