/* Automata of random formulas accept just what the evaluator finds true, in every numeration. */
#include "automata/decider.h"
#include "automata/translator.h"
#include "automata/tuples.h"
#include "formula/parser.h"
#include "support/drawing.h"
#include "support/testing.h"

static const char *const PARTS[26] = {
    ['A' - 'A'] = "x|x|y|y|C|x - y|x + y|2*x - C|-y",
    ['C' - 'A'] = "0|1|2|3|5|7|100",
    ['D' - 'A'] = "2|3|4|5|-3",
    ['E' - 'A'] = ("A|A|(A) / D|(A) % D|min(A, A)|max(A, A) - C|abs(A)|(A if A O A else A)|"
                   "(A or C)|(A) >> 1|A + (A O A)"),
    ['F' - 'A'] = "xor(A, A)|((A) & (A))|((A) >> 1 & C)",
    ['G' - 'A'] = "C in digits(A)|y in digits(x)|max(digits(x)) O y|min(digits(A)) O C",
    ['O' - 'A'] = "<|<=|==|!=|>|>=",
    ['T' - 'A'] = "E O E|E O A|not E|A in (1, 4..9, 30)|C < A <= x",
};

enum { SIDE = 34 };

static const char *formulas_for(const Numeration *numeration) {
    return numeration == numeration_of_base(2)    ? "T|T and T|T or not T|F O E|A in powers(2)"
           : numeration == numeration_of_base(10) ? "A O A|G|G"
           : numeration == &NUMERATIONS[FIBONACCI_NUMERATION] ? "T|T or T|A not in fibonacci"
                                                              : "T";
}

static void compare_row(const Automaton *automaton, const Expression *tree, int64_t x,
                        const char *text) {
    Assignment row = {0};
    assign(&row, 0, (Unsigned128)x);
    Assignment least = row;
    const bool has_least = automaton_next(automaton, &least, 1, 3);
    bool seen = false;
    for (int64_t y = 0; y < SIDE; y++) {
        Assignment cell = row;
        int64_t holds = 0;
        assign(&cell, 1, (Unsigned128)y);
        assert_int_equal(expression_value(tree, x, y, &holds), FAULT_NONE);
        if (automaton_allows(automaton, &cell) != (holds != 0))
            fail_msg("%s at %d, %d", text, (int)x, (int)y);
        if (holds && y >= 3 && !seen) assert_true(has_least && least.of[1] == (Unsigned128)y);
        seen |= holds && y >= 3;
    }
    assert_true(seen || !has_least || least.of[1] >= SIDE);
}

static void compare_totals(const Automaton *in_box, const Expression *tree) {
    Unsigned128 counted[2] = {0};
    Unsigned128 right[2] = {0};
    for (int64_t cell = 0, holds = 0; cell < SIDE * SIDE; cell++) {
        expression_value(tree, cell / SIDE, cell % SIDE, &holds);
        right[0] += holds != 0;
        right[1] += holds ? (Unsigned128)(cell % SIDE) : 0;
    }
    assert_true(automaton_total(in_box, &(Assignment){0}, linear_constant(1), &counted[0]));
    assert_true(automaton_total(in_box, &(Assignment){0}, linear_variable(1), &counted[1]));
    assert_true(counted[0] == right[0] && counted[1] == right[1]);
}

static void compare_formula(const char *text, const Numeration *numeration) {
    Scope scope = {0};
    Error error;
    scope_add_variable(&scope, "x", 0);
    scope_add_variable(&scope, "y", 1);
    Parser parser = parser_start(text, &scope, &error);
    const Expression *tree = parse_formula(&parser);
    assert_ok(tree, &error);
    LogicPool pool = {0};
    Translator translator = {&pool, 2, {linear_variable(0), linear_variable(1)}};
    Decider decider = {.factory = {numeration, UINT64_MAX / 2}};
    const Logic *truth = translate_truth(&translator, tree);
    if (translator.obstacle) fail_msg("%s has %s", text, translator.obstacle);
    const Automaton *automaton = decider_automaton(&decider, truth);
    assert_ok(automaton, &decider.factory.error);
    for (int64_t x = 0; x < SIDE; x += 1 + x / 8) compare_row(automaton, tree, x, text);
    compare_row(automaton, tree, 1234567890123, text);
    for (size_t track = 0; track < 2; track++)
        truth = logic_and(&pool, truth,
                          logic_above(&pool, linear_constant(SIDE), linear_variable(track)));
    if (!logic_is(truth, false)) compare_totals(decider_automaton(&decider, truth), tree);
    decider_free(&decider);
    translator_free(&translator);
    logic_pool_free(&pool);
    scope_free(&scope);
}

static void formulas_become_their_automata(void **state) {
    static const size_t numerations[] = {
        0, 0, 0, 1, 8, FIBONACCI_NUMERATION, FIBONACCI_NUMERATION, PELL_NUMERATION};
    (void)state;
    for (uint64_t seed = 16, round = 0; round < CASES(640); round++) {
        const Numeration *numeration = &NUMERATIONS[numerations[round % COUNT_OF(numerations)]];
        Text text = {0};
        draw_text(PARTS, formulas_for(numeration), &seed, &text);
        compare_formula(text.at, numeration);
        VEC_FREE(&text);
    }
}

/* Each number has a larger one, whose numeral may be longer. */
static void a_witness_may_be_longer(void **state) {
    (void)state;
    for (size_t i = 0; i < NUMERATION_COUNT; i++) {
        LogicPool pool = {0};
        Decider decider = {.factory = {&NUMERATIONS[i], UINT64_MAX / 2}};
        const Linear far = linear_add(linear_constant(50), 9, linear_variable(0), 0);
        const Logic *has_larger =
            logic_exists(&pool, 2, logic_equal(&pool, linear_variable(1), far));
        assert_true(decider_refutes(&decider, logic_not(&pool, has_larger)));
        assert_false(decider_refutes(&decider, has_larger));
        decider_free(&decider);
        logic_pool_free(&pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(formulas_become_their_automata),
                                       cmocka_unit_test(a_witness_may_be_longer)};
    return RUN_TESTS(tests);
}
