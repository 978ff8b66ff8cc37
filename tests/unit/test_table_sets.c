/* Endless sets that are very dense or very sparse, which have fillers of their own. */
#include "support/table_check.h"

#include "base/budget.h"
#include "base/numbers.h"
#include "tables/sets/witnesses.h"

#include <stdio.h>
#include <string.h>

/* The steps that a table counts for its heaps from `first` up to `end`. */
static uint64_t steps_between(const ShapedRules *rules, uint64_t first, uint64_t end) {
    Game *game = open_shaped_game(rules);
    Table *table = table_new(game, TABLE_VALUES);
    Error error;
    assert_ok(table_extend(table, first, &error), &error);
    const uint64_t before = steps_so_far();
    assert_ok(table_extend(table, end, &error), &error);
    const uint64_t steps = steps_so_far() - before;
    table_free(table);
    close_game(game);
    return steps;
}

static void dense_sets_with_a_few_rare_takes(void **state) {
    (void)state;
    size_t by_witnesses = 0;
    for (uint64_t seed = 1, round = 0; round < 24; round++) {
        ShapedRules rules = {.kind = GAMESOLVE_SUBTRACT, .power = 1, .gaps = round + 1};
        rules.step = 2 + random_below(&seed, 2) * random_below(&seed, 4);
        rules.shift = 1 + random_below(&seed, rules.step - 1);
        rules.smallest = random_below(&seed, 3);
        for (size_t i = 0; i < round % 4; i++)
            rules.takes[i] = 1 + random_below(&seed, 30 << 4 * i);
        rules.ends_game = round % 3;
        rules.misere = round % 3 == 2;
        if (round % 2) snprintf(rules.terminal, sizeof rules.terminal, "n <= 3 or n == 700");
        /* The moves give the heaps from just before a stage starts. */
        Words expected =
            table_values(&rules, TABLE_VALUES, (round % 5 ? 1 : 2) * WITNESSES_FIRST_HEAP - 100);
        rules.hidden = true;
        continue_values(&rules, &expected, 1000);
        rules.hidden = false;
        kernel_set(kernel_available(round % 2));
        check_table_in_steps(&rules, TABLE_VALUES, &expected, &seed);
        check_table_in_steps(&rules, TABLE_OUTCOMES, &expected, &seed);
        kernel_set(NULL);
        check_table_at_once(&rules, TABLE_VALUES, &expected);
        check_table_at_once(&rules, TABLE_OUTCOMES, &expected);
        VEC_FREE(&expected);
        /* Rows count 64 steps and more for a heap. */
        by_witnesses += steps_between(&rules, 20000, 30000) < 60 * 10000;
    }
    assert_in_range(by_witnesses, 8, 24);
}

/* Without this, a billion heaps of such a set would be refused as the work of days. */
static void a_trial_lowers_the_forecast_only_for_a_dense_set(void **state) {
    (void)state;
    const ShapedRules sets[] = {
        {.kind = GAMESOLVE_SUBTRACT, .step = 1, .power = 2},
        {.kind = GAMESOLVE_SUBTRACT, .step = 2, .power = 1, .shift = 1, .gaps = 1}};
    for (size_t dense = 0; dense < 2; dense++) {
        Game *game = open_shaped_game(&sets[dense]);
        Table *table = table_new(game, TABLE_VALUES);
        Error error;
        const double before = table_steps_needed(table, 1000000000);
        assert_ok(table_extend(table, table_trial_end(table), &error), &error);
        assert_int_equal(table_steps_needed(table, 1000000000) < before / 1000, dense);
        table_free(table);
        close_game(game);
    }
}

static bool is_packed_at(const ShapedRules *rules, uint64_t end) {
    Game *game = open_shaped_game(rules);
    Table *table = table_new(game, TABLE_VALUES);
    Error error;
    Text method = {0};
    assert_ok(table_extend(table, end, &error), &error);
    table_describe(table, &method);
    const bool packed = strstr(method.at, "half a byte") != NULL;
    VEC_FREE(&method);
    table_free(table);
    close_game(game);
    return packed;
}

static void sparse_sets_in_half_a_byte(void **state) {
    (void)state;
    for (uint64_t seed = 2, round = 0; round < 30; round++) {
        ShapedRules rules = {.kind = GAMESOLVE_SUBTRACT, .base = 3 + random_below(&seed, 5)};
        rules.shift = random_below(&seed, 4);
        rules.smallest = random_below(&seed, 3);
        for (size_t i = 0; i < round % 5; i++) rules.takes[i] = 1 + random_below(&seed, 8 << 3 * i);
        shaped_random_convention(&rules, &seed);
        Words expected = plain_values(&rules, 9000);
        assert_true(is_packed_at(&rules, expected.count));
        check_table_kernels(&rules, TABLE_VALUES, &expected, &seed);
        VEC_FREE(&expected);
    }
}

static void values_outgrow_half_a_byte(void **state) {
    (void)state;
    uint64_t seed = 3;
    ShapedRules rules = {
        .kind = GAMESOLVE_SUBTRACT, .base = 40, .takes = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}};
    for (size_t i = 11; i < 30; i++) rules.takes[i] = 1189 + i;
    Words expected = plain_values(&rules, 9000);
    assert_true(is_packed_at(&rules, 1000));
    assert_false(is_packed_at(&rules, expected.count));
    for (size_t round = 0; round < 10; round++)
        check_table_kernels(&rules, TABLE_VALUES, &expected, &seed);
    VEC_FREE(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dense_sets_with_a_few_rare_takes),
        cmocka_unit_test(a_trial_lowers_the_forecast_only_for_a_dense_set),
        cmocka_unit_test(sparse_sets_in_half_a_byte),
        cmocka_unit_test(values_outgrow_half_a_byte),
    };
    return RUN_TESTS(tests);
}
