/* The filler for take-and-break games whose moves leave any number of parts.
 *
 * The algorithm is the dynamic programme for the knapsack problem, over bitsets. For each total and
 * each number k of parts, it keeps the set of the nim sums of the partitions of that total into k
 * parts. Each new heap is offered as a further part, as an item is to a knapsack: the sets for k
 * parts gain those for k - 1 parts, shifted by the heap's size and XORed with its value. */
#include "base/budget.h"
#include "tables/codes/splits.h"
#include "tables/codes/xor_sets.h"

enum { SIZE_RULES = GAMESOLVE_NOT_ALL_EQUAL + 1 };

typedef struct {
    uint64_t totals;    /* the totals below this have sets */
    size_t words;       /* the words in each set */
    uint64_t top;       /* the most parts that are told apart */
    bool top_has_more;  /* partitions into more than `top` parts count as having `top` */
    uint64_t next_part; /* the heaps below this have been offered */
    /* For each rule on sizes: by parts, then by total; NULL if no move has that rule. */
    uint64_t *sets[SIZE_RULES];
    Words options; /* the values of the next heap's options, as a bitset */
} BreakSums;

static uint64_t *set_of(const BreakSums *sums, uint32_t sizes, uint64_t parts, uint64_t total) {
    return sums->sets[sizes] + (parts * sums->totals + total) * sums->words;
}

static void clear(void *state) {
    BreakSums *sums = state;
    for (size_t i = 0; i < SIZE_RULES; i++) memory_free(sums->sets[i]);
    VEC_FREE(&sums->options);
    *sums = (BreakSums){0};
}

/* Allocates empty sets with room for more totals and values. Every heap must then be offered
 * again. */
static bool start_over(BreakSums *sums, const Fill *fill, Error *error) {
    enum { LEAST_TOTALS = 64 };
    const Breaks breaks = fill->game->shape.breaks;
    clear(sums);
    sums->totals =
        max_u64(min_u64(fill->goal, 2 * fill->end + LEAST_TOTALS), fill->end + fill->end / 4 + 1) +
        breaks_most_added(breaks);
    sums->words = splits_bound(fill) / 64;
    sums->next_part = 1;
    unsigned needed = 0;
    for (const gamesolve_break *move = breaks.at; move < breaks.at + breaks.count; move++) {
        if (move->sizes == GAMESOLVE_ALL_EQUAL || (move->parts < 2 && !move->or_more)) continue;
        needed |= 1U << move->sizes |
                  (move->sizes == GAMESOLVE_NOT_ALL_EQUAL ? 1U << GAMESOLVE_ANY_SIZES : 0);
        sums->top = max_u64(sums->top, min_u64(move->parts, sums->totals));
        sums->top_has_more |= move->or_more;
    }
    sums->top = max_u64(sums->top, 2) + sums->top_has_more;
    const double words = (double)(sums->top + 1) * (double)sums->totals * (double)sums->words;
    for (uint32_t sizes = 0; sizes < SIZE_RULES; sizes++) {
        if (!(needed >> sizes & 1)) continue;
        if (!memory_require(words * sizeof(uint64_t), "the table", error)) return false;
        sums->sets[sizes] = NEW_ARRAY(uint64_t, (size_t)words);
        sums->sets[sizes][0] = sizes != GAMESOLVE_NOT_ALL_EQUAL;
    }
    return true;
}

/* The heap that is being offered. */
typedef struct {
    const BreakSums *sums;
    uint64_t size;
    Value value;
} OfferedPart;

/* Adds the part to every partition in `from`, and puts the results in `to`. Both hold a set for
 * each total. */
static void add_part(OfferedPart part, uint64_t *to, const uint64_t *from) {
    const BreakSums *sums = part.sums;
    sets_add_xored(to + part.size * sums->words, from, (sums->totals - part.size) * sums->words,
                   part.value);
}

/* Adds the part within the sets for `top` or more parts, if there are such sets. Going up through
 * the totals lets the part be used many times (`again`), and going down only once. */
static void add_part_within(OfferedPart part, uint64_t *sets, bool again) {
    const BreakSums *sums = part.sums;
    const uint64_t blocks = (sums->totals - 1) / part.size;
    for (uint64_t i = 0; sums->top_has_more && i < blocks; i++) {
        const uint64_t from = (again ? i : blocks - 1 - i) * part.size;
        const uint64_t count = min_u64(part.size, sums->totals - part.size - from);
        sets_add_xored(sets + (from + part.size) * sums->words, sets + from * sums->words,
                       count * sums->words, part.value);
    }
}

/* Adds a part to all the sets. The part is the largest so far, so a partition that has it is "not
 * all equal" exactly if it also has an earlier part. Those sets are therefore updated first, while
 * the sets for any sizes still lack the new part. */
static void offer(OfferedPart part) {
    const BreakSums *sums = part.sums;
    const uint64_t top = sums->top;
    if (sums->sets[GAMESOLVE_NOT_ALL_EQUAL]) {
        for (uint64_t parts = 2; parts <= top; parts++) {
            uint64_t *unequal = set_of(sums, GAMESOLVE_NOT_ALL_EQUAL, parts, 0);
            add_part(part, unequal, set_of(sums, GAMESOLVE_ANY_SIZES, parts - 1, 0));
            add_part(part, unequal, set_of(sums, GAMESOLVE_NOT_ALL_EQUAL, parts - 1, 0));
        }
        uint64_t *most = set_of(sums, GAMESOLVE_NOT_ALL_EQUAL, top, 0);
        if (sums->top_has_more) add_part(part, most, set_of(sums, GAMESOLVE_ANY_SIZES, top, 0));
        add_part_within(part, most, true);
    }
    if (sums->sets[GAMESOLVE_ANY_SIZES]) {
        for (uint64_t parts = 1; parts <= top; parts++)
            add_part(part, set_of(sums, GAMESOLVE_ANY_SIZES, parts, 0),
                     set_of(sums, GAMESOLVE_ANY_SIZES, parts - 1, 0));
        add_part_within(part, set_of(sums, GAMESOLVE_ANY_SIZES, top, 0), true);
    }
    if (sums->sets[GAMESOLVE_ALL_DIFFER]) {
        add_part_within(part, set_of(sums, GAMESOLVE_ALL_DIFFER, top, 0), false);
        for (uint64_t parts = top; parts >= 1; parts--)
            add_part(part, set_of(sums, GAMESOLVE_ALL_DIFFER, parts, 0),
                     set_of(sums, GAMESOLVE_ALL_DIFFER, parts - 1, 0));
    }
}

/* Adds the options that split `total` into equal parts. Equal values cancel in pairs. */
static void add_equal_parts(const Fill *fill, const gamesolve_break *move, uint64_t total,
                            uint64_t *options) {
    Words counts = {0};
    steps_add(list_divisors(total, &counts));
    VEC_EACH (count, &counts)
        if (*count > 1 && (move->or_more ? *count >= move->parts : *count == move->parts))
            bits_set(options, *count % 2 ? fill_value(fill, total / *count) : 0);
    VEC_FREE(&counts);
}

/* Adds the options of one move that leaves `total` counters in all. */
static void add_options(BreakSums *sums, const Fill *fill, const gamesolve_break *move,
                        uint64_t total) {
    uint64_t *options = sums->options.at;
    if (!total && !move->parts) bits_set(options, 0);
    if (total && (move->or_more ? move->parts <= 1 : move->parts == 1))
        bits_set(options, fill_value(fill, total));
    if (move->parts > total) return;
    if (move->sizes == GAMESOLVE_ALL_EQUAL) {
        add_equal_parts(fill, move, total, options);
        return;
    }
    for (uint64_t parts = max_u64(move->parts, 2);
         parts <= (move->or_more ? sums->top : move->parts); parts++)
        sets_add_xored(options, set_of(sums, move->sizes, parts, total), sums->words, 0);
}

/* Offers every heap that is filled in and has not been offered, after starting over if the sets
 * have become too small. */
static bool catch_up(BreakSums *sums, Fill *fill, Error *error) {
    if ((fill->end + breaks_most_added(fill->game->shape.breaks) >= sums->totals ||
         splits_bound(fill) / 64 > sums->words) &&
        !start_over(sums, fill, error))
        return false;
    const bool has_sets = sums->sets[GAMESOLVE_ANY_SIZES] || sums->sets[GAMESOLVE_ALL_DIFFER];
    for (; has_sets && sums->next_part < fill->end; sums->next_part++) {
        offer((OfferedPart){sums, sums->next_part, fill_value(fill, sums->next_part)});
        if (!fill_watch(fill, sums->top * (sums->totals - sums->next_part) * sums->words, error))
            return false;
    }
    return true;
}

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    BreakSums *sums = state;
    const Breaks breaks = fill->game->shape.breaks;
    while (fill->end < end) {
        if (!catch_up(sums, fill, error)) return false;
        const int64_t heap = (int64_t)fill->end;
        uint64_t work = 0;
        sums->options.count = 0;
        words_pad(&sums->options, sums->words);
        for (const gamesolve_break *move = breaks.at; heap && move < breaks.at + breaks.count;
             move++)
            for (Signed128 take = move->take; take <= heap;
                 take += move->step ? move->step : UINT64_MAX, work += 20 + sums->words)
                add_options(sums, fill, move, (uint64_t)(heap - take));
        const Value value =
            fill_is_terminal(fill, fill->end) ? 0 : bits_first_clear(sums->options.at, sums->words);
        if (!fill_append(fill, value, error) || !fill_watch(fill, work, error)) return false;
    }
    return true;
}

static bool suits(Fill *fill, TableContent content) {
    (void)content;
    return fill->game->shape.kind == &break_shape && fill->scoring == SCORE_NORMAL;
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    const Breaks breaks = fill->game->shape.breaks;
    bool is_short = true;
    for (size_t i = 0; i < breaks.count; i++)
        is_short &= !breaks.at[i].step && (breaks.at[i].sizes == GAMESOLVE_ALL_EQUAL ||
                                           (breaks.at[i].parts < 2 && !breaks.at[i].or_more));
    return is_short ? 1000 : 100 + 20 * (double)heap;
}

const Filler break_filler = {
    .name = "breaks",
    .description = "the values of sums with each number of parts",
    .suits = suits,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(BreakSums),
    .run = run,
    .clear = clear,
};
