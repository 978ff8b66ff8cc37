/* Finds a series. An engine may have all its terms at once, with a proof of their period. Otherwise
 * the planner asks for one term at a time, and tries the arguments on those itself. */
#include "base/budget.h"
#include "game/moves.h"
#include "heap_tables/planning.h"
#include "pattern_search/strips.h"
#include "planner/inside.h"
#include "proof/finder.h"
#include "proof/prover.h"

/* Without a stated limit, terms that are asked for one by one also end once the engines hold this
 * much. */
enum { MOST_TERM_BYTES = 1 << 26 };

/* Terms that are asked for one by one get a smaller budget, since twice the work gives only a few
 * more of them. Misère sums gain least. */
static uint64_t budget_for(const Game *game, bool one_by_one) {
    if (!one_by_one) return 2 * STANDARD_STEPS;
    return game_values_add(game) ? STANDARD_STEPS : STANDARD_STEPS / 2;
}

static void read_terms(const void *source, uint64_t first, size_t count, Value *values) {
    const Solver *solver = source;
    for (size_t i = 0; i < count; i++) values[i] = solver->terms.at[first + i - solver->first_term];
}

static bool add_term(Solver *solver, bool outcomes, Series *series, Error *error) {
    Positions start = {0};
    Value term = VALUE_NONE;
    Outcome outcome = OUTCOME_D;
    const bool solved =
        game_start(solver_game(solver), solver->first_term + solver->terms.count, &start, error) &&
        (outcomes ? solver_outcome(solver, positions_at(&start, 0), &outcome, error)
                  : solver_grundy(solver, positions_at(&start, 0), &term, error));
    positions_free(&start);
    if (solved && outcome == OUTCOME_U) series->end = SERIES_UNKNOWN;
    if (solved && outcome != OUTCOME_U)
        VEC_PUSH(&solver->terms, outcome == OUTCOME_D ? term : outcome == OUTCOME_N);
    return solved;
}

/* An argument needs only the terms, so it applies whichever engine gave them. */
static bool prove_terms(Game *game, Series *series, Error *error) {
    if (series->obstacle) return true;
    if (game->traits.has_start || proof_obstacle(game)) {
        series->obstacle = "no argument covers moves of this form";
        return true;
    }
    if (series->terms.outcomes && !game->shape.kind->outcomes_stand_alone)
        series->obstacle = "no argument covers the outcomes of these moves by themselves";
    if (!prove_period(game, &series->terms, &series->proof, error)) return false;
    series->periodicity = series->proof.periodicity;
    return true;
}

/* Without a stated limit, a position that is too large ends the series as the budget does. */
static bool end_terms(const Solver *solver, bool limit_stated, Series *series, const Error *error) {
    if (!solver->terms.count) return false;
    if (limit_stated || error->kind != ERROR_SIZE) return series_ends_with(series, error);
    series->end = SERIES_TOO_LARGE;
    return true;
}

/* The work on the terms may let an engine give the whole series after all, so the query is put
 * again after each. */
static bool ask_term_by_term(Solver *solver, const Query *query, bool limit_stated, Series *series,
                             Error *error) {
    const EngineHost *host = &solver->schedule.host;
    const uint64_t first = solver->first_term = game_first_number(host->game);
    const uint64_t most_bytes = memory_used() + MOST_TERM_BYTES;
    solver->terms.count = 0;
    while (first + solver->terms.count <= query->limit && series->end == SERIES_COMPLETE) {
        if (!add_term(solver, query->outcome_only, series, error)) {
            if (!end_terms(solver, limit_stated, series, error)) return false;
            break;
        }
        const Reply whole = schedule_ask(&solver->schedule, query, &(Answer){0}, error);
        if (whole != REPLY_DECLINED) return whole == REPLY_ANSWERED;
        if (!limit_stated && memory_used() >= most_bytes &&
            first + solver->terms.count <= query->limit)
            series->end = SERIES_TOO_LARGE;
    }
    const uint64_t end = first + solver->terms.count;
    series->terms =
        (Sequence){read_terms, solver, first, end, host->facts.scoring, query->outcome_only};
    series->checked_to = minus_or_zero(end, 1);
    return prove_terms(host->game, series, error);
}

/* If each start position has one move, which leads to a heap, then the terms repeat when the heaps
 * do. Returns the number from which they are so proved to repeat, and sets the heaps' proof.
 * Returns UINT64_MAX if there is no such proof. */
static uint64_t repeats_by_opening(Solver *solver, uint64_t limit, Proof *of_heaps) {
    EngineHost *host = &solver->schedule.host;
    Game *game = host->game;
    HeapTable *heaps = &host->heap_values;
    const uint64_t opens_from = game_opens_from(game);
    if (opens_from > MAX_HEAP || !host->facts.values_add || host->options.has_bound ||
        host_allows_reference_only(host) || proof_obstacle(game))
        return UINT64_MAX;
    heaps->options.uses_proofs = true;
    if (!heap_table_seek_period(heaps, limit, &(Error){0}) || !heap_table_is_periodic(heaps) ||
        heaps->proof.periodicity.saltus)
        return UINT64_MAX;
    *of_heaps = heaps->proof;
    return max_u64(opens_from, of_heaps->periodicity.preperiod + game->traits.opening_take);
}

static bool prove_by_strips(Solver *solver, Series *series, Error *error) {
    EngineHost *host = &solver->schedule.host;
    if (series->proof.argument || series->end == SERIES_TIMEOUT || host->options.has_bound ||
        host_allows_reference_only(host))
        return true;
    if (!prove_period_of_strips(host->game, host->patterns.source, &series->terms, &series->proof,
                                error))
        return false;
    series->periodicity = series->proof.periodicity;
    return true;
}

/* Asks for the terms one by one. If a period of the heaps carries over to them, a few periods are
 * enough. */
static bool ask_starts(Solver *solver, Query query, bool limit_stated, Series *series,
                       Error *error) {
    Proof of_heaps = {0};
    const uint64_t from = repeats_by_opening(solver, query.limit, &of_heaps);
    const uint64_t period = of_heaps.periodicity.period;
    if (period) query.limit = min_u64(query.limit, from + 3 * period - 1);
    if (!ask_term_by_term(solver, &query, limit_stated, series, error)) return false;
    if (!period) return prove_by_strips(solver, series, error);
    series->obstacle = "the table is too short for a proof; a larger --limit may give one";
    if (!periodicity_find(&series->terms, period, period, false, &series->periodicity, error))
        return false;
    series->through_opening =
        proof_check_following(series->periodicity, &of_heaps, from, &series->terms);
    if (series->through_opening) series->proof = of_heaps;
    return true;
}

static bool find_series(Solver *solver, const Query *query, bool limit_stated, Series *series,
                        Error *error) {
    uint64_t steps = budget_for(solver_game(solver), false);
    Budget budget = budget_open(limit_stated ? UNLIMITED_STEPS : steps);
    const Reply reply = schedule_ask(&solver->schedule, query, &(Answer){0}, error);
    budget_close(budget);
    bool found = reply == REPLY_ANSWERED;
    if (reply == REPLY_DECLINED) {
        steps = budget_for(solver_game(solver), true);
        budget = budget_open(limit_stated ? UNLIMITED_STEPS : steps);
        found = ask_starts(solver, *query, limit_stated, series, error);
        budget_close(budget);
    }
    series->budget = steps;
    if (!found && error->kind == ERROR_BUDGET) {
        error_set(error, ERROR_SIZE, "the first position is not solved within ");
        error_append_budget(error, steps);
        error_append(error, ", which --limit lifts");
    }
    return found;
}

bool solver_series(Solver *solver, bool outcomes, uint64_t limit, bool limit_stated, Series *series,
                   Error *error) {
    const SolverOptions options = solver_options(solver);
    /* Past the bound a cell is empty, which is no value to find a pattern in. */
    if (options.has_bound && !solver_game(solver)->traits.has_start)
        limit = min_u64(limit, options.bound);
    const Query query = {
        .ask = ASK_SERIES, .outcome_only = outcomes, .limit = limit, .series = series};
    *series = (Series){0};
    if (!find_series(solver, &query, limit_stated, series, error)) return false;
    const bool proved = series->proof.argument != NULL;
    if (proved) series->end = SERIES_COMPLETE;
    series->ends_at_bound = options.has_bound && series->checked_to >= options.bound;
    solver->largest_number =
        max_u64(solver->largest_number, proved ? UINT64_MAX : series->checked_to);
    return true;
}
