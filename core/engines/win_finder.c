#include "engines/win_finder.h"

#include "base/tuning.h"
#include "base/watch.h"
#include "game/print.h"
#include "heap_tables/reading.h"

#include <stdlib.h>

bool win_finder_part_is_large(const WinFinder *finder) {
    return component_largest(finder->host->game, finder->from) > FEW_POSITIONS;
}

Estimate win_finder_estimate(const WinFinder *finder, bool replaces_reference) {
    if (!win_finder_part_is_large(finder)) return AT_ONCE;
    return (Estimate){.prospect = PROSPECT_LIKELY, .replaces_reference = replaces_reference};
}

bool win_finder_ranks_by_take(const WinFinder *finder) {
    return !finder->search.all && game_is_heap(finder->host->game, finder->from);
}

void win_finder_start_over(WinFinder *finder) {
    finder->search.wins = finder->found->parts.count = finder->found_before;
    positions_keep(&finder->found->options, finder->found_before);
}

static bool ask(WinFinder *finder, Ask what, Position position, Answer *answer, Error *error) {
    const Query query = {.ask = what,
                         .position = position,
                         .bound = finder->bound,
                         .deadline = finder->quickest - 1};
    return reply_is_answer(finder->host->ask(finder->host, &query, answer, error), error);
}

static bool judge_by_algebra(const WinFinder *finder, Position option, bool *wins, Error *error) {
    Algebra *algebra = finder->host->algebra;
    Value value = 0;
    if (!algebra_value(algebra, finder->method, option, &value, error)) return false;
    *wins = algebra_loses(algebra, finder->method,
                          algebra_add(algebra, finder->method, finder->rest_in_algebra, value));
    return true;
}

/* A table is used only for a game with a shape, where every option is a sum of smaller heaps. */
static bool judge_by_table(const WinFinder *finder, Position option, bool *wins, Error *error) {
    const Scoring scoring = finder->host->facts.scoring;
    Value sum = finder->rest;
    POSITION_EACH (part, option) {
        Value value = value_of_finished(scoring);
        if (part.length && !heap_table_value(finder->heaps, part.words[0], &value, error))
            return false;
        sum = value_add(sum, value);
    }
    *wins = value_loses(scoring, sum);
    return true;
}

static bool judge_by_outcome(WinFinder *finder, Position option, bool *wins, Error *error) {
    if (!position_is_single(finder->position)) {
        position_replace_part(finder->host->game, finder->position, finder->part, option,
                              &finder->scratch);
        option = position_in(&finder->scratch);
    }
    const bool hurries = finder->judge == JUDGE_BY_SPEED && !finder->search.all;
    Answer answer = {0};
    if (!ask(finder, hurries ? ASK_QUICK_LOSS : ASK_OUTCOME, option, &answer, error)) return false;
    *wins = hurries ? answer.holds : answer.outcome == OUTCOME_P;
    finder->met_unknown |= answer.outcome == OUTCOME_U;
    return true;
}

/* An option without a value, because play from it can be endless, is judged by its outcome. */
static bool judge_by_value(WinFinder *finder, Position option, bool *wins, Error *error) {
    Answer answer = {0};
    if (!ask(finder, ASK_VALUE, option, &answer, error)) return false;
    const Value value = value_add(answer.value, finder->rest);
    if (value == VALUE_NONE) return judge_by_outcome(finder, option, wins, error);
    *wins = value_loses(finder->host->facts.scoring, value);
    return true;
}

bool win_finder_judge(WinFinder *finder, Position option, bool *wins, Error *error) {
    if (!watch_spend(&finder->meter, WIN_OPTION_STEPS,
                     (Progress){"winning moves", finder->search.wins, 0}, error))
        return false;
    if (finder->judge == JUDGE_BY_ALGEBRA) return judge_by_algebra(finder, option, wins, error);
    if (finder->heaps) return judge_by_table(finder, option, wins, error);
    return finder->judge == JUDGE_BY_VALUE ? judge_by_value(finder, option, wins, error)
                                           : judge_by_outcome(finder, option, wins, error);
}

bool win_finder_try(WinSearch *search, Position option, Error *error) {
    WinFinder *finder = (WinFinder *)search;
    if (finder->tries_left-- == 0)
        return FAIL(
            error, ERROR_SIZE,
            "the splits of a heap are more than the limit of %d that are tried for a winning "
            "move; the outcome can be had without one",
            MAX_OPTIONS);
    bool wins = false;
    if (!win_finder_judge(finder, option, &wins, error)) return false;
    if (wins) moves_add(finder->found, finder->part, option);
    search->wins += wins;
    return true;
}

typedef struct {
    uint64_t take;
    Position option;
} RankedOption;

static int compare_ranked(const void *left, const void *right) {
    const RankedOption *a = left;
    const RankedOption *b = right;
    return a->take != b->take ? (a->take < b->take ? -1 : 1)
                              : position_compare(a->option, b->option);
}

/* Sorts the parts of each option in place, and returns the options by ascending take. Moves that
 * add tokens come last. The caller frees the array. */
static RankedOption *rank_options(const Game *game, Component from, Positions *options) {
    const size_t count = positions_count(options);
    RankedOption *ranked = NEW_ARRAY(RankedOption, count);
    Words sum = {0};
    for (size_t i = 0; i < count; i++) {
        const Position option = positions_at(options, i);
        if (!position_is_single(option)) {
            sum.count = 0;
            words_append(&sum, option.words, option.size);
            position_sort(&sum);
            uint64_t *stored = options->words.at + (option.words - options->words.at);
            for (size_t j = 0; j < sum.count; j++) stored[j] = sum.at[j];
        }
        ranked[i].option = option;
        if (!move_take(game, from, option, &ranked[i].take)) ranked[i].take = UINT64_MAX;
    }
    VEC_FREE(&sum);
    qsort(ranked, count, sizeof *ranked, compare_ranked);
    return ranked;
}

bool win_finder_try_all(WinFinder *finder, Positions *options, Error *error) {
    WinSearch *search = &finder->search;
    RankedOption *ranked = win_finder_ranks_by_take(finder)
                               ? rank_options(finder->host->game, finder->from, options)
                               : NULL;
    bool going = true;
    for (size_t i = 0; going && i < positions_count(options) && !wins_are_found(search); i++)
        going = win_finder_try(search, ranked ? ranked[i].option : positions_at(options, i), error);
    memory_free(ranked);
    positions_keep(options, 0);
    return going;
}
