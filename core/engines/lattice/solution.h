/* A lattice with its values, or only its lost positions, as far as they have been asked for. */
#pragma once

#include "engines/lattice/losses.h"
#include "engines/lattice/value_rows.h"
#include "engines/query.h"

typedef enum {
    LATTICE_LOSSES,
    LATTICE_VALUES,
    LATTICE_PASSING_VALUES, /* each row is seen once, and then dropped */
} LatticeContent;

/* It must not move once rows are computed. */
typedef struct {
    Lattice lattice;
    LatticeContent content;
    Losses *losses;
    ValueRows *rows;
    void *cells; /* of all rows that are done, unless they pass */
    size_t cell_width;
} Solution;

/* Computes and allocates next to nothing. Returns whether all of it would fit in the memory and
 * take no more than `most_steps`. Free it either way. */
bool solution_plan(Solution *solution, Game *game, const uint64_t *corner, LatticeContent content,
                   double most_steps);
void solution_free(Solution *solution);

uint64_t solution_rows_done(const Solution *solution);

/* A forecast of the steps until the rows below `end` are done. */
double solution_steps_needed(const Solution *solution, uint64_t end);

/* For values that are kept, or losses, of which only value_loses is right. */
bool solution_value(Solution *solution, const uint64_t *tuple, Value *value, Error *error);

/* Adds the tuples from `low` to the corner, or after a failure none. For losses, which leave the
 * sums of values as they are, or for values that pass. */
bool solution_total(Solution *solution, const uint64_t *low, Totals *totals, Error *error);

/* For losses: visits them from `low` to the corner, once all are known. */
bool solution_visit_losses(Solution *solution, const uint64_t *low, PositionVisit *visit,
                           void *context, Error *error);

/* For losses, or for values that pass: answers ASK_RUNS for a range that ends at the corner. */
bool solution_visit_runs(Solution *solution, const RangeQuery *range, Error *error);
