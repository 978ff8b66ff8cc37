#include "engines/search/whole_sums.h"

#include "game/moves.h"

/* The kept options are dropped once they take this many words, or a sixteenth of the memory. */
enum { MOST_KEPT_WORDS = 1 << 24 };

/* Appends the parts of a position to a sum, leaving out `none`. */
static bool add_parts(WholeSums *sums, Game *game, Position position, bool is_canonical, Words *sum,
                      Error *error) {
    POSITION_EACH (part, position) {
        if (!part.length) continue;
        if (!is_canonical && !game_canonical(game, part, &sums->form, error)) return false;
        position_append(sum, is_canonical ? part : (Component){sums->form.at, sums->form.count});
    }
    return true;
}

bool whole_sums_key(WholeSums *sums, Game *game, Position position, Words *key, Error *error) {
    key->count = 0;
    if (!add_parts(sums, game, position, false, key, error)) return false;
    if (key->count) position_sort(key);
    return true;
}

static bool keep_options(WholeSums *sums, Game *game, Component part, Error *error) {
    const bool are_canonical = !game->plugin.canonical || game->traits.canonical_search_options;
    bool terminal = false;
    positions_keep(&sums->listed, 0);
    if (!game_is_terminal(game, part, &terminal, error) ||
        (!terminal && !game_search_options(game, part, &sums->listed, error)))
        return false;
    for (size_t i = 0; i < positions_count(&sums->listed); i++) {
        sums->sum.count = 0;
        if (!add_parts(sums, game, positions_at(&sums->listed, i), are_canonical, &sums->sum,
                       error))
            return false;
        positions_add(&sums->options, position_in(&sums->sum));
    }
    return true;
}

static size_t first_option(const WholeSums *sums, uint64_t id) {
    return id ? sums->option_ends.at[id - 1] : 0;
}

/* Finds the id of a part, and lists its options if it is new. */
static bool find_part(WholeSums *sums, Game *game, Component part, InternId *id, Error *error) {
    if (intern_find(&sums->parts, part.words, part.length, id)) return true;
    if (!keep_options(sums, game, part, error)) {
        positions_keep(&sums->options, first_option(sums, sums->option_ends.count));
        return false;
    }
    *id = intern_add(&sums->parts, part.words, part.length);
    VEC_PUSH(&sums->option_ends, positions_count(&sums->options));
    return true;
}

static void forget_options(WholeSums *sums) {
    intern_free(&sums->parts);
    sums->option_ends.count = 0;
    positions_keep(&sums->options, 0);
}

/* Visits the options of the index-th playable part, each beside the other playable parts. */
static bool visit_part(WholeSums *sums, size_t index, SumVisit *visit, void *context) {
    const uint64_t id = sums->playable.at[index];
    for (size_t i = first_option(sums, id); i < sums->option_ends.at[id]; i++) {
        const Position option = positions_at(&sums->options, i);
        sums->sum.count = 0;
        words_append(&sums->sum, option.words, option.size);
        for (size_t other = 0; other < sums->playable.count; other++) {
            Component part = {0};
            part.words = intern_key(&sums->parts, (InternId)sums->playable.at[other], &part.length);
            if (other != index) position_append(&sums->sum, part);
        }
        if (sums->sum.count) position_sort(&sums->sum);
        if (!visit(context, position_in(&sums->sum))) return false;
    }
    return true;
}

bool whole_sums_visit_options(WholeSums *sums, Game *game, Position key, SumVisit *visit,
                              void *context, Error *error) {
    const uint64_t kept_words = sums->options.words.count + sums->parts.keys.count;
    if (kept_words > min_u64(MOST_KEPT_WORDS, memory_limit() / 16 / sizeof(uint64_t)))
        forget_options(sums);
    sums->playable.count = 0;
    POSITION_EACH (part, key) {
        InternId id = 0;
        if (!find_part(sums, game, part, &id, error)) return false;
        if (first_option(sums, id) < sums->option_ends.at[id]) VEC_PUSH(&sums->playable, id);
    }
    /* Equal parts lie side by side, and a move in either of them leaves the same sum. */
    for (size_t i = 0; i < sums->playable.count; i++)
        if ((i == 0 || sums->playable.at[i - 1] != sums->playable.at[i]) &&
            !visit_part(sums, i, visit, context))
            break;
    return true;
}

void whole_sums_free(WholeSums *sums) {
    intern_free(&sums->parts);
    VEC_FREE(&sums->option_ends);
    positions_free(&sums->options);
    VEC_FREE(&sums->playable);
    positions_free(&sums->listed);
    VEC_FREE(&sums->form);
    VEC_FREE(&sums->sum);
}
