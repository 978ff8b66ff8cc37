/* The planner against the reference, on games whose moves may lead upward. */
#include "engines/reference/position_graph.h"
#include "engines/reference/value_memo.h"
#include "game/moves.h"
#include "heap_tables/planning.h"
#include "heap_tables/reading.h"
#include "planner/moves.h"
#include "support/testing.h"

/* Play from a small heap stays below 600, but passes the first stages of the default bound. */
static Game *draw_game(uint64_t *seed) {
    static const char *const conventions[] = {"", "misere = true", "ends = game",
                                              "ends = game\nmisere = true"};
    unsigned n[7];
    for (size_t i = 0; i < COUNT_OF(n); i++) n[i] = (unsigned)random_below(seed, 4);
    return open_game(
        NULL,
        "[game]\nplugin = formula\n[rules]\nmoves = %u*n + 1 if n %% %u == 1 and n < 99\n"
        "moves = n / %u if n > 0 and n %% %u != 1\nmoves = n - %u if n %% 7 > %u\n%s",
        n[0] + 1, n[1] + 2, n[2] + 2, n[3] + 2, n[4] + 1, n[5] + 2, conventions[n[6]]);
}

static Verdict verdict_on(PositionGraph *graph, Position position) {
    Verdict verdict;
    Error error;
    assert_ok(position_graph_solve(graph, position, &verdict, &error), &error);
    return verdict;
}

static void compare_heap(Solver *solver, PositionGraph *graph, ValueMemo *memo, uint64_t heap) {
    const Game *game = solver_game(solver);
    const Position position = {(uint64_t[]){1, heap}, 2};
    const Verdict verdict = verdict_on(graph, position);
    Outcome outcome = OUTCOME_U;
    uint64_t remoteness = 0;
    Value values[2] = {0};
    Moves best = {0};
    Error error;
    assert_ok(solver_outcome(solver, position, &outcome, &error) &&
                  solver_remoteness(solver, position, &remoteness, &error) &&
                  solver_grundy(solver, position, &values[0], &error) &&
                  solver_best_move(solver, position, &best, &error) &&
                  value_memo_get(memo, position_first(position), &values[1], &error),
              &error);
    assert_int_equal(outcome, verdict.outcome);
    assert_int_equal(remoteness, verdict.remoteness);
    assert_int_equal(values[0], game_values_add(game) ? values[1] : VALUE_NONE);
    assert_int_equal(best.parts.count, outcome == OUTCOME_N && remoteness > 0);
    if (best.parts.count) {
        const Verdict after = verdict_on(graph, positions_at(&best.options, 0));
        assert_int_equal(after.outcome, OUTCOME_P);
        if (verdict.endless && values[1] == VALUE_NONE)
            assert_int_equal(after.remoteness + 1, remoteness);
    }
    moves_free(&best);
}

static void stages_give_the_answers_of_no_bound(void **state) {
    (void)state;
    uint64_t seed = 14;
    size_t endless = 0;
    for (size_t i = 0; i < 150; i++) {
        Game *game = draw_game(&seed);
        Solver *solver = solver_new(game, (SolverOptions){0});
        PositionGraph *graph = position_graph_new(game, NO_BOUND, false);
        ValueMemo *memo = value_memo_new(game, NO_BOUND);
        for (size_t asked = 0; asked < 30; asked++)
            compare_heap(solver, graph, memo, random_below(&seed, 10 + 3 * asked));
        endless += verdict_on(graph, (Position){(uint64_t[]){1, 13}, 2}).endless;
        assert_false(solver_bound_mattered(solver, &(Bound){0}));
        value_memo_free(memo);
        position_graph_free(graph);
        solver_free(solver);
        close_game(game);
    }
    assert_in_range(endless, 15, 135);
}

/* Whoever stops at every budget, and asks again, must come to the same answers. */
static void work_that_is_stopped_goes_on(void **state) {
    (void)state;
    uint64_t seed = 41;
    size_t stops = 0;
    for (size_t i = 0; i < 60; i++) {
        Game *game = draw_game(&seed);
        Solver *solver = solver_new(game, (SolverOptions){0});
        PositionGraph *graph = position_graph_new(game, NO_BOUND, false);
        const Position position = {(uint64_t[]){1, 13, 1, random_below(&seed, 9)}, 4};
        Outcome outcome = OUTCOME_U;
        Error error;
        for (uint64_t steps = 500;; steps += steps / 2, stops++) {
            const Budget budget = budget_open(steps);
            const bool solved = solver_outcome(solver, position, &outcome, &error);
            budget_close(budget);
            if (solved) break;
            assert_int_equal(error.kind, ERROR_BUDGET);
        }
        assert_int_equal(outcome, verdict_on(graph, position).outcome);
        position_graph_free(graph);
        solver_free(solver);
        close_game(game);
    }
    assert_true(stops > 120);
}

static void a_period_is_proved_after_heaps_were_dropped(void **state) {
    (void)state;
    Game *game = open_game(NULL, "[game]\nplugin = formula\n[rules]\nmoves = 2, 4, 7");
    HeapTable heaps = {.game = game, .content = TABLE_VALUES, .read_in_order = true};
    Value value = 0;
    Error error;
    assert_ok(heap_table_value(&heaps, 1000000, &value, &error), &error);
    assert_true(heaps.first_kept > 0);
    heaps.options.uses_proofs = true;
    assert_ok(heap_table_seek_period(&heaps, 1000, &error), &error);
    assert_int_equal(heaps.proof.periodicity.period, 3);
    assert_int_equal(heaps.proof.periodicity.preperiod, 8);
    heap_table_free(&heaps);
    close_game(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stages_give_the_answers_of_no_bound),
        cmocka_unit_test(work_that_is_stopped_goes_on),
        cmocka_unit_test(a_period_is_proved_after_heaps_were_dropped),
    };
    return RUN_TESTS(tests);
}
