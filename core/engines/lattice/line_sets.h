/* Grundy values for moves along rays, with a bit set for each line along a ray. The set holds the
 * values of the line's earlier positions. Neighbours on a line share all their options along it but
 * one, so a cell costs one insertion for each ray, and then the mex of the union of a few sets.
 * Only the lines that cross the current rows are kept. */
#pragma once

#include "base/watch.h"
#include "engines/lattice/lattice.h"
#include "tables/cells.h"

typedef struct LineSets LineSets;

/* An upper bound on the values: the largest number of options that any cell has. */
uint64_t line_sets_largest_value(const Lattice *lattice);

/* How many rows may be filled at once. Those rows may differ only in the last coordinate but
 * one. */
uint64_t line_sets_most_rows(const Lattice *lattice);

/* The memory that line_sets_new would take. */
double line_sets_bytes(const Lattice *lattice);

/* The sets borrow the lattice. */
LineSets *line_sets_new(const Lattice *lattice);

/* Accepts NULL. */
void line_sets_free(LineSets *sets);

/* Queues the next row, whose values will go to `cells`. For each move, `sources[move][across]` is
 * the cell that the move's first vector leads to from the column `across`. Where that move is
 * illegal, the cell must be empty. */
void line_sets_add_row(LineSets *sets, const LatticeRow *row, Cell *cells,
                       const Cell *const *sources, const CellRanges *finished);

/* Fills the queued rows. Fails only if the whole run must end. */
bool line_sets_fill(LineSets *sets, Progress progress, Error *error);
