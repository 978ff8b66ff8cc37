/* What automata prove is true far past what it was guessed from, and a damaged guess is refused. */
#include "automata/operations.h"
#include "base/budget.h"
#include "engines/reference/value_memo.h"
#include "pattern_search/patterns.h"
#include "pattern_search/wins.h"
#include "planner/moves.h"
#include "planner/ranges.h"
#include "support/drawing.h"
#include "support/testing.h"

#include <string.h>

/* The first sample ends at the heap 511 and at the pair 21,21. F and G lie past those. */
static const char *const PARTS[26] = {
    ['C' - 'A'] = "0|1|1|2|3",
    ['D' - 'A'] = "1|1|2|2|3|4|5",
    ['F' - 'A'] = "600|777|1024|1400",
    ['G' - 'A'] = "24|27|32",
    ['I' - 'A'] = "|||||| and x % M == C| and x % M != C| and x > D| and x != F| and x < F",
    ['J' - 'A'] = "|||||| if x % 2 == C| if x > y| if x + y > D| if x != G| if y < G",
    ['M' - 'A'] = "2|2|2|3|3|4",
};

static const char HEAP_RULES[] = "x - D if x > 0I|x - D if x > 0I|x - D if x > 0I|x / M if x > "
                                 "0I|x / 2 if x > 0I|max(x - D, 0) if x > 0I|"
                                 "x - k for k in 1..min(x / 2, 40) if k > 0I|x + 1 if x % 2 == 1 "
                                 "and x > 1I|[x / 2, C] if x > 3I|"
                                 "[x - 2, 1] if x > 1I|[] if x == D|x - D if x == F|(x - 1) * 2 / "
                                 "3 if x > 0I|x & (x - 1) if x > 0I";
static const char PAIR_RULES[] = "(x - k, y) for k in 1..xJ|(x, k) for k in 0..y - 1J|(x - k, y - "
                                 "k) for k in 1..xJ|(x - D, y - C)J|"
                                 "(x - C, y - D)J|(x - 1, y + 1)J|(x, y / 2) if y > 0|(x - k, y - "
                                 "C) for k in 1..3, 5J|(y, x - 1)J";

static Game *draw_game(bool of_pairs, uint64_t *seed, Text *text) {
    text_add(text, of_pairs ? "variables = x, y\n" : "variables = x\n");
    for (uint64_t rules = 1 + random_below(seed, 3); rules > 0; rules--) {
        text_add(text, "moves = ");
        draw_text(PARTS, of_pairs ? PAIR_RULES : HEAP_RULES, seed, text);
        text_add(text, "\n");
    }
    draw_text(PARTS,
              of_pairs ? "||||terminal = x + y <= D|terminal = y == 0|terminal = x == G"
                       : "|||||terminal = x <= D|terminal = x % 7 == 3|terminal = x == F",
              seed, text);
    draw_text(PARTS, "|||\nmisere = true|\nends = game|\nends = game\nmisere = true", seed, text);
    return open_game(NULL, "[game]\nplugin = formula\n[rules]\n%s\n", text_string(text));
}

typedef struct {
    Game *game;
    const char *text;
    PatternReader reader;
    ValueMemo *memo;
    Solver *reference;
    Totals totals;
} Trial;

static Value right_value(const Trial *trial, Component position) {
    Value value = 0;
    Error error;
    assert_ok(value_memo_get(trial->memo, position, &value, &error), &error);
    if (value == VALUE_NONE) fail_msg("play is endless in\n%s", trial->text);
    return value;
}

static void sort_parts(const Positions *options, size_t first, size_t end, Positions *sorted) {
    for (size_t i = first; i < end; i++) {
        Words sum = {0};
        words_append(&sum, positions_at(options, i).words, positions_at(options, i).size);
        position_sort(&sum);
        positions_add(sorted, position_in(&sum));
        VEC_FREE(&sum);
    }
    positions_make_set(sorted);
}

/* All the wins are the reference's, and the best is among the few. */
static void compare_wins(Trial *trial, Position position, bool all) {
    Positions found = {0};
    Positions sets[2] = {0};
    Moves right = {0};
    Error error;
    assert_ok(pattern_find_wins(&trial->reader, position_first(position), 0, all, &found, &error) &&
                  (all ? solver_winning_moves : solver_best_move)(trial->reference, position,
                                                                  &right, &error),
              &error);
    sort_parts(&found, 0, positions_count(&found), &sets[0]);
    sort_parts(&right.options, 0, positions_count(&right.options), &sets[1]);
    if (!all && positions_count(&sets[1])) sort_parts(&found, 0, positions_count(&found), &sets[1]);
    if (!words_equal(&sets[0].words, &sets[1].words))
        fail_msg("the wins differ at %d in\n%s", (int)position.words[1], trial->text);
    for (size_t i = 0; i < 2; i++) positions_free(&sets[i]);
    positions_free(&found);
    moves_free(&right);
}

static bool compare_position(void *context, Position position, const char *label, Error *error) {
    Trial *trial = context;
    const Scoring scoring = game_scoring(trial->game);
    const Value right = right_value(trial, position_first(position));
    const uint64_t chance = hash_words(position.words, position.size) % 512;
    Value value = 0;
    (void)label;
    totals_add(&trial->totals, scoring, right, 1);
    if (chance % 8) return true;
    assert_ok(pattern_value(&trial->reader, position_first(position), &value, error), error);
    if (trial->reader.found->description.of_values ? value != right
                                                   : !value != value_loses(scoring, right))
        fail_msg("a miss at %d in\n%s", (int)position.words[1], trial->text);
    const bool plays_sums = !game_values_add(trial->game) ||
                            (trial->game->ends == ENDS_GAME && !game_surely_ends(trial->game));
    if (chance < 16 && !plays_sums && value_is_number(right) && right)
        compare_wins(trial, position, chance == 0);
    return true;
}

static void compare_pattern(Patterns *patterns, FoundPattern *found, const char *text) {
    Game *game = patterns->game;
    const bool of_pairs = game->traits.coordinates == 2;
    const Question question = {
        .span = {game->traits.coordinates, {0}, {of_pairs ? 36 : 1600, 36}, true, false}};
    Trial trial = {game,
                   text,
                   {patterns->logic, found},
                   value_memo_new(game, NO_BOUND),
                   solver_new(game, (SolverOptions){.engine = ENGINE_RETROGRADE})};
    Totals totals = {0};
    Error error;
    assert_ok(question_each(game, &question, compare_position, &trial, &error) &&
                  pattern_total(&trial.reader, &question.span, found->description.of_values,
                                &totals, &error),
              &error);
    if (totals.losing != trial.totals.losing ||
        (found->description.of_values &&
         (totals.value_sum != trial.totals.value_sum || totals.valued != trial.totals.valued)))
        fail_msg("the totals differ in\n%s", text);
    VEC_FREE(&trial.reader.wins);
    value_memo_free(trial.memo);
    solver_free(trial.reference);
}

/* Only the first round, so that the check reaches well past the sample. */
static FoundPattern *seek(Patterns *patterns, bool of_values) {
    PatternSearch *search = patterns_search(patterns, of_values);
    for (Error error; !search->is_over && search->round == 0 && search->attempt < 5;) {
        const Budget budget = budget_open(search->attempt ? 1 : 200000);
        assert_true(pattern_search_run(search, &error) || error.kind == ERROR_BUDGET);
        if (budget_close(budget) >= 200000 && search->attempt == 0) break;
    }
    return patterns_proved(patterns, of_values);
}

static void proved_patterns_are_true(void **state) {
    (void)state;
    size_t proved = 0;
    for (uint64_t seed = 16, round = 0; round < CASES(2000); round++) {
        Text text = {0};
        Patterns patterns = {.source.solve = solve_sample,
                             .game = draw_game(round % 8 == 0, &seed, &text)};
        FoundPattern *found =
            seek(&patterns, game_values_add(patterns.game) && random_below(&seed, 2));
        if (found) compare_pattern(&patterns, found, text.at);
        proved += found != NULL;
        patterns_free(&patterns);
        close_game(patterns.game);
        VEC_FREE(&text);
    }
    print_message("%zu of %d are proved\n", proved, CASES(2000));
    assert_in_range(proved, CASES(2000) / 3, CASES(2000) * 9 / 10);
}

static bool accept_state(void *automaton, const uint64_t *key, size_t length) {
    (void)length;
    return ((const Automaton *)automaton)->accepts[*key];
}

static void follow_state(void *automaton, const uint64_t *key, size_t length, size_t letter,
                         Words *next) {
    (void)length;
    VEC_PUSH(next, automaton_follow(automaton, *key, letter));
}

static Automaton *copy_of(Automaton *automaton) {
    AutomatonFactory factory = {automaton->numeration, UINT64_MAX / 2};
    const ImplicitAutomaton same = {automaton->tracks, &(uint64_t){0}, 1,
                                    follow_state,      accept_state,   automaton};
    return automaton_keep_numerals(&factory, automaton_build(&factory, &same));
}

/* Automata are minimal, and their states are numbered in one way. */
static bool accept_the_same(const Automaton *one, const Automaton *other) {
    return one->states == other->states && !memcmp(one->accepts, other->accepts, one->states) &&
           !memcmp(one->next, other->next, one->states * one->letters * sizeof *one->next);
}

static bool is_proved(GameLogic *logic, Automaton *automaton, bool of_values) {
    Decider decider = {.factory = {automaton->numeration, UINT64_MAX / 2}};
    const Description description = {logic_automaton(&logic->pool, automaton), of_values};
    const EquationStatus status = equations_examine(logic, &decider, description).status;
    decider_free(&decider);
    return status == EQUATIONS_PROVED;
}

/* A change is harmless only if it lies on the way of digits that are no numeral. */
static void one_changed_transition_is_refused(void **state) {
    static const char *const games[] = {
        "moves = n - 1\nmoves = n / 2 if n > 0",
        "moves = n - 1\nmoves = n - 2\nmoves = n / 3 if n > 0\nends = game",
        "variables = x, y\nmoves = (k, y) for k in 0..x - 1\nmoves = (x, k) for k in 0..y - 1\n"
        "moves = (x - k, y - k) for k in 1..x"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Patterns patterns = {
            .source.solve = solve_sample,
            .game = open_game(NULL, "[game]\nplugin = formula\n[rules]\n%s\n", games[i])};
        PatternSearch *search = patterns_search(&patterns, i < 2);
        assert_true(pattern_search_run(search, &(Error){0}) && pattern_is_found(&search->proved));
        Automaton *automaton = search->proved.description.relation->automaton;
        Automaton *sound = copy_of(automaton);
        size_t refused = 0;
        assert_true(is_proved(patterns.logic, sound, i < 2));
        for (size_t at = 0; at < automaton->states * automaton->letters; at++) {
            const State right = automaton->next[at];
            automaton->next[at] = (right + 1 + at % (automaton->states - 1)) % automaton->states;
            Automaton *changed = copy_of(automaton);
            automaton->next[at] = right;
            const bool proved = is_proved(patterns.logic, changed, i < 2);
            if (proved != accept_the_same(changed, sound))
                fail_msg("%s with %zu changed", games[i], at);
            refused += !accept_the_same(changed, sound);
        }
        assert_true(refused >= automaton->states * automaton->letters / 3);
        patterns_free(&patterns);
        close_game(patterns.game);
    }
}

/* With n + 1 as the only move, "the even heaps lose" obeys the equations, but all is drawn. */
static void play_must_end(void **state) {
    (void)state;
    Game *game = open_game(NULL, "[game]\nplugin = formula\n[rules]\nmoves = n + 1\n");
    GameLogic *logic = game_logic_new(game);
    Decider decider = {.factory = {numeration_of_base(2), UINT64_MAX / 2}};
    const Linear twice = linear_add((Linear){0}, 2, linear_variable(TRACK_OTHER), 0);
    const Logic *even = logic_exists(&logic->pool, tracks_from(TRACK_OTHER, 1),
                                     logic_equal(&logic->pool, linear_variable(0), twice));
    assert_int_equal(equations_examine(logic, &decider, (Description){even, false}).status,
                     EQUATIONS_ENDLESS);
    decider_free(&decider);
    game_logic_free(logic);
    close_game(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(play_must_end),
                                       cmocka_unit_test(one_changed_transition_is_refused),
                                       cmocka_unit_test(proved_patterns_are_true)};
    return RUN_TESTS(tests);
}
