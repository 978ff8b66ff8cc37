/* Whole sets of three-part values, of which a table shows only the first gap. The values are
 * invented, so that columns fill early, late and never. */
#include "support/table_check.h"

#include "base/workers.h"
#include "tables/codes/triples.h"

enum { HEAPS = 1500, MOST_VALUES = 4096 };

typedef enum { GROWING, FEW, SCATTERED, RARE_RECORDS, WITH_BLANKS, PATTERNS } Periodicity;

static Value invented_value(Periodicity periodicity, uint64_t heap, uint64_t *seed) {
    switch (periodicity) {
    case GROWING: return heap / 2 + (random_below(seed, 50) == 0);
    case FEW: return random_below(seed, 3);
    case SCATTERED: return random_below(seed, 2 * heap + 1);
    case RARE_RECORDS: return random_below(seed, random_below(seed, 100) ? 6 : MOST_VALUES);
    default: return random_below(seed, 3) ? VALUE_WINS_AT_ONCE : random_below(seed, heap + 1);
    }
}

static void assert_triples(const Fill *fill, uint64_t total, const Words *set) {
    uint64_t expected[MOST_VALUES / 64] = {0};
    for (uint64_t first = fill->game->shape.smallest_part; 3 * first <= total; first++)
        for (uint64_t second = first; first + 2 * second <= total; second++) {
            const Value a = fill_value(fill, first);
            const Value b = fill_value(fill, second);
            const Value c = fill_value(fill, total - first - second);
            if (value_is_number(a) && value_is_number(b) && value_is_number(c))
                bits_set(expected, a ^ b ^ c);
        }
    assert_memory_equal(set->at, expected, set->count * sizeof *expected);
}

static void check_pattern(Periodicity periodicity, uint64_t smallest_part, uint64_t *seed) {
    Game game = {.shape.smallest_part = smallest_part};
    Fill fill = {.game = &game, .cells.width = 1, .largest = CELL_ZERO};
    Triples triples = {0};
    Words set = {0};
    Error error = {0};
    assert_true(cells_reserve(&fill.cells, HEAPS, &error));
    cells_prepare(&fill.cells, HEAPS);
    for (uint64_t total = 0; total < HEAPS; total++) {
        set.count = 0;
        words_pad(&set, splits_bound(&fill) / 64);
        splits_add(&fill, total, smallest_part, total / 2 + 1, set.at);
        assert_true(triples_keep_pairs(&triples, &set, &error));
        memset(set.at, 0, set.count * sizeof *set.at);
        triples_add(&triples, &fill, &set);
        const bool is_at_edge = (total + 1) % TILE_LANES < 2;
        if (total < 300 || is_at_edge || random_below(seed, 8) == 0)
            assert_triples(&fill, total, &set);
        assert_true(fill_append(&fill, invented_value(periodicity, total, seed), &error));
    }
    VEC_FREE(&set);
    triples_free(&triples);
    cells_free(&fill.cells);
}

static void every_sum_of_three_parts_and_no_other(void **state) {
    (void)state;
    uint64_t seed = 1;
    static const uint64_t smallest_parts[] = {1, 5, 100};
    for (size_t i = 0; i < COUNT_OF(smallest_parts); i++) {
        workers_set_count(i + 1);
        for (Periodicity periodicity = GROWING; periodicity < PATTERNS; periodicity++)
            check_pattern(periodicity, smallest_parts[i], &seed);
    }
    workers_set_count(1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_sum_of_three_parts_and_no_other)};
    return RUN_TESTS(tests);
}
