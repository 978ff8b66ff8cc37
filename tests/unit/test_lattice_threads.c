/* Lattices of many tiles, on several threads, against the walk, which shares no code with them. */
#include "base/workers.h"
#include "engines/lattice/solution.h"
#include "engines/walk/walk.h"
#include "support/testing.h"

static void compare(const char *rules, const uint64_t *corner) {
    Game *game =
        open_game(NULL, "[game]\nplugin = formula\n[rules]\nvariables = x, y\n%s\n", rules);
    Walk *walk = walk_new(game, false, UINT64_MAX, corner);
    LatticeSolution solutions[2];
    assert_true(game->rules->rays.count > 0);
    assert_true(solution_plan(&solutions[0], game, corner, LATTICE_VALUES, 1e12));
    assert_true(solution_plan(&solutions[1], game, corner, LATTICE_LOSSES, 1e12));
    for (uint64_t cell[2] = {0}; cell[0] <= corner[0]; cell[0]++) {
        for (cell[1] = 0; cell[1] <= corner[1]; cell[1]++) {
            Value values[3] = {0};
            Error error;
            assert_ok(solution_value(&solutions[0], cell, &values[0], &error) &&
                          solution_value(&solutions[1], cell, &values[1], &error) &&
                          walk_solve(walk, cell, &values[2], &error),
                      &error);
            assert_int_equal(values[0], values[2]);
            assert_int_equal(values[1], !value_loses(game_scoring(game), values[2]));
        }
    }
    solution_free(&solutions[0]);
    solution_free(&solutions[1]);
    walk_free(walk);
    close_game(game);
}

static void tiles_and_leaps(void **state) {
    (void)state;
    workers_set_count(3);
    compare("moves = (x - k, y) for k in 1..x\nmoves = (x, y - k) for k in 1..y\n"
            "moves = (x - k, y - k) for k in 1..x\nmoves = (x - 1, y - 2)\nmoves = (x - 2, y - 1)",
            (uint64_t[]){270, 560});
    compare("moves = (x - 2*k, y - 3*k) for k in 1..x\nmoves = (x - 1, y - 2*k) for k in 0..y\n"
            "moves = (x - k, y) for k in 3..x\nterminal = x < 9 and y < 200\nends = game",
            (uint64_t[]){300, 270});
    compare("moves = (x - 1, y - 1030)\nmoves = (x, y - 1)\nmoves = (x, y - 1024)\n"
            "moves = (x - 2, y)\nterminal = 100 < y < 300\nmisere = true",
            (uint64_t[]){6, 3000});
    workers_set_count(1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(tiles_and_leaps)};
    return RUN_TESTS(tests);
}
