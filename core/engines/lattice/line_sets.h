/* For each line along a ray, the set of the values that lie behind on it. Neighbours on a line
 * share all their options along it but one, so a cell costs one union of a few sets. Only the lines
 * that cross the current rows are held. */
#pragma once

#include "base/watch.h"
#include "engines/lattice/lattice.h"
#include "tables/cells.h"

typedef struct LineSets LineSets;

/* The most options of any cell. */
uint64_t line_sets_largest_value(const Lattice *lattice);

/* How many rows may be filled at once. They may differ only in the last coordinate but one. */
uint64_t line_sets_most_rows(const Lattice *lattice);

double line_sets_bytes(const Lattice *lattice);

/* It borrows the lattice. */
LineSets *line_sets_new(const Lattice *lattice);

/* Accepts NULL. */
void line_sets_free(LineSets *sets);

/* Adds the next row to those that are to be filled. For each move, `sources` has the cell that its
 * first vector leads to from the row's first; where that is illegal, the cell is empty. */
void line_sets_add_row(LineSets *sets, const LatticeRow *row, Cell *cells,
                       const Cell *const *sources, const RowParts *finished);

/* Fills those rows. It fails only if the run is to end. */
bool line_sets_fill(LineSets *sets, Progress progress, Error *error);
