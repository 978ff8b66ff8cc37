/* Tuples whose moves subtract fixed vectors, or any multiple of a vector, as in Wythoff's game.
 * Such a game is solved by dynamic programming over a box, row by row, without ever listing the
 * options of a tuple. The options along a ray all lie on one line, so each line keeps a summary of
 * the positions on it that are already solved.
 *
 * lattice.h lays out the rows. value_rows.h and line_sets.h find values. losses.h finds only the
 * P-positions, which is far less work. solution.h puts one interface on both. */
#include "engines/engine.h"

#include "base/budget.h"
#include "engines/lattice/solution.h"

#include <string.h>

typedef struct {
    const EngineHost *host;
    bool has_steps; /* some move is a whole ray, and not just one vector */
    bool stuck;     /* `terminal` has faulted, which is left for another engine to report */
    /* Both arrays are indexed by LATTICE_LOSSES and LATTICE_VALUES. */
    LatticeSolution kept[LATTICE_VALUES + 1]; /* for questions about single tuples */
    double cells_done[LATTICE_VALUES + 1];    /* in the largest lattice so far, for --explain */
} LatticeEngine;

static bool has_rays(const EngineHost *host) {
    const Game *game = host->game;
    return game->rules && game->rules->rays.count && !host_allows_reference_only(host) &&
           !game->plugin.numbers;
}

/* Whether a table of all tuples up to the corner is called for, and lies within any stated bound.
 */
static bool suits_box(const EngineHost *host, const uint64_t *corner) {
    const Component last = {corner, host->game->traits.coordinates};
    return has_rays(host) && !host->asks_few &&
           (!host->options.has_bound || component_largest(host->game, last) <= host->options.bound);
}

static bool suits(const EngineHost *host, const Query *query) {
    const RangeQuery *range = query->range;
    if (!range)
        return has_rays(host) && game_is_numbers(host->game, position_first(query->position)) &&
               !bound_is_passed(query->bound, host->game, query->position);
    const Span *span = range->span;
    const bool is_untouched =
        query->ask != ASK_RUNS ||
        memcmp(range->next, span->low, span->dimensions * sizeof *span->low) == 0;
    return is_untouched && suits_box(host, span->high);
}

static void *create(EngineHost *host) {
    LatticeEngine *self = NEW(LatticeEngine);
    self->host = host;
    if (has_rays(host))
        VEC_EACH (ray, &host->game->rules->rays) self->has_steps |= ray_has_step(ray);
    return self;
}

/* With fixed vectors alone, the P-positions are so many that the values come sooner. */
static LatticeContent content_for(const LatticeEngine *self, bool outcome_only) {
    return outcome_only && self->has_steps && host_wants_outcomes_only(self->host) ? LATTICE_LOSSES
                                                                                   : LATTICE_VALUES;
}

/* Replaces the solution by an empty one up to the corner. Returns false if that would be too large.
 */
static bool plan(const LatticeEngine *self, LatticeSolution *solution, const uint64_t *corner,
                 LatticeContent content) {
    solution_free(solution);
    if (solution_plan(solution, self->host->game, corner, content,
                      self->host->options.has_timeout ? YEAR_STEPS : HOURS_STEPS))
        return true;
    solution_free(solution);
    return false;
}

/* Returns the solution that holds the tuple, or NULL if none would fit. One lattice serves the
 * whole demand, unless that would cost far more than a lattice for each position. When a question
 * lies outside the lattice, its successor is at least twice as long, so that little work is
 * repeated. */
static LatticeSolution *solution_for(LatticeEngine *self, const Query *query) {
    enum { FEW_TIMES = 16 };
    const Demand *demand = &self->host->demand;
    const LatticeContent content = content_for(self, query->outcome_only);
    const uint64_t *tuple = query->position.words + 1;
    LatticeSolution *solution = &self->kept[content];
    if (lattice_holds(&solution->lattice, tuple)) return solution;
    uint64_t corner[MOST_VECTOR_COORDINATES];
    for (size_t i = 0; i < self->host->game->traits.coordinates; i++) {
        const uint64_t before = solution->lattice.corner[i];
        corner[i] = max_u64(max_u64(demand->corner[i], tuple[i]),
                            tuple[i] > before ? min_u64(2 * before, MAX_HEAP) : before);
    }
    if (!plan(self, solution, tuple, content)) return NULL;
    const double alone = solution_steps_needed(solution, solution->lattice.rows);
    const bool shared =
        plan(self, solution, corner, content) &&
        (!self->host->asks_few || solution_steps_needed(solution, solution->lattice.rows) <=
                                      FEW_TIMES * demand->count * alone);
    return shared || plan(self, solution, tuple, content) ? solution : NULL;
}

static Estimate estimate(void *state, const Query *query) {
    LatticeEngine *self = state;
    if (query->ask != ASK_PART_VALUE) return AT_ONCE;
    const LatticeSolution *solution = self->stuck ? NULL : solution_for(self, query);
    if (!solution) return NO_PROSPECT;
    if (!self->host->asks_few) return AT_ONCE;
    const uint64_t row = lattice_row_of(&solution->lattice, position_first(query->position).words);
    return (Estimate){.prospect = PROSPECT_SURE, .steps = solution_steps_needed(solution, row + 1)};
}

static void note_work(LatticeEngine *self, const LatticeSolution *solution) {
    double *done = &self->cells_done[solution->content != LATTICE_LOSSES];
    const double cells = (double)solution_rows_done(solution) * (double)solution->lattice.width;
    if (cells > *done) *done = cells;
}

/* Returns true if a lattice for the whole demand fits, and then sets `*steps` to its work. */
static bool forecast(void *state, bool of_values, double *steps) {
    const LatticeEngine *self = state;
    const Demand *demand = &self->host->demand;
    (void)of_values;
    if (!suits_box(self->host, demand->corner) || demand->remoteness) return false;
    LatticeContent content = content_for(self, !demand->has_sums);
    if (content == LATTICE_VALUES && (demand->totals_only || demand->runs_only))
        content = LATTICE_STREAMED_VALUES;
    LatticeSolution solution = {0};
    const bool fits = plan(self, &solution, demand->corner, content);
    if (fits) *steps = solution_steps_needed(&solution, solution.lattice.rows);
    solution_free(&solution);
    return fits;
}

static bool prepare(void *state, bool *serves_all, Error *error) {
    (void)error;
    *serves_all = forecast(state, true, &(double){0});
    return true;
}

static bool read_range(LatticeSolution *solution, const Query *query, Error *error) {
    const RangeQuery *range = query->range;
    const uint64_t *low = range->span->low;
    if (query->ask == ASK_LOSSES)
        return solution_visit_losses(solution, low, range->visit_loss, range->context, error);
    if (query->ask == ASK_RUNS) return solution_visit_runs(solution, range, error);
    return solution_total(solution, low, range->totals, error);
}

/* A range gets a lattice of its own, since its visitor may ask about single tuples meanwhile. */
static Reply answer_range(LatticeEngine *self, const Query *query, Error *error) {
    const bool lists_losses = query->ask == ASK_LOSSES;
    const bool of_losses = lists_losses || content_for(self, query->outcome_only) == LATTICE_LOSSES;
    LatticeSolution solution = {0};
    if ((lists_losses && !self->has_steps) ||
        !plan(self, &solution, query->range->span->high,
              of_losses ? LATTICE_LOSSES : LATTICE_STREAMED_VALUES))
        return REPLY_DECLINED;
    const bool answered = read_range(&solution, query, error);
    note_work(self, &solution);
    solution_free(&solution);
    return reply_for(answered, error);
}

static Reply answer_query(void *state, const Query *query, Answer *answer, Error *error) {
    LatticeEngine *self = state;
    if (query->range) return answer_range(self, query, error);
    LatticeSolution *solution = solution_for(self, query);
    if (!solution) return REPLY_DECLINED;
    const Reply reply = reply_for(
        solution_value(solution, position_first(query->position).words, &answer->value, error),
        error);
    note_work(self, solution);
    self->stuck = reply == REPLY_DECLINED;
    return reply;
}

static void explain(const void *state, Text *text) {
    const LatticeEngine *self = state;
    if (self->cells_done[LATTICE_LOSSES] > 0)
        text_format(text,
                    "outcomes: from one lost position to the next among %.0f, since the moves run "
                    "along rays\n",
                    self->cells_done[LATTICE_LOSSES]);
    if (self->cells_done[LATTICE_VALUES] > 0)
        text_format(text, "values: %.0f positions row by row, since the moves %s\n",
                    self->cells_done[LATTICE_VALUES],
                    self->has_steps ? "run along rays, each line with a set of values"
                                    : "are fixed vectors");
}

static void free_state(void *state) {
    LatticeEngine *self = state;
    for (size_t i = 0; i < COUNT_OF(self->kept); i++) solution_free(&self->kept[i]);
    memory_free(self);
}

const Engine lattice_engine = {
    .name = "lattice",
    .asks = ASKS(ASK_PART_VALUE) | ASKS(ASK_RUNS) | ASKS(ASK_LOSSES) | ASKS(ASK_TOTALS),
    .create = create,
    .suits = suits,
    .estimate = estimate,
    .answer = answer_query,
    .prepare = prepare,
    .forecast = forecast,
    .explain = explain,
    .free = free_state,
};
