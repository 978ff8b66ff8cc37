/* Every claim that comes out proved is extended with the reference, far past the checked range. */
#include "analysis/period/period.h"
#include "engines/reference/value_memo.h"
#include "game/moves.h"
#include "proof/finder.h"
#include "support/drawing.h"
#include "support/shaped_game.h"

#include <string.h>

static Value reference_term(ValueMemo *values, const Game *game, Measure of, uint64_t heap) {
    Error error;
    Value value = 0;
    assert_ok(value_memo_get(values, (Component){&heap, 1}, &value, &error), &error);
    return of == OF_OUTCOME ? !value_loses(game_scoring(game), value) : value;
}

static bool repeats(ValueMemo *values, const Game *game, Measure of, Periodicity periodicity,
                    uint64_t end) {
    for (uint64_t n = periodicity.preperiod; n + periodicity.period < end; n++)
        if (value_raised(reference_term(values, game, of, n), periodicity.saltus) !=
            reference_term(values, game, of, n + periodicity.period))
            return false;
    return true;
}

static bool is_true_and_smallest(ValueMemo *values, const Game *game, const Period *period,
                                 uint64_t end) {
    const Periodicity periodicity = period->periodicity;
    if (!repeats(values, game, period->of, periodicity, end)) return false;
    if (periodicity.preperiod > game->traits.smallest &&
        repeats(values, game, period->of,
                (Periodicity){periodicity.period, periodicity.preperiod - 1, periodicity.saltus},
                end))
        return false;
    for (uint64_t p = 1; p < periodicity.period; p++)
        if (periodicity.period % p == 0 &&
            repeats(values, game, period->of,
                    (Periodicity){p, periodicity.preperiod,
                                  periodicity.saltus * p / periodicity.period},
                    end))
            return false;
    return true;
}

/* Adds how many of the game's two claims were proved. Returns false if one of them is wrong. */
static bool try_game(Game *game, uint64_t limit, uint64_t times, size_t *proved) {
    ValueMemo *values = value_memo_new(game, NO_BOUND);
    bool right = true;
    for (Measure of = game_values_add(game) ? OF_GRUNDY : OF_OUTCOME; of <= OF_OUTCOME; of++) {
        Solver *solver = solver_new(game, (SolverOptions){0});
        Period period;
        Error error;
        assert_ok(period_find(solver, (PeriodRequest){of, limit, true}, &period, &error), &error);
        *proved += period.status == PERIOD_PROVED;
        right &= period.status != PERIOD_PROVED ||
                 is_true_and_smallest(values, game, &period, times * (period.checked_to + 1));
        period_free(&period);
        solver_free(solver);
    }
    value_memo_free(values);
    return right;
}

static size_t try_rules(const ShapedRules *rules, uint64_t limit, uint64_t times) {
    Game *game = open_shaped_game(rules);
    size_t proved = 0;
    const bool right = try_game(game, limit, times, &proved);
    if (!right) print_shaped_rules(rules);
    assert_true(right);
    close_game(game);
    return proved;
}

static void draw_convention(ShapedRules *rules, uint64_t *seed) {
    static const char *const bounded[] = {
        "%s", "%s", "n == %s", "n <= %s", "n < %s or n == 2", "%s >= n and n > 1"};
    static const char *const numbers[] = {"0", "1", "3", "7", "12"};
    Text text = {0};
    const size_t form = random_below(seed, COUNT_OF(bounded));
    text_format(&text, bounded[form],
                form < 2 ? "" : numbers[random_below(seed, COUNT_OF(numbers))]);
    for (size_t i = 0; i <= text.count; i++) rules->terminal[i] = text_string(&text)[i];
    VEC_FREE(&text);
    rules->misere = random_below(seed, 3) == 0;
    rules->ends_game = random_below(seed, 3) == 0;
}

static ShapedRules draw_set(gamesolve_shape_kind kind, uint64_t *seed) {
    ShapedRules rules = {.kind = kind, .smallest = random_below(seed, 4) == 0};
    for (uint64_t take = 1, count = 0; take <= 9; take++)
        if (random_below(seed, 3) == 0) rules.takes[count++] = take;
    draw_convention(&rules, seed);
    return rules;
}

static void every_small_finite_set_is_proved(void **state) {
    (void)state;
    for (uint64_t seed = 1, round = 0; round < 1500; round++) {
        const ShapedRules rules = draw_set(GAMESOLVE_SUBTRACT, &seed);
        assert_int_equal(try_rules(&rules, 2000, 6), rules.misere && !rules.ends_game ? 1 : 2);
        /* Limits so low that the table is barely long enough, or just too short. */
        try_rules(&rules, 4 + random_below(&seed, 30), 20);
    }
}

static void all_but_sets(void **state) {
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 2, round = 0; round < 400; round++) {
        const ShapedRules rules = draw_set(GAMESOLVE_ALL_BUT, &seed);
        proved += try_rules(&rules, 8 + random_below(&seed, 50), 5);
    }
    assert_true(proved > 150);
}

static void codes(void **state) {
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 3, round = 0; round < 1500; round++) {
        const bool three_parts = round % 10 == 0;
        ShapedRules rules = {.kind = GAMESOLVE_CODE, .digit_count = 2 + random_below(&seed, 3)};
        rules.digits[0] = random_below(&seed, 8) ? 0 : 4;
        for (size_t i = 1; i < rules.digit_count; i++)
            rules.digits[i] = (uint8_t)(random_below(&seed, three_parts ? 16 : 8) |
                                        (random_below(&seed, 20) ? 0 : GAMESOLVE_UNEQUAL));
        rules.smallest_part = random_below(&seed, 5) ? 0 : 3;
        draw_convention(&rules, &seed);
        rules.ends_game |= rules.misere;
        proved += try_rules(&rules, 6 + random_below(&seed, three_parts ? 20 : 50), 5);
    }
    assert_true(proved > 500);
}

static void endless_sets_and_divisors(void **state) {
    static const char *const sets[] = {"prime_powers",
                                       "primes",
                                       "powers(2)",
                                       "powers(3)",
                                       "powers(4)",
                                       "factorials",
                                       "fibonacci",
                                       "squares",
                                       "sequence(2*i - 1)",
                                       "sequence(3*i - 2), 2",
                                       "sequence(i * (i + 1) - 1)",
                                       "sequence(2*i - 1 + i/30)",
                                       "1, 2, sequence(3*i + 1)",
                                       "1, 70",
                                       "1, sequence(4*i + 61), 150",
                                       "n - k for k in 1..n if k % 4 != 0",
                                       "n - k for k in 1..n if k % 2 == 1 or k == 100",
                                       "n - 2*k + 1 for k in primes upto n",
                                       "n - d for d in divisors(n)",
                                       "n - d for d in divisors(n) if d < n",
                                       "n - d for d in divisors(n) if d > 1",
                                       "n - d for d in divisors(n) if 1 < d < n"};
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 4, round = 0; round < 20 * COUNT_OF(sets); round++) {
        ShapedRules rules = {0};
        draw_convention(&rules, &seed);
        const char *set = sets[round % COUNT_OF(sets)];
        Game *game =
            open_game(NULL,
                      "[game]\nplugin = formula\n[rules]\nmoves = %s\nterminal = %s\nmisere = "
                      "%d\nends = %s\n",
                      set, rules.terminal, rules.misere, rules.ends_game ? "game" : "component");
        const bool right = try_game(game, 12 + random_below(&seed, 50), 12, &proved);
        if (!right)
            print_error("%s, terminal '%s', misere %d, ends the game %d\n", set, rules.terminal,
                        rules.misere, rules.ends_game);
        assert_true(right);
        close_game(game);
    }
    assert_true(proved > 150);
}

/* The rules change at a heap that may lie past the table, where only a sound argument sees it. Each
 * kind of empty cell can appear there first: a heap that is over, and one that is won at once. */
static void rules_that_change_late(void **state) {
    static const char *const parts[26] = {
        ['L' - 'A'] = "17|40|41|90|200|300",
        ['C' - 'A'] = "n != L|n != L|n < L|n % L != 16|n > L",
        ['M' - 'A'] =
            ("[0] if n > 0|[] if n > 0|n - k for k in 1..n if n > 0|n - k for k in 1, 2 if n > 0|"
             "n - k for k in 2, 3 if n > 1|n / 2 if n > 0|[1] if n > 1|[0, 0] if n > 0|"
             "n - 1 if n % 2 == 1|[a, n - 1 - a] for a in 1..2 if n > 2"),
        ['S' - 'A'] =
            "1|1, 2|2, 5|1..n|prime_powers|n - d for d in divisors(n) if d < n|[0] if n > 0",
        ['T' - 'A'] = "n == L|n % L == 16|n >= L|n == 0 or n == L"};
    static const char forms[] =
        "moves = M and C|moves = S\nterminal = T|moves = S\nmoves = [] if n == L|"
        "moves = S\nmoves = [0] if n % L == 16|moves = M and C\nmoves = n - 3 if n > L";
    (void)state;
    size_t proved[4] = {0};
    for (uint64_t seed = 6, round = 0; round < CASES(800); round++) {
        const uint64_t convention = round % 4;
        Text rules = {0};
        draw_text(parts, forms, &seed, &rules);
        /* Misère play with splits has no values for the reference to extend. */
        while (convention == 1 && (strstr(rules.at, "[a,") || strstr(rules.at, "[0,"))) {
            text_clear(&rules);
            draw_text(parts, forms, &seed, &rules);
        }
        Game *game =
            open_game(NULL, "[game]\nplugin = formula\n[rules]\n%s\nmisere = %d\nends = %s\n",
                      rules.at, (int)(convention % 2), convention / 2 ? "game" : "component");
        const uint64_t limit = 15 + random_below(&seed, 100);
        const bool right = try_game(game, limit, 1 + 640 / limit, &proved[convention]);
        if (!right)
            print_error("%s, convention %d, limit %d\n", rules.at, (int)convention, (int)limit);
        assert_true(right);
        close_game(game);
        VEC_FREE(&rules);
    }
    for (size_t convention = 0; convention < COUNT_OF(proved); convention++)
        assert_true(proved[convention] > CASES(40));
}

static void read_words(const void *words, uint64_t first, size_t count, Value *values) {
    for (size_t i = 0; i < count; i++) values[i] = ((const Words *)words)->at[first + i];
}

/* Judges a claim on the reference's values of the heaps below `end`. */
static bool is_accepted(const ShapedRules *rules, Periodicity claim, uint64_t end) {
    Game *game = open_shaped_game(rules);
    ValueMemo *values = value_memo_new(game, NO_BOUND);
    Words table = {0};
    Words takes = {0};
    Error error;
    for (uint64_t heap = 0; heap < end; heap++)
        VEC_PUSH(&table, reference_term(values, game, OF_GRUNDY, heap));
    if (game->shape.kind->declared != GAMESOLVE_CODE)
        assert_ok(shape_takes(&game->shape, end, &takes, &error), &error);
    const Sequence sequence = {read_words, &table, 0, end, game_scoring(game), false};
    const Proof proof = proof_check(claim,
                                    &(ProofFacts){.shape = &game->shape,
                                                  .terminal_end = game->terminal.heaps_end,
                                                  .takes = &takes},
                                    &sequence);
    VEC_FREE(&table);
    VEC_FREE(&takes);
    value_memo_free(values);
    close_game(game);
    return proof.argument != NULL;
}

static void the_checker_refuses_claims_that_are_off_by_one(void **state) {
    (void)state;
    const struct {
        ShapedRules rules;
        Periodicity claim;
        uint64_t shortest_table;
    } cases[] = {
        {shaped_code("0.77"), {12, 71, 0}, 2 * 71 + 2 * 12 + 2},
        {{.kind = GAMESOLVE_SUBTRACT, .takes = {2, 4, 7}}, {3, 8, 0}, 8 + 3 + 7},
        {{.kind = GAMESOLVE_SUBTRACT, .takes = {1, 2}, .terminal = "n == 40"},
         {3, 40, 0},
         40 + 3 + 2},
        {{.kind = GAMESOLVE_ALL_BUT, .takes = {1, 2}}, {3, 0, 1}, 3 + 3},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const ShapedRules *rules = &cases[i].rules;
        const Periodicity claim = cases[i].claim;
        assert_true(is_accepted(rules, claim, cases[i].shortest_table));
        assert_false(is_accepted(rules, claim, cases[i].shortest_table - 1));
        assert_false(is_accepted(
            rules, (Periodicity){claim.period + 1, claim.preperiod, claim.saltus}, 300));
        assert_false(is_accepted(
            rules, (Periodicity){claim.period - 1, claim.preperiod, claim.saltus}, 300));
        assert_false(is_accepted(
            rules, (Periodicity){claim.period, claim.preperiod - 1, claim.saltus}, 300));
        assert_false(is_accepted(
            rules, (Periodicity){claim.period, claim.preperiod, claim.saltus + 1}, 300));
    }
}

static void the_checker_refuses_what_lies_outside_its_theorems(void **state) {
    (void)state;
    const ShapedRules unequal = shaped_code("4!.0");
    const ShapedRules late = {.kind = GAMESOLVE_SUBTRACT, .takes = {1, 2}, .terminal = "n == 40"};
    const ShapedRules endless = {
        .kind = GAMESOLVE_SUBTRACT, .takes = {1}, .step = 2, .power = 1, .shift = 1};
    assert_false(is_accepted(&unequal, (Periodicity){3, 3, 0}, 13));
    assert_false(is_accepted(&late, (Periodicity){3, 0, 0}, 40));
    assert_false(is_accepted(&endless, (Periodicity){2, 0, 0}, 100));
}

/* Judges, with the set's true classes, a claim that the table below `end` bears out. */
static bool passes_induction(const char *moves, bool outcomes, Periodicity claim, uint64_t end) {
    Game *game = open_game(NULL, "[game]\nplugin = formula\n[rules]\nmoves = %s", moves);
    ValueMemo *values = value_memo_new(game, NO_BOUND);
    Words table = {0};
    Words takes = {0};
    Error error;
    bool classes[32] = {0};
    for (uint64_t heap = 0; heap < end; heap++)
        VEC_PUSH(&table, reference_term(values, game, OF_GRUNDY, heap));
    if (game->shape.kind->declared != GAMESOLVE_DIVISORS) {
        assert_ok(shape_takes(&game->shape, end - 1, &takes, &error), &error);
        assert_true(shape_take_classes(&game->shape, claim.period, classes));
    }
    const Sequence sequence = {read_words, &table, 0, end, game_scoring(game), outcomes};
    assert_true(sequence_repeats_from(&sequence, claim.period, 0) <= claim.preperiod);
    const Proof proof = proof_check(
        claim, &(ProofFacts){.shape = &game->shape, .takes = &takes, .classes = classes},
        &sequence);
    const bool is_true = repeats(values, game, outcomes ? OF_OUTCOME : OF_GRUNDY, claim, 5100);
    assert_true(is_true || proof.argument == NULL);
    assert_int_equal(is_true, proof.argument != NULL);
    VEC_FREE(&table);
    VEC_FREE(&takes);
    value_memo_free(values);
    close_game(game);
    return is_true;
}

static void induction_refuses_claims_that_only_the_table_bears_out(void **state) {
    (void)state;
    static const char proper[] = "n - d for d in divisors(n) if d < n";
    assert_true(passes_induction("prime_powers", false, (Periodicity){6, 0, 0}, 100));
    assert_true(passes_induction(proper, true, (Periodicity){2, 1, 0}, 100));
    /* A later take keeps the value, or leads from a lost heap to another. */
    assert_false(passes_induction("factorials", false, (Periodicity){25, 0, 0}, 2000));
    assert_false(passes_induction("prime_powers, 600", true, (Periodicity){6, 0, 0}, 100));
    /* No take is in the table yet. */
    assert_false(passes_induction("sequence(100*i)", false, (Periodicity){1, 0, 0}, 50));
    /* The values are the exponent of 2, which repeats with p only below 2 p. */
    assert_false(passes_induction(proper, false, (Periodicity){8, 1, 0}, 16));
    assert_false(passes_induction(proper, false, (Periodicity){16, 1, 0}, 32));
}

static Periodicity observe_slowly(const Sequence *terms) {
    const uint64_t half = (terms->end + 1) / 2;
    for (uint64_t p = 1; 3 * p <= half; p++) {
        for (uint64_t saltus = 0; saltus < 3; saltus++) {
            const uint64_t from = sequence_repeats_from(terms, p, saltus);
            if (from <= terms->end - half) return (Periodicity){p, from, saltus};
        }
    }
    return (Periodicity){0};
}

static void the_finder_equals_a_plain_search(void **state) {
    (void)state;
    for (uint64_t seed = 5, round = 0; round < 3000; round++) {
        const uint64_t period = 1 + random_below(&seed, 8);
        const uint64_t start = period + random_below(&seed, 20);
        const uint64_t saltus = random_below(&seed, 3);
        Words terms = {0};
        for (uint64_t n = 0, end = 1 + random_below(&seed, 70); n < end; n++)
            VEC_PUSH(&terms, n < start ? random_below(&seed, 2) : terms.at[n - period] + saltus);
        const Sequence sequence = {read_words, &terms, 0, terms.count, SCORE_NORMAL, false};
        const Periodicity wanted = observe_slowly(&sequence);
        Periodicity found;
        Error error;
        assert_ok(periodicity_observe(&sequence, &found, &error), &error);
        assert_memory_equal(&found, &wanted, sizeof found);
        VEC_FREE(&terms);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_finite_set_is_proved),
        cmocka_unit_test(all_but_sets),
        cmocka_unit_test(codes),
        cmocka_unit_test(endless_sets_and_divisors),
        cmocka_unit_test(rules_that_change_late),
        cmocka_unit_test(the_checker_refuses_claims_that_are_off_by_one),
        cmocka_unit_test(the_checker_refuses_what_lies_outside_its_theorems),
        cmocka_unit_test(induction_refuses_claims_that_only_the_table_bears_out),
        cmocka_unit_test(the_finder_equals_a_plain_search),
    };
    return RUN_TESTS(tests);
}
