/* The arguments for bounded takes, for a saltus and for the exponent of 2 prove nothing that a much
 * longer table contradicts. */
#include "heap_tables/reading.h"
#include "proof/prover.h"
#include "support/drawing.h"
#include "support/testing.h"

static const char *const PARTS[26] = {
    ['C' - 'A'] = "0|1|2",
    ['D' - 'A'] = "1|2|3|4|5|7|11",
    ['F' - 'A'] = "50|300|700|2000",
    ['H' - 'A'] = "0|1|2|3|4|5|6|7|8|9|a|b|c|d|e|f|f|b|9",
    ['I' - 'A'] = ("||| and n % M == C| and n % M != C| and n / M % 2 == 0| and n != F|"
                   " and n < F| and n % 500 != 499"),
    ['M' - 'A'] = "2|3|4|6",
};

static void read_table(const void *table, uint64_t first, size_t count, Value *values) {
    table_read(table, first, count, values);
}

/* Returns whether the first heaps prove a pattern with or without a saltus, as wanted. */
static bool proves_truly(Game *game, const char *text, uint64_t learnt, uint64_t checked,
                         bool with_saltus) {
    Table *table = table_new(game, TABLE_VALUES);
    Sequence values = {read_table, table, 0, learnt, game_scoring(game), false};
    Proof proof = {0};
    Error error;
    assert_ok(table_extend(table, learnt, &error) && prove_period(game, &values, &proof, &error),
              &error);
    const bool proved = proof.argument && (proof.periodicity.saltus != 0) == with_saltus;
    values.end = checked;
    assert_ok(!proved || table_extend(table, checked, &error), &error);
    if (proved && sequence_repeats_from(&values, proof.periodicity.period,
                                        proof.periodicity.saltus) > proof.periodicity.preperiod)
        fail_msg("a false period for\n%s", text);
    table_free(table);
    return proved;
}

static void bounded_takes(void **state) {
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 1, round = 0; round < CASES(400); round++) {
        Text text = {0};
        for (size_t rule = 0; rule < 3; rule++)
            draw_text(PARTS,
                      "moves = n - D if n > 0I\n|moves = max(n - D, 0) if n > 0I\n|moves = n - 1 - "
                      "n % M if n > 0I\n",
                      &seed, &text);
        draw_text(PARTS,
                  "|||terminal = n % 9 == 4\n|terminal = n == F\n|ends = game\n|misere = true\n",
                  &seed, &text);
        Game *game = open_game(NULL, "[game]\nplugin = formula\n[rules]\n%s", text.at);
        proved += proves_truly(game, text.at, 64 << round % 5, 4000, false);
        close_game(game);
        VEC_FREE(&text);
    }
    assert_in_range(proved, CASES(400) / 8, CASES(400) * 7 / 8);
}

static bool proves_saltus(const char *code, const char *more, uint64_t learnt, uint64_t checked) {
    Game *game =
        open_game(NULL, "[game]\nplugin = take_break\n[rules]\nmoves = %s\n%s\n", code, more);
    const bool proved = proves_truly(game, code, learnt, checked, true);
    close_game(game);
    return proved;
}

static void a_saltus(void **state) {
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 2, round = 0; round < CASES(800); round++) {
        Text code = {0};
        draw_text(PARTS, "0.HH|0.HHH|4.HH|0.HHf", &seed, &code);
        proved +=
            proves_saltus(code.at, round % 8 ? "" : "terminal = n == 3", 64 << round % 3, 900);
        VEC_FREE(&code);
    }
    assert_true(proved >= CASES(800) / 100);
    assert_true(proves_saltus("0.9C", "", 400, 2000));
    /* These look arithmetic until 19 and 1929. */
    for (uint64_t learnt = 8; learnt <= 1900; learnt += 1 + learnt / 2) {
        assert_false(proves_saltus("0.9", "", learnt, learnt));
        assert_false(proves_saltus("0.F6", "", learnt, learnt));
    }
}

static void compare_with_table(HeapTable *heaps, const Table *table, uint64_t *seed) {
    const uint64_t first = random_below(seed, 20);
    const uint64_t end = table_end(table) - random_below(seed, 1000);
    Tally tallies[2] = {0};
    for (uint64_t heap = first; heap < end; heap++) {
        Value value = 0;
        assert_true(heap_table_value(heaps, heap, &value, &(Error){0}));
        assert_int_equal(value, table_value(table, heap));
        tally_add(&tallies[0], value, 1);
    }
    assert_true(heap_table_tally(heaps, first, end, &tallies[1], &(Error){0}));
    assert_true(words_equal(&tallies[0].numbers, &tallies[1].numbers));
    assert_true(table_end(heaps->table) < end);
    for (size_t i = 0; i < 2; i++) VEC_FREE(&tallies[i].numbers);
}

static void the_exponent_of_two(void **state) {
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 3, round = 0; round < 60; round++) {
        Text text = {0};
        draw_text(PARTS,
                  "moves = n - d for d in divisors(n)| moves = n - d for d in divisors(n) if d < n",
                  &seed, &text);
        draw_text(PARTS, "|\nterminal = n <= D|\nterminal = n == D|\nterminal = n == F", &seed,
                  &text);
        draw_text(PARTS, "||\nends = game|\nends = game\nmisere = true", &seed, &text);
        Game *game =
            open_game(NULL, "[game]\nplugin = formula\n[rules]\n%s\n", string_trim(text.at));
        HeapTable heaps = {.game = game, .content = TABLE_VALUES};
        Table *table = table_new(game, TABLE_VALUES);
        assert_true(heap_table_try_law(&heaps, &(Error){0}) &&
                    table_extend(table, 40000, &(Error){0}));
        if (heaps.law.from) compare_with_table(&heaps, table, &seed);
        proved += heaps.law.from != 0;
        table_free(table);
        heap_table_free(&heaps);
        close_game(game);
        VEC_FREE(&text);
    }
    assert_in_range(proved, 6, 54);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bounded_takes), cmocka_unit_test(a_saltus),
                                       cmocka_unit_test(the_exponent_of_two)};
    return RUN_TESTS(tests);
}
