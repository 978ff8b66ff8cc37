/* A lattice with its values, or only its lost positions, as far as they have been asked for. */
#pragma once

#include "engines/lattice/losses.h"
#include "engines/lattice/value_rows.h"
#include "engines/query.h"

typedef enum {
    LATTICE_LOSSES,
    LATTICE_VALUES,
    LATTICE_STREAMED_VALUES, /* the values, but each row is seen once and then dropped */
} LatticeContent;

/* A lattice and its answers. It has `losses` or `rows`, according to its content. Those point at
 * the lattice, so the struct must not be moved once rows are computed. */
typedef struct {
    Lattice lattice;
    LatticeContent content;
    Losses *losses;
    ValueRows *rows;
    void *cells;       /* for LATTICE_VALUES: the cells of all rows that are done */
    size_t cell_width; /* in bytes */
} LatticeSolution;

/* Lays out a solution, but computes and allocates almost nothing. Returns whether the whole lattice
 * would fit in memory and take no more than `most_steps`. Free the solution either way. */
bool solution_plan(LatticeSolution *solution, Game *game, const uint64_t *corner,
                   LatticeContent content, double most_steps);
void solution_free(LatticeSolution *solution);

uint64_t solution_rows_done(const LatticeSolution *solution);

/* A forecast of the steps until the rows below `end` are done. */
double solution_steps_needed(const LatticeSolution *solution, uint64_t end);

/* Gives the value of a tuple in the lattice, and computes rows as needed. The content must be
 * LATTICE_VALUES or LATTICE_LOSSES. For the latter, the value is 0 for a loss and 1 for a win. */
bool solution_value(LatticeSolution *solution, const uint64_t *tuple, Value *value, Error *error);

/* Adds the tuples from `low` to the corner to the totals, or adds none if it fails. The content
 * must be LATTICE_STREAMED_VALUES, or LATTICE_LOSSES, which leaves the totals of values
 * unchanged. */
bool solution_total(LatticeSolution *solution, const uint64_t *low, Totals *totals, Error *error);

/* Finds all losses, and then visits those from `low` to the corner. The content must be
 * LATTICE_LOSSES. */
bool solution_visit_losses(LatticeSolution *solution, const uint64_t *low, PositionVisit *visit,
                           void *context, Error *error);

/* Answers ASK_RUNS for a range that ends at the corner. The content must be LATTICE_LOSSES or
 * LATTICE_STREAMED_VALUES. */
bool solution_visit_runs(LatticeSolution *solution, const RangeQuery *range, Error *error);
