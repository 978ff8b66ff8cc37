/* The spelling of a rule decides neither its shape, nor whether play is seen to end, nor its proof.
 */
#include "planner/solver.h"
#include "support/drawing.h"
#include "support/testing.h"

/* Each line has the spellings of one set of moves. G is a guard that excludes no move, and A such a
 * conjunct. */
static const char *const SPELLINGS[] = {
    "n - k for k in 1, 3, 4G|-k + n for k in 4, 3, 1G|n - k for k in 1..4 if k != 2A|"
    "k for k in n - 4..n - 1 if k != n - 2A",
    "n - k for k in prime_powersG|n - k for k in prime_powers upto nG",
    "n - k for k in 1..n if k % 2A|n - k for k in 1..n if k & 1A|n - k for k in 1..n if 1 & kA|"
    "n - (2*k + 1) for k in 0..nG|n - (k << 1) - 1 for k in 0..n >> 1G|"
    "k for k in 0..n if (n - k) % 2 == 1A",
    "n - (p + 1) for p in primesG|n - p - 1 for p in primes upto nG|"
    "n - k for k in 3..n if is_prime(k - 1)A",
    "n - d for d in divisors(n) if d < nA|n - n/d for d in divisors(n) if d > 1A|"
    "k for k in 1..n - 1 if n % (n - k) == 0A|n - d for d in 1..n/2 if n % d == 0A",
    "n - d for d in divisors(n)G|n - n/d for d in divisors(n)G",
    "n - k for k in 1..n/2G|n - k for k in 1..n >> 1G|n - k for k in 1..n if k <= n/2A|"
    "k for k in n - n/2..n - 1G",
    "n - k for k in 1..nG|k for k in 0..n - 1G|k for k in 0..n if k < nA",
    "[a, n - 1 - a] for a in 0..n - 1G|[n - a - 1, a] for a in 0..nG",
};

static const char *const PARTS[26] = {
    ['A' - 'A'] = "| and n > 0| and n >= 0| and n != 0",
    ['G' - 'A'] = "| if n > 0| if n >= 1| if n| if 0 < n and n >= 0",
};

/* What the program has made of a game. */
typedef struct {
    gamesolve_shape_kind shape;
    bool surely_ends, is_proved;
    uint64_t hash_of_values;
} Reading;

static Reading read_game(const char *rule, const char *rest) {
    enum { LIMIT = 400, COMPARED = 60 };
    Game *game = open_game(NULL, "[game]\nplugin = formula\n[rules]\nmoves = %s\n%s", rule, rest);
    Solver *solver = solver_new(game, (SolverOptions){0});
    Series series = {0};
    Value values[COMPARED];
    Error error;
    assert_ok(solver_series(solver, true, LIMIT, true, &series, &error), &error);
    for (uint64_t heap = 0; heap < COMPARED; heap++)
        assert_ok(
            solver_grundy(solver, (Position){(uint64_t[]){1, heap}, 2}, &values[heap], &error),
            &error);
    const Reading reading = {game->shape.kind->declared, game_surely_ends(game),
                             series.proof.argument != NULL, hash_words(values, COMPARED)};
    solver_free(solver);
    close_game(game);
    return reading;
}

static void respellings_are_read_alike(void **state) {
    static const char OTHER_LINES[] = "|||moves = n - 2|moves = n / 2 if n > 0|terminal = n <= 2|"
                                      "ends = game\nmisere = true|moves = [1, n - 2]";
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 27, round = 0; round < CASES(640); round++) {
        Text rules[2] = {0};
        Text rest = {0};
        Reading readings[2];
        draw_text(PARTS, OTHER_LINES, &seed, &rest);
        for (size_t i = 0; i < 2; i++) {
            draw_text(PARTS, SPELLINGS[round % COUNT_OF(SPELLINGS)], &seed, &rules[i]);
            readings[i] = read_game(text_string(&rules[i]), text_string(&rest));
        }
        const Reading a = readings[0];
        const Reading b = readings[1];
        if (a.shape != b.shape || !a.surely_ends || !b.surely_ends || a.is_proved != b.is_proved ||
            a.hash_of_values != b.hash_of_values)
            fail_msg("'%s' and '%s' differ, with '%s'", rules[0].at, rules[1].at,
                     text_string(&rest));
        proved += a.is_proved;
        for (size_t i = 0; i < 2; i++) VEC_FREE(&rules[i]);
        VEC_FREE(&rest);
    }
    assert_true(proved > CASES(640) / 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(respellings_are_read_alike)};
    return RUN_TESTS(tests);
}
