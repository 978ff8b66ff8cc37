#include "analysis/count/census.h"

#include <inttypes.h>

static bool tally_position(void *context, Position position, const char *label, Error *error) {
    Census *census = context;
    if (!game_values_add(solver_game(census->solver))) {
        positions_add(&census->others, position);
        return true;
    }
    Subject subject = {.position = position, .label = label};
    if (!subject_value(census->solver, &subject, error)) return false;
    if (subject.is_open) {
        error_set(error, ERROR_SIZE,
                  "the Grundy value to count with is unknown, since play can pass "
                  "the default bound; a larger --bound may settle it");
        return subject_blame(solver_game(census->solver), &subject, error);
    }
    if (subject.value == VALUE_NONE)
        return FAIL_INPUT(error, "this game has no Grundy values to count with, since play can be "
                                 "endless or pass the bound");
    tally_add(&census->tally, subject.value, 1);
    return true;
}

/* In misère play, a count of positions with one heap needs no values, and outcomes often cost far
 * less. The outcomes P and N are then tallied as the values 0 and 1. */
static bool needs_only_outcomes(const Census *census) {
    return census->request.heaps == 1 && !game_values_add(solver_game(census->solver));
}

static bool tally_outcomes(Census *census, const Question *question, Error *error) {
    Summary summary = {.filter = &(Filter){.solver = census->solver}};
    if (!summary_add(&summary, question, error)) return false;
    if (summary.drawn || summary.unknown)
        return FAIL_INPUT(error, "some of these positions are neither lost nor won, since play can "
                                 "be endless or pass the bound");
    tally_add(&census->tally, 0, (uint64_t)summary.totals.losing);
    tally_add(&census->tally, 1, (uint64_t)(summary.totals.positions - summary.totals.losing));
    return true;
}

bool census_add(void *context, const Question *question, Error *error) {
    Census *census = context;
    Game *game = solver_game(census->solver);
    const Span *span = &question->span;
    if (span->open) return FAIL_INPUT(error, "'count' needs a range with an end");
    if (span->dimensions == 1) {
        VEC_PUSH(&census->starts, span->low[0]);
        VEC_PUSH(&census->ends, span->high[0]);
    }
    if (needs_only_outcomes(census)) return tally_outcomes(census, question, error);
    if (!game_values_add(game) && question_is_heaps(game, question)) {
        VEC_PUSH(&census->ranges, span->low[0]);
        VEC_PUSH(&census->ranges, span->high[0] + 1);
        return true;
    }
    if (question_is_heaps(game, question)) {
        if (solver_tally(census->solver, span, &census->tally, error)) return true;
        if (error->kind != ERROR_DECLINED) return false;
    }
    return question_each(game, question, tally_position, census, error);
}

/* Fails if two ranges overlap. Ranges are disjoint exactly if their starts and ends, sorted
 * separately, alternate. */
static bool check_disjoint(Census *census, Error *error) {
    words_sort(&census->starts);
    words_sort(&census->ends);
    for (size_t i = 1; i < census->starts.count; i++)
        if (census->starts.at[i] <= census->ends.at[i - 1])
            return FAIL_INPUT(error,
                              "the heap %" PRIu64 " is named twice, and would be counted twice",
                              census->starts.at[i]);
    return true;
}

bool census_count(Census *census, Text *losing, Text *winning, Error *error) {
    const Game *game = solver_game(census->solver);
    if (!check_disjoint(census, error)) return false;
    if (game_values_add(game) || needs_only_outcomes(census))
        return count_positions(&census->tally,
                               game_values_add(game) ? game_scoring(game) : SCORE_NORMAL,
                               census->request, losing, winning, error);
    return solver_tally_misere(census->solver,
                               &(MisereCount){&census->ranges, &census->others, &census->misere},
                               error) &&
           count_misere_positions(&census->misere, census->request, losing, winning, error);
}

void census_free(Census *census) {
    VEC_FREE(&census->ranges);
    VEC_FREE(&census->starts);
    VEC_FREE(&census->ends);
    positions_free(&census->others);
    VEC_FREE(&census->misere.all.numbers);
    VEC_FREE(&census->tally.numbers);
}
