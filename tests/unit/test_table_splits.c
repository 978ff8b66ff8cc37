/* Codes, far enough for the sparse-space method and the gathering kernel to take over. */
#include "support/table_check.h"

#include "base/numbers.h"

#include <stdio.h>

/* The mex over all splits of an octal code under normal play, fast enough for long tables. */
static Words octal_values(const ShapedRules *rules, uint64_t end) {
    enum { MOST_VALUES = 4096 };
    Words values = {0};
    words_pad(&values, end);
    const uint64_t *known = values.at;
    for (uint64_t heap = 1; heap < end; heap++) {
        bool seen[MOST_VALUES] = {0};
        for (uint64_t take = 0; take < rules->digit_count && take <= heap; take++) {
            const uint64_t total = heap - take;
            const uint8_t digit = rules->digits[take];
            if (digit & (total ? 2 : 1)) seen[known[total]] = true;
            const uint64_t most = digit & 4 ? minus_or_zero(total, digit >> 7) / 2 : 0;
            for (uint64_t part = 1; part <= most; part++)
                seen[known[part] ^ known[total - part]] = true;
        }
        while (seen[values.at[heap]]) values.at[heap]++;
    }
    return values;
}

static void check_code(const char *code, uint64_t end, uint64_t *seed) {
    const ShapedRules rules = shaped_code(code);
    Words expected = octal_values(&rules, end);
    check_table_kernels(&rules, TABLE_VALUES, &expected, seed);
    VEC_FREE(&expected);
}

static void codes_with_a_sparse_space(void **state) {
    (void)state;
    uint64_t seed = 1;
    static const char *const codes[] = {"0.77",  "0.16",  "0.56",   "0.127",
                                        "0.354", "0.376", "0.1777", "0.7!7"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) check_code(codes[i], 5000, &seed);
    check_code("4!.0", 10000, &seed);
}

static void codes_whose_mask_needs_the_parity_of_the_heap(void **state) {
    (void)state;
    uint64_t seed = 2;
    check_code("0.104", 4000, &seed);
    check_code("0.106", 4000, &seed);
}

/* Past twice its longest row and some more, the shadow no longer starts at heap 0. */
static void rare_heaps_after_the_shadow_has_moved_on(void **state) {
    (void)state;
    uint64_t seed = 3;
    ShapedRules rules = shaped_code("0.77");
    Words expected = octal_values(&rules, 200);
    /* Kayles has the period 12 from heap 71 on (Guy and Smith). */
    while (expected.count < 45000) VEC_PUSH(&expected, expected.at[expected.count - 12]);
    snprintf(rules.terminal, sizeof rules.terminal, "n == 45000 or n == 45003");
    rules.hidden = true;
    continue_values(&rules, &expected, 100);
    rules.hidden = false;
    check_table_at_once(&rules, TABLE_VALUES, &expected);
    check_table_in_steps(&rules, TABLE_VALUES, &expected, &seed);
    VEC_FREE(&expected);
}

/* Odd values below `bound`, which are common under the mask 1, but for some small heaps. Only the
 * heaps from `varied` on have values past 16, so only long rows can witness those. */
static Words invented_values(uint64_t count, uint64_t bound, uint64_t varied, uint64_t *seed) {
    Words values = {0};
    for (uint64_t heap = 0; heap < count; heap++) {
        const bool rare = heap < 9000 && random_below(seed, 8) == 0;
        const bool small = !rare && (heap < varied || count - heap < varied);
        VEC_PUSH(&values, 2 * random_below(seed, small ? 8 : bound / 2) + !rare);
    }
    return values;
}

/* A table goes on from any values, so invented ones reach what real games do only much later. */
static void large_values_and_distant_witnesses(void **state) {
    (void)state;
    uint64_t seed = 8;
    static const uint64_t cases[][3] = {{14000, 1024, 0}, {14000, 2048, 0},  {3000, 4096, 0},
                                        {3000, 65536, 0}, {3000, 131072, 0}, {60000, 64, 27000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ShapedRules rules = shaped_code("0.6");
        Words fast = invented_values(cases[i][0], cases[i][1], cases[i][2], &seed);
        Words plain = {0};
        words_append(&plain, fast.at, fast.count);
        continue_values(&rules, &fast, 150);
        rules.hidden = true;
        continue_values(&rules, &plain, 150);
        assert_memory_equal(fast.at, plain.at, plain.count * sizeof *plain.at);
        VEC_FREE(&fast);
        VEC_FREE(&plain);
    }
}

static void values_outgrow_a_byte(void **state) {
    (void)state;
    uint64_t seed = 4;
    /* The first has no sparse space. The second has one, and then its shadow widens too. */
    check_code("0.007", 7000, &seed);
    check_code("0.74", 13000, &seed);
}

static void random_octal_codes(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (size_t games = 0; games < 30; games++) {
        ShapedRules rules = shaped_code("0.0000");
        for (size_t take = 1; take < 3 + games % 3; take++)
            rules.digits[take] = (uint8_t)random_below(&seed, 8);
        Words expected = octal_values(&rules, 2500);
        check_table_in_steps(&rules, TABLE_VALUES, &expected, &seed);
        VEC_FREE(&expected);
    }
}

static void other_conventions_and_smallest_parts(void **state) {
    (void)state;
    uint64_t seed = 6;
    static const char *const codes[] = {"0.77", "0.104", "0.16", "4.0", "4!.0", "0.156", "0.36"};
    for (size_t games = 0; games < 28; games++) {
        ShapedRules rules = shaped_code(codes[games % COUNT_OF(codes)]);
        shaped_random_convention(&rules, &seed);
        rules.smallest_part = random_below(&seed, 3);
        Words expected = plain_values(&rules, 1500);
        check_table_kernels(&rules, TABLE_VALUES, &expected, &seed);
        VEC_FREE(&expected);
    }
}

static void codes_with_three_parts_or_a_repeating_tail(void **state) {
    (void)state;
    uint64_t seed = 7;
    static const char *const codes[] = {"0.F",      "0.9",    "8.3A", "0.[7]",
                                        "0.1[4!2]", "0.[B0]", "0.[2]"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        const ShapedRules rules = shaped_code(codes[i]);
        Words expected = plain_values(&rules, i == 5 ? 140 : 300);
        check_table_kernels(&rules, TABLE_VALUES, &expected, &seed);
        VEC_FREE(&expected);
    }
}

/* The same mex for a hexadecimal code, by the two-part values of each total. */
static Words hexadecimal_values(const ShapedRules *rules, uint64_t end) {
    enum { MOST_VALUES = 512 };
    Words values = {0};
    words_pad(&values, end);
    const uint64_t *known = values.at;
    bool *pairs = NEW_ARRAY(bool, (end + 1) * MOST_VALUES);
    for (uint64_t heap = 1; heap < end; heap++) {
        bool seen[MOST_VALUES] = {0};
        for (uint64_t part = 1; 2 * part <= heap; part++)
            pairs[heap * MOST_VALUES + (known[part] ^ known[heap - part])] = true;
        for (uint64_t take = 0; take < rules->digit_count && take <= heap; take++) {
            const uint64_t total = heap - take;
            const uint8_t digit = rules->digits[take];
            if (digit & (total ? 2 : 1)) seen[known[total]] = true;
            for (uint64_t part = !(digit & 4); part <= (digit & 8 ? total / 3 : 0); part++)
                for (size_t sum = 0; sum < MOST_VALUES; sum++)
                    seen[sum ^ known[part]] |= pairs[(total - part) * MOST_VALUES + sum];
        }
        while (seen[values.at[heap]]) values.at[heap]++;
    }
    memory_free(pairs);
    return values;
}

static void three_parts_in_batches(void **state) {
    (void)state;
    uint64_t seed = 9;
    static const char *const codes[] = {"0.9", "0.3F", "0.B3"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        ShapedRules rules = shaped_code(codes[i]);
        Words expected = hexadecimal_values(&rules, 640);
        check_table_kernels(&rules, TABLE_VALUES, &expected, &seed);
        expected.count = 540;
        rules.hidden = true;
        continue_values(&rules, &expected, 20);
        rules.hidden = false;
        check_table_at_once(&rules, TABLE_VALUES, &expected);
        VEC_FREE(&expected);
    }
}

/* Sums are gathered only up to the page of the largest value, and here every mex lies past it. */
static void a_record_past_the_sums_that_were_gathered(void **state) {
    (void)state;
    for (uint64_t seed = 10, largest = 300; largest < 900; largest += 140) {
        ShapedRules rules = shaped_code("0.067");
        Words fast = {0};
        while (fast.count < 12000) VEC_PUSH(&fast, random_below(&seed, largest));
        Words plain = {0};
        words_append(&plain, fast.at, fast.count);
        continue_values(&rules, &fast, 40);
        rules.hidden = true;
        continue_values(&rules, &plain, 40);
        assert_true(plain.at[12000] >= (largest / 128 + 1) * 128);
        assert_memory_equal(fast.at, plain.at, plain.count * sizeof *plain.at);
        VEC_FREE(&fast);
        VEC_FREE(&plain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_with_a_sparse_space),
        cmocka_unit_test(codes_whose_mask_needs_the_parity_of_the_heap),
        cmocka_unit_test(rare_heaps_after_the_shadow_has_moved_on),
        cmocka_unit_test(large_values_and_distant_witnesses),
        cmocka_unit_test(values_outgrow_a_byte),
        cmocka_unit_test(three_parts_in_batches),
        cmocka_unit_test(a_record_past_the_sums_that_were_gathered),
        cmocka_unit_test(random_octal_codes),
        cmocka_unit_test(other_conventions_and_smallest_parts),
        cmocka_unit_test(codes_with_three_parts_or_a_repeating_tail),
    };
    return RUN_TESTS(tests);
}
