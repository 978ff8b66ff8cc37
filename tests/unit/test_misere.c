/* The quotient, tameness and the genus against the search of whole positions. */
#include "base/numbers.h"
#include "engines/reference/position_graph.h"
#include "planner/moves.h"
#include "support/shaped_game.h"

enum { GAMES = 240, LAST_HEAP = 22, MOST_TOKENS = 22, STEPS = 6000000 };

static bool reach_within(Quotient *quotient, uint64_t heap, uint64_t steps, Error *error) {
    const Budget budget = budget_open(steps);
    const bool reached = quotient_reach(quotient, heap, &(Effort){0}, error);
    budget_close(budget);
    return reached;
}

static const gamesolve_shape_kind KINDS[] = {
    GAMESOLVE_CODE,     GAMESOLVE_SUBTRACT, GAMESOLVE_CODE, GAMESOLVE_ALL_BUT, GAMESOLVE_CODE,
    GAMESOLVE_DIVISORS, GAMESOLVE_WINDOW,   GAMESOLVE_CODE, GAMESOLVE_NO_SHAPE};

static ShapedRules draw_rules(size_t index, uint64_t *seed) {
    ShapedRules rules = shaped_random(KINDS[index % COUNT_OF(KINDS)], seed);
    rules.misere = true;
    rules.ends_game = false;
    return rules;
}

static void add_heap(Words *sum, uint64_t heap) {
    position_append(sum, (Component){&heap, 1});
}

static void expect_same(bool same, const ShapedRules *rules, const Words *sum) {
    if (same) return;
    print_shaped_rules(rules);
    POSITION_EACH (part, position_in(sum)) print_message("heap %lu\n", (unsigned long)*part.words);
    fail();
}

typedef struct {
    const ShapedRules *rules;
    Algebra *algebra;
    MisereMethod method;
    PositionGraph *graph;
    Words sum;
    uint64_t least;
} Trial;

/* Every sum that adds heaps of at most `largest`, with at most `tokens` in all. */
static void compare_sums(Trial *trial, uint64_t largest, uint64_t tokens) {
    Error error;
    for (uint64_t heap = trial->least; heap <= min_u64(largest, tokens); heap++) {
        add_heap(&trial->sum, heap);
        const Position position = position_in(&trial->sum);
        Verdict verdict;
        Value value = 0;
        assert_ok(position_graph_solve(trial->graph, position, &verdict, &error), &error);
        assert_ok(algebra_value(trial->algebra, trial->method, position, &value, &error), &error);
        expect_same(algebra_loses(trial->algebra, trial->method, value) ==
                        (verdict.outcome == OUTCOME_P),
                    trial->rules, &trial->sum);
        compare_sums(trial, heap, tokens - heap);
        trial->sum.count -= 2;
    }
}

static void both_methods_equal_the_search(void **state) {
    (void)state;
    uint64_t seed = 8;
    size_t wild = 0;
    size_t tame = 0;
    for (size_t i = 0; i < GAMES; i++) {
        const ShapedRules rules = draw_rules(i, &seed);
        Game *game = open_shaped_game(&rules);
        Error error;
        Trial trial = {
            &rules,      algebra_new(game, (HeapTableOptions){.uses_proofs = true}, &error),
            METHOD_TAME, position_graph_new(game, NO_BOUND, false),
            {0},         max_u64(rules.smallest, 1)};
        assert_ok(trial.algebra && algebra_grow(trial.algebra, LAST_HEAP, METHOD_TAME, &error),
                  &error);
        compare_sums(&trial, trial.algebra->tame.end - 1, MOST_TOKENS);
        Quotient *quotient = &trial.algebra->quotient;
        assert_ok(reach_within(quotient, LAST_HEAP, STEPS, &error) || error.kind == ERROR_BUDGET,
                  &error);
        trial.method = METHOD_QUOTIENT;
        compare_sums(&trial,
                     quotient_is_complete(quotient) ? LAST_HEAP
                                                    : quotient->verified.values.count - 1,
                     MOST_TOKENS);
        tame += trial.algebra->tame.end > LAST_HEAP;
        wild += quotient_covers(quotient, trial.algebra->tame.end) && trial.algebra->tame.wild;
        VEC_FREE(&trial.sum);
        position_graph_free(trial.graph);
        algebra_free(trial.algebra);
        close_game(game);
    }
    assert_true(wild > GAMES / 16 && tame > GAMES / 4);
}

/* A quotient that seeks no period verifies each heap, so it must come to the same values. */
static void a_complete_quotient_needs_nothing_more(void **state) {
    (void)state;
    uint64_t seed = 88;
    size_t complete = 0;
    for (size_t i = 0; i < GAMES; i++) {
        const ShapedRules rules = draw_rules(i % 3, &seed);
        Game *game = open_shaped_game(&rules);
        Quotient proved = quotient_start(game, true);
        Quotient plain = quotient_start(game, false);
        Error error;
        if (reach_within(&proved, 80, STEPS, &error) && quotient_is_complete(&proved)) {
            const uint64_t last = 2 * proved.verified.values.count + 20;
            assert_ok(reach_within(&plain, last, UNLIMITED_STEPS, &error), &error);
            assert_int_equal(plain.verified.order, proved.verified.order);
            for (uint64_t heap = 0; heap <= last; heap++)
                assert_int_equal(quotient_value(&plain, heap), quotient_value(&proved, heap));
            complete++;
        }
        quotient_free(&proved);
        quotient_free(&plain);
        close_game(game);
    }
    assert_in_range(complete, GAMES / 8, GAMES);
}

static void work_in_turns_gives_the_same_quotient(void **state) {
    (void)state;
    const ShapedRules rules = shaped_code("0.07");
    Game *game = open_shaped_game(&rules);
    Quotient quotient = quotient_start(game, true);
    Error error;
    size_t turns = 0;
    for (uint64_t steps = 1; !reach_within(&quotient, 29, steps, &error); turns++) {
        assert_int_equal(error.kind, ERROR_BUDGET);
        steps += 1 + steps / 8;
    }
    assert_true(turns > 20);
    assert_int_equal(quotient.verified.order, 176);
    quotient_free(&quotient);
    close_game(game);
}

static void add_moves(const Moves *moves, Words *answers) {
    Positions sorted = {0};
    Words sum = {0};
    for (size_t i = 0; i < moves->parts.count; i++) {
        const Position option = positions_at(&moves->options, i);
        sum.count = 0;
        words_append(&sum, option.words, option.size);
        position_sort(&sum);
        add_heap(&sum, moves->parts.at[i]);
        positions_add(&sorted, position_in(&sum));
    }
    positions_make_set(&sorted);
    words_append(answers, sorted.words.at, sorted.words.count);
    positions_free(&sorted);
    VEC_FREE(&sum);
}

static Words all_answers(Solver *solver, Position position) {
    Words answers = {0};
    Moves moves = {0};
    Outcome outcome = OUTCOME_U;
    Error error;
    assert_ok(solver_genus(solver, position, &answers, &error), &error);
    assert_ok(solver_outcome(solver, position, &outcome, &error), &error);
    VEC_PUSH(&answers, outcome);
    assert_ok(solver_best_move(solver, position, &moves, &error), &error);
    add_moves(&moves, &answers);
    assert_ok(solver_winning_moves(solver, position, &moves, &error), &error);
    add_moves(&moves, &answers);
    moves_free(&moves);
    return answers;
}

static void the_planner_equals_the_reference(void **state) {
    (void)state;
    uint64_t seed = 888;
    Words sum = {0};
    for (size_t i = 0; i < GAMES; i++) {
        const ShapedRules rules = draw_rules(i, &seed);
        Game *game = open_shaped_game(&rules);
        Solver *fast =
            solver_new(game, (SolverOptions){.engine = i % 4 ? ENGINE_AUTO : ENGINE_TABLES});
        Solver *plain = solver_new(game, (SolverOptions){.engine = ENGINE_RETROGRADE});
        for (size_t round = 0; round < 24; round++) {
            const uint64_t parts = 1 + round % 3;
            for (sum.count = 0; sum.count < 2 * parts;)
                add_heap(&sum, rules.smallest + random_below(&seed, 1 + MOST_TOKENS / parts));
            Words got = all_answers(fast, position_in(&sum));
            Words wanted = all_answers(plain, position_in(&sum));
            expect_same(component_compare((Component){got.at, got.count},
                                          (Component){wanted.at, wanted.count}) == 0,
                        &rules, &sum);
            VEC_FREE(&got);
            VEC_FREE(&wanted);
        }
        solver_free(fast);
        solver_free(plain);
        close_game(game);
    }
    VEC_FREE(&sum);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_methods_equal_the_search),
        cmocka_unit_test(a_complete_quotient_needs_nothing_more),
        cmocka_unit_test(work_in_turns_gives_the_same_quotient),
        cmocka_unit_test(the_planner_equals_the_reference),
    };
    return RUN_TESTS(tests);
}
