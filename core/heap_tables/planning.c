#include "heap_tables/planning.h"

#include "base/budget.h"
#include "base/limits.h"
#include "base/tuning.h"
#include "proof/finder.h"
#include "proof/prover.h"

#include <inttypes.h>

/* Returns what a table may cost in all while a period is sought for a heap that it cannot reach.
 * The induction for an endless set allows only a short period and preperiod, so such a game gets
 * less. */
static uint64_t seeking_steps(const HeapTable *heaps) {
    return shape_is_endless_set(&heaps->game->shape) ? STANDARD_STEPS / 8 : STANDARD_STEPS;
}

static double bytes_needed(const HeapTable *heaps, uint64_t end) {
    const uint64_t largest_take = heaps->game->shape.largest_take;
    return table_bytes_needed(heaps->table,
                              heap_table_can_forget(heaps) ? min_u64(end, largest_take) : end);
}

static bool table_fits(HeapTable *heaps, uint64_t end) {
    return bytes_needed(heaps, end) <= (double)memory_available() &&
           table_steps_needed(heaps->table, end) <=
               (heaps->options.may_take_hours || heaps->file ? YEAR_STEPS : HOURS_STEPS);
}

static void describe_misfit(HeapTable *heaps, uint64_t end, Error *error) {
    char *what = string_format("a table up to heap %" PRIu64, end - 1);
    if (memory_require(bytes_needed(heaps, end), what, error))
        error_set(error, ERROR_SIZE, "%s would take %s", what,
                  table_steps_needed(heaps->table, end) > YEAR_STEPS
                      ? "longer than the limit of a year"
                      : "hours; to allow that, set a limit with --timeout");
    memory_free(what);
}

static bool may_seek_on(const HeapTable *heaps) {
    return heaps->options.period_limit || heaps->steps < seeking_steps(heaps) ||
           (heaps->file && table_end(heaps->table) < table_file_end(heaps->file));
}

/* Seeks a period in place of a table up to `largest`. If the table outgrows the memory or a limit,
 * the search only sets `*cut_short`, since the caller has a better message. */
static bool seek_in_place_of(HeapTable *heaps, uint64_t largest, bool *cut_short, Error *error) {
    /* Where no proof can come, a short table is enough to say what was seen. */
    enum { SHORT_TABLE = 1 << 12 };
    uint64_t last =
        heaps->options.period_limit ? min_u64(heaps->options.period_limit, largest) : largest;
    if (!heap_table_may_prove(heaps)) last = min_u64(last, SHORT_TABLE - 1);
    while (!*cut_short && !heap_table_is_settled(heaps, last) && may_seek_on(heaps)) {
        *cut_short = !heap_table_advance(heaps, last + 1, UINT64_MAX, error);
        if (*cut_short && error->kind != ERROR_MEMORY && error->kind != ERROR_SIZE) return false;
    }
    return heap_table_try_proof(heaps, error);
}

static Periodicity describe_what_was_seen(const HeapTable *heaps, Error *error) {
    Error unused;
    Periodicity seen = {0};
    if (!heaps->first_kept) {
        const Sequence table = heap_table_sequence(heaps);
        periodicity_observe(&table, &seen, &unused);
    }
    error_append(error, ".\nNo period is proved: up to heap %" PRIu64 ", ",
                 minus_or_zero(table_end(heaps->table), 1));
    if (!seen.period) {
        error_append(error, "none was observed");
        return seen;
    }
    error_append(error, "a period of %" PRIu64, seen.period);
    if (seen.saltus) error_append(error, " with saltus %" PRIu64, seen.saltus);
    error_append(error, " from heap %" PRIu64 " was observed", seen.preperiod);
    return seen;
}

static void describe_failed_search(const HeapTable *heaps, bool cut_short, Error *error) {
    const Game *game = heaps->game;
    const Periodicity seen = describe_what_was_seen(heaps, error);
    if (proof_obstacle(game)) {
        error_append(error, ", and %s", proof_obstacle(game));
    } else if (seen.period && !proof_needs_longer_table(game, seen)) {
        error_append(error, ", and %s", proof_shortfall(game, seen));
    } else if (cut_short) {
        error_append(error, ", and a longer table does not fit in the memory");
    } else if (heap_table_may_prove(heaps)) {
        if (!may_seek_on(heaps)) {
            error_append(error, ", and the search stopped at ");
            error_append_budget(error, seeking_steps(heaps));
        }
        error_append(error, "; --limit says how far to seek one");
    }
}

/* Fills a short trial table where only the forecast of steps stands in the way, since the trial may
 * bring the forecast down. */
static bool try_table_out(HeapTable *heaps, uint64_t end, Error *error) {
    const uint64_t trial_end = min_u64(table_trial_end(heaps->table), end);
    if (heaps->game->shape.largest_take != ENDLESS ||
        bytes_needed(heaps, end) > (double)memory_available())
        return true;
    while (trial_end && !table_fits(heaps, end) && !heap_table_is_settled(heaps, trial_end - 1))
        if (!heap_table_advance(heaps, trial_end, UINT64_MAX, error)) return false;
    return true;
}

bool heap_table_expect(HeapTable *heaps, uint64_t largest, Error *error) {
    heap_table_open(heaps);
    /* A saved table is meant to hold the heaps, so no law stands in for it. */
    if (largest > FEW_POSITIONS && heaps->options.uses_proofs && !heaps->file &&
        !heap_table_try_law(heaps, error))
        return false;
    if (largest < heaps->goal || heap_table_is_settled(heaps, largest)) return true;
    if (!try_table_out(heaps, largest + 1, error)) return false;
    if (table_fits(heaps, largest + 1)) {
        heaps->goal = largest + 1;
        return true;
    }
    Error refusal;
    bool cut_short = false;
    describe_misfit(heaps, largest + 1, &refusal);
    if (!seek_in_place_of(heaps, largest, &cut_short, error)) return false;
    if (heap_table_is_settled(heaps, largest)) return true;
    *error = refusal;
    describe_failed_search(heaps, cut_short, error);
    return false;
}

void heap_table_expect_open(HeapTable *heaps) {
    heaps->goal = MAX_HEAP + 1;
}

double heap_table_steps_needed(HeapTable *heaps, uint64_t heap) {
    heap_table_open(heaps);
    if (heap_table_is_settled(heaps, heap)) return 0;
    const bool seeks = heap_table_may_prove(heaps) && heaps->steps < seeking_steps(heaps) &&
                       !heaps->tried_end && !table_fits(heaps, heap + 1);
    /* Most periods come long before the budget ends. */
    return seeks ? (double)seeking_steps(heaps) / 16 : table_steps_needed(heaps->table, heap + 1);
}

bool heap_table_seek_period(HeapTable *heaps, uint64_t limit, Error *error) {
    heap_table_open(heaps);
    if (heaps->first_kept) heap_table_restart(heaps);
    while (limit >= table_end(heaps->table) && !heap_table_is_periodic(heaps) && !heaps->stuck)
        if (!heap_table_advance(heaps, limit + 1, limit, error)) return false;
    if (heaps->stuck && !heap_table_is_periodic(heaps))
        return FAIL(error, ERROR_DECLINED, "the moves do not allow a table of heaps");
    return heap_table_try_proof(heaps, error);
}
