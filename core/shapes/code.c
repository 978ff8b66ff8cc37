/* A take-and-break code: each digit says how many heaps may remain after one take. */
#include "base/limits.h"
#include "base/numbers.h"
#include "shapes/moves.h"

#include <inttypes.h>

enum { TAKE_ANY_WAY = DIGIT_NOTHING | DIGIT_ONE };

static uint64_t count_most_parts(const Shape *shape) {
    unsigned seen = 0;
    for (size_t i = 0; i < shape->digit_count; i++) seen |= shape->digits[i];
    return seen & DIGIT_THREE ? 3 : seen & DIGIT_TWO ? 2 : 1;
}

bool shape_has_unequal_parts(const Shape *shape) {
    for (size_t i = 0; i < shape->digit_count; i++)
        if (shape->digits[i] & GAMESOLVE_UNEQUAL && shape->digits[i] & (DIGIT_TWO | DIGIT_THREE))
            return true;
    return false;
}

static bool tail_is(const Shape *shape, uint8_t digit) {
    for (size_t i = shape->digit_count - shape->repeating; i < shape->digit_count; i++)
        if ((shape->digits[i] & DIGIT_PARTS) != digit) return false;
    return true;
}

static bool only_subtracts(const Shape *shape) {
    for (size_t i = 0; i < shape->digit_count; i++) {
        const unsigned parts = shape->digits[i] & DIGIT_PARTS;
        if (parts != 0 && parts != TAKE_ANY_WAY) return false;
    }
    return shape->smallest == 0 && shape->smallest_part == 1;
}

/* Turns a code that only subtracts into the shape of a subtraction set or an all-but set. */
static void become_set(Shape *shape) {
    const bool all_but = shape->repeating && tail_is(shape, TAKE_ANY_WAY);
    shape->kind = all_but ? &all_but_shape : &subtraction_shape;
    shape->largest_take =
        shape->repeating && !all_but ? ENDLESS : shape->digit_count - shape->repeating - 1;
}

static const char *read(Shape *shape, const gamesolve_traits *traits) {
    if (!traits->digits || !traits->digit_count) return "digits";
    if (traits->digits[0] & TAKE_ANY_WAY) return "a digit before the point that splits";
    if (traits->repeating >= traits->digit_count) return "enough digits to repeat";
    shape->digits = traits->digits;
    shape->digit_count = traits->digit_count;
    shape->repeating = traits->repeating;
    shape->smallest_part = max_u64(max_u64(traits->smallest_part, traits->smallest), 1);
    if (tail_is(shape, 0)) shape->repeating = 0;
    while (!shape->repeating && shape->digit_count > 1 &&
           !(shape->digits[shape->digit_count - 1] & DIGIT_PARTS))
        shape->digit_count--;
    shape->most_parts = count_most_parts(shape);
    if (only_subtracts(shape)) become_set(shape);
    return NULL;
}

static bool list_moves(const Shape *shape, uint64_t heap, Positions *list, Error *error) {
    enum { LARGEST_THREE_WAY_SPLIT = 300 };
    if (shape_most_parts(shape) == 3 && heap > LARGEST_THREE_WAY_SPLIT) return wins_decline(error);
    const uint64_t least = shape->smallest_part;
    for (uint64_t take = 0; take <= heap; take++) {
        const uint8_t digit = shape_digit(shape, take);
        const uint64_t total = heap - take;
        const uint64_t gap = digit & GAMESOLVE_UNEQUAL ? 1 : 0;
        if (total ? digit & DIGIT_ONE && total >= least : digit & DIGIT_NOTHING)
            moves_add_heaps(list, 0, 0, total);
        for (uint64_t a = least; digit & (DIGIT_TWO | DIGIT_THREE) && 2 * a + gap <= total; a++) {
            if (digit & DIGIT_TWO) moves_add_heaps(list, 0, a, total - a);
            for (uint64_t b = a + gap; digit & DIGIT_THREE && a + 2 * b + gap <= total; b++)
                moves_add_heaps(list, a, b, total - a - b);
        }
    }
    return true;
}

/* Appends the rules of one digit. `total` is a formula for what remains, and `loop` is a `for`
 * clause or "". */
static void state_digit(uint8_t digit, const char *total, const char *loop, uint64_t least,
                        Strings *lines) {
    const char *below = digit & GAMESOLVE_UNEQUAL ? "<" : "<=";
    if (digit & DIGIT_NOTHING) VEC_PUSH(lines, string_format("[] %s if %s == 0", loop, total));
    if (digit & DIGIT_ONE)
        VEC_PUSH(lines, string_format("[%s] %s if %s >= %" PRIu64, total, loop, total, least));
    if (digit & DIGIT_TWO)
        VEC_PUSH(lines, string_format("[a, %s - a] %s for a in %" PRIu64 "..n if a %s %s - a",
                                      total, loop, least, below, total));
    if (digit & DIGIT_THREE)
        VEC_PUSH(lines, string_format("[a, b, %s - a - b] %s for a in %" PRIu64
                                      "..n for b in 0..n if a %s b %s %s - a - b",
                                      total, loop, least, below, below, total));
}

static bool state_moves(const Shape *shape, Strings *lines) {
    enum { LONGEST_STATED = 256 };
    for (size_t take = 0; shape->digit_count <= LONGEST_STATED && take < shape->digit_count;
         take++) {
        const bool repeats = take + shape->repeating >= shape->digit_count;
        char *total = repeats ? string_format("n - %zu - %zu * r", take, shape->repeating)
                              : string_format("n - %zu", take);
        state_digit(shape->digits[take], total, repeats ? "for r in 0..n" : "",
                    shape->smallest_part, lines);
        memory_free(total);
    }
    return shape->digit_count <= LONGEST_STATED;
}

/* The ways in which one digit lets `total` tokens remain. */
typedef struct {
    uint64_t total;
    uint8_t digit;
    /* A part from `repeats_from` on can shrink by a period and keep its value. So if any split
     * wins, one with first parts of at most `span` does. Without a period, `span` is as large as
     * any heap. */
    uint64_t repeats_from, span;
    bool repeats; /* a winning split was seen that repeats along the whole heap */
} Leftover;

static bool try_split(WinSearch *search, Leftover *left, uint64_t a, uint64_t b, uint64_t c,
                      Error *error) {
    const uint64_t words[] = {1, a, 1, b, 1, c};
    const size_t before = search->wins;
    if (!search->try_option(search, (Position){words, c ? 6 : 4}, error)) return false;
    left->repeats |= search->wins > before && (c ? b : a) >= left->repeats_from;
    return true;
}

/* Returns the least part, from `least` on, that may win together with the rest of `total`. */
static uint64_t first_candidate(WinSearch *search, uint64_t beside, uint64_t total,
                                uint64_t least) {
    return search->widest_gap
               ? max_u64(least, minus_or_zero(total, search->widest_gap(search, beside)) / 2)
               : least;
}

/* Tries the splits into two and three parts, in the order of position_compare. */
static bool try_splits(const Shape *shape, WinSearch *search, Leftover *left, Error *error) {
    const uint64_t total = left->total;
    const uint64_t gap = left->digit & GAMESOLVE_UNEQUAL ? 1 : 0;
    const uint64_t last = min_u64(minus_or_zero(total, gap) / 2, left->span);
    const bool in_three = left->digit & DIGIT_THREE;
    const uint64_t first =
        in_three ? shape->smallest_part : first_candidate(search, 0, total, shape->smallest_part);
    for (uint64_t a = first; a <= last && !wins_are_found(search); a++) {
        if (!in_three && search->next_split && !search->next_split(search, total, &a, last, error))
            return false;
        for (uint64_t b = first_candidate(search, a, total - a, a + gap);
             in_three && b <= (total - a - gap) / 2 && b - a <= left->span &&
             !wins_are_found(search);
             b++)
            if (!try_split(search, left, a, b, total - a - b, error)) return false;
        if (a <= last && left->digit & DIGIT_TWO && !wins_are_found(search) &&
            !try_split(search, left, a, total - a, 0, error))
            return false;
    }
    return true;
}

static bool try_remainder(const Shape *shape, WinSearch *search, Leftover *left, Error *error) {
    if (left->total == 0)
        return !(left->digit & DIGIT_NOTHING) || wins_try_heap(shape, search, 0, error);
    if (left->digit & (DIGIT_TWO | DIGIT_THREE) && !try_splits(shape, search, left, error))
        return false;
    return wins_are_found(search) || !(left->digit & DIGIT_ONE) ||
           left->total < shape->smallest_part || wins_try_heap(shape, search, left->total, error);
}

static bool find_wins(const Shape *shape, WinSearch *search, Error *error) {
    const uint64_t heap = search->heap;
    const uint64_t repeats_from = max_u64(search->preperiod, shape->smallest_part);
    const bool shortened =
        search->period && (!search->all || heap / search->period > MAX_OPTIONS / 4);
    const uint64_t most = shape->repeating ? heap : min_u64(heap, shape->digit_count - 1);
    for (uint64_t take = 0; take <= most && !wins_are_found(search); take++) {
        Leftover left = {heap - take, shape_digit(shape, take), repeats_from,
                         shortened ? repeats_from + search->period : MAX_HEAP, false};
        if (!try_remainder(shape, search, &left, error)) return false;
        if (search->all && shortened && left.repeats)
            return FAIL(error, ERROR_SIZE,
                        "the winning moves are too many to list; the column "
                        "best_move gives one at any size");
    }
    return true;
}

const ShapeKind code_shape = {
    .declared = GAMESOLVE_CODE,
    .name = "a take-and-break code",
    .read = read,
    .list_moves = list_moves,
    .state_moves = state_moves,
    .find_wins = find_wins,
};
