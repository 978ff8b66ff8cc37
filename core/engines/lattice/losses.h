/* Finds the P-positions of a lattice with a sieve. A cell is lost unless some move leads from it to
 * a lost cell. So each line along a ray has one bit, which says that the line is taken: it has a
 * lost position, and all its later positions are won. The search of a row leaps over taken lines,
 * so it seldom looks at a won cell. The exception is a ray within the row whose step is above 1,
 * for which the cells are tested one by one. */
#pragma once

#include "engines/lattice/lattice.h"

typedef struct Losses Losses;

/* Estimates of the memory for the whole lattice, and of the work for one row. */
double losses_bytes(const Lattice *lattice);
double losses_row_steps(const Lattice *lattice);

/* The result borrows the lattice. */
Losses *losses_new(const Lattice *lattice);

/* Accepts NULL. */
void losses_free(Losses *losses);

/* Searches the rows below `end`. After the end of a budget, a later call goes on where this one
 * stopped. */
bool losses_reach(Losses *losses, uint64_t end, Error *error);
uint64_t losses_rows_done(const Losses *losses);

/* The lost cells of a row that is done, as ranges in ascending order. The pointer is valid until
 * more rows are searched. */
const CellRange *losses_in_row(const Losses *losses, uint64_t row, size_t *count);
/* Whether a cell of a row that is done is lost. */
bool losses_hold(const Losses *losses, uint64_t row, uint64_t across);
