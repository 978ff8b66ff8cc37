/* The search against the reference, on games that are random graphs of positions. They have splits
 * and cycles, and are played under every convention. */
#include "base/switches.h"
#include "planner/moves.h"
#include "support/testing.h"

enum { NODES = 20, LAYER = 4, MOST_OPTIONS = 4 };

/* A move leads to a lower node. If the game cycles, it may also lead to any node of its layer. The
 * parts of a split lie in lower layers, so that only finitely many sums can be reached. */
typedef struct {
    uint64_t seed;
    bool splits, cycles, promises_end, is_costly;
} Kind;

static Kind kind;

static void options(void *game, gamesolve_component from, gamesolve_sink *out) {
    (void)game;
    const uint64_t node = from.words[0];
    const uint64_t layer = node - node % LAYER;
    uint64_t seed = hash_words((uint64_t[]){kind.seed, node}, 2);
    for (uint64_t left = node ? random_below(&seed, MOST_OPTIONS + 1) : 0; left > 0; left--) {
        uint64_t words[2][2] = {{random_below(&seed, node), 0}};
        size_t count = 1;
        if (kind.cycles && random_below(&seed, 6) == 0) {
            words[0][0] = layer + random_below(&seed, LAYER);
        } else if (kind.splits && layer && random_below(&seed, 3) == 0) {
            count = random_below(&seed, 4) ? 2 : 0;
            for (size_t i = 0; i < count; i++) words[i][0] = random_below(&seed, layer / 2);
        }
        out->put(out, (gamesolve_component[]){{words[0], 2}, {words[1], 2}}, count);
    }
}

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    (void)host;
    traits->coordinates = 0;
    traits->acyclic = kind.promises_end;
    traits->costly_options = kind.is_costly;
    return NULL;
}

static const gamesolve_plugin plugin = {GAMESOLVE_ABI_VERSION, sizeof plugin, "nodes", options,
                                        .create = create};

static void compare_position(Solver *solvers[2], Position position, uint64_t *seed) {
    const bool asks_value = random_below(seed, 3) == 0;
    Outcome outcomes[2] = {0};
    Value values[2] = {0};
    Moves moves[2] = {0};
    Error error;
    for (size_t i = 0; i < 2; i++) {
        assert_ok(solver_outcome(solvers[i], position, &outcomes[i], &error) &&
                      (!asks_value || solver_grundy(solvers[i], position, &values[i], &error)) &&
                      solver_winning_moves(solvers[i], position, &moves[i], &error),
                  &error);
        positions_make_set(&moves[i].options);
    }
    assert_int_equal(outcomes[0], outcomes[1]);
    assert_int_equal(values[0], values[1]);
    assert_true(words_equal(&moves[0].options.words, &moves[1].options.words));
    for (size_t i = 0; i < 2; i++) moves_free(&moves[i]);
}

/* Returns whether the search gave answers. */
static bool compare_game(const char *convention, uint64_t *seed) {
    Game *game =
        open_game(&plugin, "[game]\nplugin = nodes\n[rules]\npasses = true\n%s", convention);
    Solver *solvers[] = {solver_new(game, (SolverOptions){0}),
                         solver_new(game, (SolverOptions){.engine = ENGINE_RETROGRADE})};
    for (size_t asked = 0; asked < 25; asked++) {
        const uint64_t words[] = {2, random_below(seed, NODES), 0, 2, random_below(seed, NODES), 0};
        compare_position(solvers, (Position){words, asked % 5 == 4 ? 6 : 3}, seed);
    }
    const bool used = solver_answers_by(solvers[0], "search") > 0;
    assert_int_equal(solver_answers_by(solvers[1], "search"), 0);
    for (size_t i = 0; i < 2; i++) solver_free(solvers[i]);
    close_game(game);
    return used;
}

static void the_search_equals_the_reference(void **state) {
    static const char *const conventions[] = {"", "misere = true", "ends = game",
                                              "ends = game\nmisere = true"};
    (void)state;
    uint64_t seed = 27;
    size_t used = 0;
    const size_t games = CASES(1600);
    for (size_t i = 0; i < games; i++) {
        const uint64_t bits = random_below(&seed, 16);
        kind = (Kind){i, bits & 1, bits & 2, (bits & 6) == 4, bits & 8};
        used += compare_game(conventions[i % COUNT_OF(conventions)], &seed);
    }
    assert_true(used >= games * 9 / 10);
}

static void a_banned_engine_gives_no_answer(void **state) {
    (void)state;
    uint64_t seed = 72;
    kind = (Kind){.splits = true, .promises_end = true};
    assert_true(compare_game("", &seed));
    switches_set("-search");
    assert_false(compare_game("", &seed));
    switches_set(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_equals_the_reference),
        cmocka_unit_test(a_banned_engine_gives_no_answer),
    };
    return RUN_TESTS(tests);
}
