#include "misere_algebra/tame.h"

#include "heap_tables/planning.h"
#include "heap_tables/reading.h"

/* The pairing needs a subtraction set, and a `terminal` that stops no move. */
static bool has_pairing(Game *game, bool *paired, Error *error) {
    enum { LONGEST_CHECK = 1 << 20 };
    const ShapeListing listing = game->shape.kind->listing;
    const uint64_t most = minus_or_zero(game->terminal.heaps_end, game->traits.smallest + 1);
    *paired = listing != LISTS_NOTHING && most <= LONGEST_CHECK;
    if (!*paired || !most) return true;
    Words listed = {0};
    const bool known = shape_takes(&game->shape, most, &listed, error);
    *paired = listed.count == (listing == LISTS_BANNED_TAKES ? most : 0);
    VEC_FREE(&listed);
    return known;
}

bool tame_start(Tame *tame, Game *game, HeapTableOptions options, Error *error) {
    bool paired = false;
    *tame = (Tame){.listing = {.game = game}};
    if (!has_pairing(game, &paired, error)) return false;
    if (!paired) return true;
    tame->normal = game_clone(game, error);
    if (!tame->normal) return false;
    tame->normal->misere = false;
    tame->grundy = (HeapTable){.game = tame->normal, .content = TABLE_VALUES, .options = options};
    return true;
}

void tame_free(Tame *tame) {
    heap_table_free(&tame->grundy);
    game_close(tame->normal);
    listing_free(&tame->listing);
    VEC_FREE(&tame->values);
    mex_free(&tame->normal_mex);
    mex_free(&tame->misere_mex);
}

/* Computes the normal and the misère mex of the heap at `end`, whose options are all tame, and
 * records whether it is tame too. */
static void judge_heap(Tame *tame) {
    mex_start(&tame->normal_mex, SCORE_NORMAL);
    mex_start(&tame->misere_mex, SCORE_NORMAL);
    LISTING_EACH (option, &tame->listing, tame->end) {
        Value value = 0;
        for (uint32_t i = 1; i <= *option; i++) value = tame_add(value, tame->values.at[option[i]]);
        mex_add(&tame->normal_mex, value & ~TAME_FIRM);
        mex_add(&tame->misere_mex, tame_complement(value));
    }
    const Value normal = mex_value(&tame->normal_mex);
    const Value misere = listing_size(&tame->listing, tame->end) ? mex_value(&tame->misere_mex) : 1;
    tame->wild = normal != misere && normal + misere != 1;
    if (tame->wild) return;
    VEC_PUSH(&tame->values, normal == misere ? normal | TAME_FIRM : normal);
    tame->end++;
}

bool tame_reach(Tame *tame, uint64_t heap, Effort *effort, Error *error) {
    if (tame_is_subtraction_game(tame)) {
        if (!heap_table_expect(&tame->grundy, heap, error)) return false;
        tame->end = max_u64(tame->end, heap + 1);
    }
    while (tame->end <= heap && !tame->wild) {
        effort->progress = (Progress){"heaps", tame->end, heap};
        if (!listing_reach(&tame->listing, tame->end, effort, error)) return false;
        judge_heap(tame);
        listing_forget(&tame->listing);
    }
    return true;
}

bool tame_value(Tame *tame, uint64_t heap, Value *value, Error *error) {
    if (!tame_is_subtraction_game(tame)) {
        *value = tame->values.at[heap];
        return true;
    }
    if (!heap_table_value(&tame->grundy, heap, value, error)) return false;
    if (*value > 1) *value |= TAME_FIRM;
    return true;
}

void tame_genus(Value value, Words *genus) {
    const Value grundy = value & ~TAME_FIRM;
    const uint64_t words[] = {grundy, tame_complement(value), grundy ^ 2, grundy};
    genus->count = 0;
    words_append(genus, words, value & TAME_FIRM ? 3 : 4);
}

bool tame_may_reach(Tame *tame, uint64_t heap, Value grundy) {
    Game *game = tame->normal;
    const ProvedValues proved = heap_table_proved_values(&tame->grundy);
    const Periodicity periodicity = proved.periodicity;
    const uint64_t end = periodicity.preperiod + periodicity.period;
    if (!heap_table_is_periodic(&tame->grundy) || game->shape.largest_take != ENDLESS || heap < end)
        return true;
    bool *classes = NEW_ARRAY(bool, periodicity.period);
    const bool known = shape_take_classes(&game->shape, periodicity.period, classes);
    bool found = false;
    for (uint64_t left = game->traits.smallest; !found && left < end; left++)
        found = proved_value(&proved, left) == grundy &&
                (!known || classes[(heap - left) % periodicity.period]);
    memory_free(classes);
    return found;
}
