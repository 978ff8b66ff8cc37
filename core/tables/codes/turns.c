/* The filler for coin-turning games. The value of a single head is the mex of the nim sums of the
 * other coins that a move may turn with it.
 *
 * Where those coins can be chosen freely, a subset-sum dynamic programme keeps the nim sums of
 * every k of them as a bitset, and each new coin adds to those sets. Symmetric turns run the same
 * programme over pairs of mirror images. Adjacent and evenly spaced turns are listed one by one. */
#include "base/budget.h"
#include "tables/codes/splits.h"
#include "tables/codes/xor_sets.h"

/* For each k, the set of the nim sums of k distinct items out of those offered. Initialise it with
 * choices_start. */
typedef struct {
    uint64_t fewest, most; /* the k that count; `most` may be UINT64_MAX */
    size_t words;          /* the words in each set */
    uint64_t offered;      /* how many items have been offered */
    Words sets; /* by k; if `most` is UINT64_MAX, all k from `fewest` on share the last set */
} Choices;

typedef struct {
    /* One for each turn that chooses freely; it lasts from coin to coin if the turn reaches all
     * coins. */
    VEC(Choices) growing;
    Choices passing; /* started anew for each pair of ends of a symmetric turn */
    Words options, scratch;
} TurnSums;

static void choices_start(Choices *choices, uint64_t fewest, uint64_t most, size_t words) {
    *choices = (Choices){fewest, most, words, 0, choices->sets};
    choices->sets.count = 0;
    words_pad(&choices->sets, words);
    choices->sets.at[0] = 1;
}

static bool choices_offer(Choices *choices, Value item, Words *scratch, Error *error) {
    const size_t words = choices->words;
    const bool is_open = choices->most == UINT64_MAX;
    const uint64_t top = min_u64(is_open ? choices->fewest : choices->most, ++choices->offered);
    const size_t lacking =
        minus_or_zero((top + 1) * words, choices->sets.count) + minus_or_zero(words, scratch->room);
    if (lacking && !memory_require(2.0 * (double)lacking * sizeof(uint64_t), "the table", error))
        return false;
    words_pad(&choices->sets, (top + 1) * words);
    uint64_t *sets = choices->sets.at;
    if (is_open && top == choices->fewest) {
        scratch->count = 0;
        words_append(scratch, sets + top * words, words);
        sets_add_xored(sets + top * words, scratch->at, words, item);
    }
    for (uint64_t k = top; k > 1; k--)
        sets_add_xored(sets + k * words, sets + (k - 1) * words, words, item);
    if (top) bits_set(sets + words, item);
    steps_add(10 + top * words);
    return true;
}

/* Adds to `options` the sum of every allowed choice, XORed with `beside`. */
static void choices_add_options(const Choices *choices, Value beside, uint64_t *options) {
    for (uint64_t k = choices->fewest;
         k <= choices->most && k < choices->sets.count / choices->words; k++) {
        sets_add_xored(options, choices->sets.at + k * choices->words, choices->words, beside);
        steps_add(choices->words);
    }
}

/* Starts `choices` for a turn in which each item is `size` coins, and `fixed` coins are turned
 * anyway. Returns false if the turn does not allow that many coins. */
static bool start_for(Choices *choices, const gamesolve_turn *turn, uint64_t fixed, uint64_t size,
                      size_t words) {
    if (turn->most >= fixed)
        choices_start(choices, (minus_or_zero(turn->fewest, fixed) + size - 1) / size,
                      turn->most == UINT64_MAX ? UINT64_MAX : (turn->most - fixed) / size, words);
    return turn->most >= fixed;
}

static bool add_free_turns(TurnSums *sums, const Fill *fill, size_t index, Error *error) {
    const gamesolve_turn *turn = &fill->game->shape.turns.at[index];
    Choices *choices = &sums->growing.at[index];
    const bool with_first = turn->flags & GAMESOLVE_WITH_FIRST;
    const uint64_t leftmost = turn_leftmost(turn, fill->end);
    if (with_first && (leftmost > 1 || fill->end == 1)) return true;
    if ((choices->words != sums->options.count || leftmost > 1) &&
        !start_for(choices, turn, 1 + with_first, 1, sums->options.count))
        return true;
    for (uint64_t place = leftmost + with_first + choices->offered; place < fill->end; place++)
        if (!choices_offer(choices, fill_value(fill, place), &sums->scratch, error)) return false;
    choices_add_options(choices, with_first ? fill_value(fill, 1) : 0, sums->options.at);
    return true;
}

/* Adds the symmetric turns whose leftmost coin is `first`. The items are the pairs of mirror images
 * between the two ends. */
static bool add_symmetric_turns(TurnSums *sums, Fill *fill, const gamesolve_turn *turn,
                                uint64_t first, Error *error) {
    const uint64_t head = fill->end;
    for (uint64_t middles = 0; middles <= ((head - first) % 2 == 0); middles++) {
        if (!start_for(&sums->passing, turn, 2 + middles, 2, sums->options.count)) continue;
        for (uint64_t left = first + 1, right = head - 1; sums->passing.most && left < right;
             left++, right--)
            if (!choices_offer(&sums->passing, fill_value(fill, left) ^ fill_value(fill, right),
                               &sums->scratch, error))
                return false;
        choices_add_options(&sums->passing,
                            fill_value(fill, first) ^
                                (middles ? fill_value(fill, (first + head) / 2) : 0),
                            sums->options.at);
    }
    return fill_watch(fill, head - first, error);
}

/* Adds the turns of adjacent or evenly spaced coins, and returns the work that this took. */
SPECIALISED uint64_t add_even_turns(const Fill *fill, gamesolve_turn turn, size_t width,
                                    uint64_t *restrict options) {
    const uint8_t *cells = cells_at(&fill->cells, fill->end);
    const uint64_t reach = fill->end - turn_leftmost(&turn, fill->end);
    const uint64_t widest =
        turn.flags & GAMESOLVE_ADJACENT ? 1 : reach / max_u64(turn.fewest - 1, 1);
    const uint64_t wanted = turn.flags & GAMESOLVE_WITH_FIRST ? fill->end - 1 : 0;
    uint64_t work = 0;
    for (uint64_t gap = 1; gap <= widest; gap++) {
        Value sum = 0;
        for (uint64_t coins = 2, back = gap; coins <= turn.most && back <= reach;
             coins++, back += gap, work++) {
            sum ^= cell_value(cell_load(cells, width, -(ptrdiff_t)back));
            /* Most sums are in the set already, and a store would have to wait for the one
             * before. */
            if (coins >= turn.fewest && back >= wanted && !(options[sum / 64] >> sum % 64 & 1))
                bits_set(options, sum);
        }
    }
    return work;
}

static bool add_turns(TurnSums *sums, Fill *fill, size_t index, Error *error) {
    const gamesolve_turn *turn = &fill->game->shape.turns.at[index];
    const bool with_first = turn->flags & GAMESOLVE_WITH_FIRST;
    if (turn->fewest == 1 && turn->most && (!with_first || fill->end == 1))
        bits_set(sums->options.at, 0);
    if (turn->flags & (GAMESOLVE_ADJACENT | GAMESOLVE_EVENLY_SPACED)) {
        const size_t width = fill->cells.width;
        return fill_watch(fill,
                          width == 1 ? add_even_turns(fill, *turn, 1, sums->options.at)
                                     : add_even_turns(fill, *turn, width, sums->options.at),
                          error);
    }
    if (!(turn->flags & GAMESOLVE_SYMMETRIC)) return add_free_turns(sums, fill, index, error);
    for (uint64_t first = turn_leftmost(turn, fill->end);
         first < fill->end && (first == 1 || !with_first); first++)
        if (!add_symmetric_turns(sums, fill, turn, first, error)) return false;
    return true;
}

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    TurnSums *sums = state;
    const size_t turns = fill->game->shape.turns.count;
    while (sums->growing.count < turns) VEC_PUSH(&sums->growing, (Choices){0});
    while (fill->end < end) {
        const size_t words = splits_bound(fill) / 64;
        if (words > sums->options.count &&
            !memory_require(4.0 * (double)words * sizeof(uint64_t), "the table", error))
            return false;
        sums->options.count = 0;
        words_pad(&sums->options, words);
        for (size_t i = 0; i < turns && fill->end && !fill_is_terminal(fill, fill->end); i++)
            if (!add_turns(sums, fill, i, error)) return false;
        if (!fill_append(fill, bits_first_clear(sums->options.at, words), error) ||
            !fill_watch(fill, 50 + words, error))
            return false;
    }
    return true;
}

static void clear(void *state) {
    TurnSums *sums = state;
    VEC_EACH (choices, &sums->growing) VEC_FREE(&choices->sets);
    VEC_FREE(&sums->growing);
    VEC_FREE(&sums->passing.sets);
    VEC_FREE(&sums->options);
    VEC_FREE(&sums->scratch);
}

static bool suits(Fill *fill, TableContent content) {
    (void)content;
    return fill->game->shape.kind == &turn_shape && fill->scoring == SCORE_NORMAL;
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    const Turns turns = fill->game->shape.turns;
    double steps = 100;
    for (const gamesolve_turn *turn = turns.at; turn < turns.at + turns.count; turn++)
        steps += (double)min_u64(min_u64(heap, turn->span),
                                 turn->flags & GAMESOLVE_ADJACENT ? turn->most : UINT64_MAX) /
                 4;
    return steps;
}

const Filler turn_filler = {
    .name = "turns",
    .description = "the values of sums of coins",
    .suits = suits,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(TurnSums),
    .run = run,
    .clear = clear,
};
