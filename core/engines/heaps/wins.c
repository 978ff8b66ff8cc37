#include "engines/heaps/wins.h"

#include "heap_tables/wins.h"

/* Up to this heap, a list of all winning moves is as quick from the plugin's options. */
enum { SMALL_HEAP = 64 };

/* No table reaches this heap, and without a period its splits cannot all be tried. */
#define FAR_HEAP (UINT64_C(1) << 36)

bool shape_suits_wins(const WinFinder *finder) {
    const Game *game = finder->host->game;
    if (!game->shape.kind->find_wins || !game_is_heap(game, finder->from)) return false;
    /* A shape does not say where the plugin writes heaps of 0 into its options. So for such a
     * plugin its own list is used for as long as that is quick enough. */
    if (game->shape.flags & GAMESOLVE_EMPTY_HEAPS) return win_finder_part_is_large(finder);
    return !finder->search.all || finder->from.words[0] > SMALL_HEAP;
}

/* last_win, next_split and widest_gap are the callbacks of WinSearch that read a table. */
static bool last_win(WinSearch *search, uint64_t most, uint64_t *heap, Error *error) {
    const WinFinder *finder = (WinFinder *)search;
    return heap_table_last_win(finder->heaps, finder->rest, most, heap, error);
}

static bool next_split(WinSearch *search, uint64_t total, uint64_t *part, uint64_t last,
                       Error *error) {
    const WinFinder *finder = (WinFinder *)search;
    return heap_table_next_split(finder->heaps, finder->rest, total, part, last, error);
}

static uint64_t widest_gap(WinSearch *search, uint64_t beside) {
    const WinFinder *finder = (WinFinder *)search;
    const ProvedValues proved = heap_table_proved_values(finder->heaps);
    return proved_widest_gap(&proved, finder->rest ^ (beside ? proved_value(&proved, beside) : 0));
}

/* The table whose values tell which moves win, or NULL if there is none. */
static HeapTable *table_for_wins(const WinFinder *finder) {
    EngineHost *host = finder->host;
    if (finder->judge == JUDGE_BY_ALGEBRA)
        return tame_is_subtraction_game(&host->algebra->tame) ? &host->algebra->tame.grundy : NULL;
    /* Where values do not add, a table tells only about a lone heap that never splits. */
    const bool is_alone = position_is_single(finder->position);
    return host->facts.values_add || (is_alone && !host_splits_heaps(host))
               ? host_heap_table(host, is_alone)
               : NULL;
}

/* The period with which winning options repeat. It is zeroed if none is proved. */
static Periodicity periodicity_of_wins(const WinFinder *finder) {
    if (finder->heaps) return finder->heaps->proof.periodicity;
    const bool by_quotient = finder->judge == JUDGE_BY_ALGEBRA && finder->method == METHOD_QUOTIENT;
    return by_quotient ? finder->host->algebra->quotient.proof.periodicity : (Periodicity){0};
}

bool find_wins_by_shape(WinFinder *finder, Error *error) {
    const Shape *shape = &finder->host->game->shape;
    WinSearch *search = &finder->search;
    HeapTable *heaps = table_for_wins(finder);
    search->heap = finder->from.words[0];
    finder->heaps = heaps && heap_table_covers(heaps, search->heap) ? heaps : NULL;
    const Periodicity periodicity = periodicity_of_wins(finder);
    const bool repeats = periodicity.period && !periodicity.saltus;
    const bool is_far = host_splits_heaps(finder->host) && !repeats && search->heap > FAR_HEAP;
    if (is_far) finder->tries_left = MAX_OPTIONS;
    search->period = repeats ? periodicity.period : 0;
    search->preperiod = periodicity.preperiod;
    search->may_be_far = finder->judge == JUDGE_BY_ALGEBRA;
    search->try_option = win_finder_try;
    search->last_win = finder->heaps ? last_win : NULL;
    search->next_split = finder->heaps && !is_far ? next_split : NULL;
    search->widest_gap = finder->heaps && periodicity.saltus ? widest_gap : NULL;
    return shape->kind->find_wins(shape, search, error);
}
