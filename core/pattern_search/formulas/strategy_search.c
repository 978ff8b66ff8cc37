#include "pattern_search/formulas/strategy_search.h"

#include "base/switches.h"
#include "base/tuning.h"
#include "base/watch.h"
#include "game/moves.h"
#include "pattern_search/answers.h"

#include <string.h>

enum { LARGE_EXAMPLES = 256, MOST_GUESSES = 12, ADDED_EXAMPLES = 16, LARGEST_EXAMPLE = 1 << 12 };

typedef struct {
    const Domain *domain;
    GameLogic *logic;
    FoundPattern *pattern;
    const Logic *lost;
    const Automaton *losses;
    Intern looked_up; /* the positions whose outcomes have been read from `losses` */
    VEC(bool) is_lost;
    WinningMoves wins;
    Intern added; /* the positions that have been offered as examples */
} StrategySearch;

static bool is_lost(StrategySearch *search, Component position) {
    const InternId id = intern_add(&search->looked_up, position.words, position.length);
    steps_add(MOVE_LOOK_UP_STEPS);
    if (id == search->is_lost.count) {
        const Assignment tuple = assignment_in(search->logic, position);
        VEC_PUSH(&search->is_lost, automaton_allows(search->losses, &tuple));
        steps_add(AUTOMATON_READ_STEPS);
    }
    return search->is_lost.at[id];
}

/* Adds a position to the examples if it is new, is won, and is not over. */
static bool add_example(StrategySearch *search, const uint64_t *variables, Error *error) {
    Game *game = search->domain->game;
    const Component from = {variables, search->domain->count};
    const size_t known = intern_count(&search->added);
    Positions options = {0};
    bool is_terminal = false;
    if (intern_add(&search->added, from.words, from.length) != known ||
        !domain_has(search->domain, variables) || is_lost(search, from))
        return true;
    const bool listed = game_is_terminal(game, from, &is_terminal, error) &&
                        (is_terminal || game_options(game, from, &options, error));
    if (listed && positions_count(&options)) winning_moves_add_position(&search->wins, variables);
    for (size_t i = 0; listed && i < positions_count(&options); i++) {
        const Component option = position_first(positions_at(&options, i));
        if (option.length && is_lost(search, option))
            winning_moves_add_option(&search->wins, option.words);
    }
    positions_free(&options);
    return listed && budget_lasts(error);
}

/* The examples are the small positions, and a sample of the others in a box. */
static bool add_first_examples(StrategySearch *search, const Hints *hints, Error *error) {
    const Span *box = &hints->box;
    const uint64_t cells = (uint64_t)span_count(box);
    uint64_t at[MAX_COORDINATES];
    bool going = true;
    memcpy(at, box->low, sizeof at);
    do {
        if (hints_allow_listing(hints, at) ||
            hash_words(at, box->dimensions) % cells < LARGE_EXAMPLES)
            going = add_example(search, at, error);
    } while (going && span_next(box, at));
    return going;
}

/* Translates a formula of the strategy: as a condition, or as the number on the track `result`. */
static const Logic *translate_text(StrategySearch *search, const char *text, const Linear *result) {
    Translator translator = game_logic_translator(search->logic, TRACK_VALUE);
    Claim claim;
    const Logic *statement = NULL;
    translator.reads_digit_counts = true;
    if (claim_parse(&claim, search->domain, text, &(Error){0}))
        statement = result ? translate_relation(&translator, *result, IS_EQUAL_TO, claim.tree)
                           : translate_truth(&translator, claim.tree);
    claim_free(&claim);
    translator_free(&translator);
    return translator.obstacle ? NULL : statement;
}

/* Holds where the rule's result is an option that is lost. Returns NULL if it cannot be stated. */
static const Logic *rule_wins(StrategySearch *search, const StrategyRule *rule) {
    GameLogic *logic = search->logic;
    const Logic *is_result = logic_constant(&logic->pool, true);
    uint32_t changed = 0;
    for (size_t c = 0; c < rule->result.count; c++) {
        const Linear option = linear_variable(TRACK_OPTION + c);
        if (string_equal(rule->result.at[c], search->domain->names[c])) continue;
        const Logic *own = translate_text(search, rule->result.at[c], &option);
        if (!own) return NULL;
        is_result = logic_and(&logic->pool, is_result, own);
        changed |= UINT32_C(1) << c;
    }
    return game_logic_reaches_by(logic, changed, is_result, search->lost);
}

/* Holds at the won positions where the strategy makes no winning move. */
static const Logic *strategy_failures(StrategySearch *search, const Strategy *strategy) {
    GameLogic *logic = search->logic;
    LogicPool *pool = &logic->pool;
    const Logic *open = logic->region ? logic->region : domain_logic(search->domain, logic);
    const Logic *failures = logic_constant(pool, false);
    open = logic_but_not(pool, logic_but_not(pool, open, search->lost), logic->is_over);
    VEC_EACH (rule, strategy) {
        const Logic *applies = rule->condition ? translate_text(search, rule->condition, NULL)
                                               : logic_constant(pool, true);
        const Logic *wins = rule_wins(search, rule);
        if (!applies || !wins) return NULL;
        failures =
            logic_or(pool, failures, logic_but_not(pool, logic_and(pool, open, applies), wins));
        open = logic_but_not(pool, open, applies);
    }
    return logic_or(pool, failures, open);
}

/* Adds failures as examples: for each variable in turn, the least one past a rising threshold. */
static bool add_counterexamples(StrategySearch *search, const Automaton *failures, Error *error) {
    const size_t count = search->domain->count;
    bool going = true;
    for (size_t axis = 0; axis < count; axis++) {
        uint64_t from = 0;
        for (size_t found = 0; going && found < ADDED_EXAMPLES; found++) {
            Assignment tuple = {0};
            uint64_t variables[MAX_COORDINATES];
            if (!automaton_next(failures, &tuple, TRACK_POSITION + axis, from)) break;
            bool is_small = true;
            for (size_t v = 0; v < count; v++) {
                if (v != axis) automaton_next(failures, &tuple, TRACK_POSITION + v, 0);
                variables[v] = (uint64_t)tuple.of[TRACK_POSITION + v];
                is_small &= tuple.of[TRACK_POSITION + v] <= LARGEST_EXAMPLE;
            }
            if (!is_small) break;
            going = add_example(search, variables, error);
            from = variables[axis] + 1 + variables[axis] * found / ADDED_EXAMPLES / 4;
        }
    }
    return going;
}

static void trace_guess(const Strategy *strategy) {
    Text text = {0};
    strategy_write(strategy, "; ", &text);
    switches_trace_if_on("the next guess is", text_string(&text));
    VEC_FREE(&text);
}

static bool guess_and_prove(StrategySearch *search, const char *formula, Strategy *strategy,
                            bool *is_proved, Error *error) {
    for (size_t guesses = 0, known = 0; guesses < MOST_GUESSES; guesses++) {
        if (known == examples_count(&search->wins.examples)) return true;
        known = examples_count(&search->wins.examples);
        strategy_free(strategy);
        if (!watch_check((Progress){"strategies", guesses, 0}, error)) return false;
        if (!guess_strategy(&search->wins, formula, strategy)) return true;
        trace_guess(strategy);
        const Logic *statement = strategy_failures(search, strategy);
        const Automaton *failures =
            statement ? pattern_automaton(search->pattern, statement, error) : NULL;
        if (!failures) return !statement;
        *is_proved = automaton_is_empty(failures);
        if (*is_proved) return true;
        if (!add_counterexamples(search, failures, error)) return false;
    }
    return true;
}

bool strategy_search_run(FormulaSearch *formula, Strategy *strategy, Error *error) {
    PatternProof *proof = formula->proof;
    GameLogic *logic = pattern_proof_logic(proof);
    if (!domain_is_whole(proof->domain) || logic->obstacle || logic->most_parts != 1) return true;
    formula->hints.remainder = logic->remainder;
    StrategySearch search = {.domain = proof->domain,
                             .logic = logic,
                             .pattern = proof->pattern,
                             .lost = description_losses(logic, proof->pattern->description),
                             .wins.examples = examples_start(proof->domain, &formula->hints)};
    bool is_proved = false;
    const Budget budget = budget_open(STRATEGY_BUDGET);
    search.losses = pattern_automaton(search.pattern, search.lost, error);
    const bool ended =
        search.losses && add_first_examples(&search, &formula->hints, error) &&
        guess_and_prove(&search, text_string(&formula->formula), strategy, &is_proved, error);
    budget_close(budget);
    if (!is_proved) strategy_free(strategy);
    intern_free(&search.looked_up);
    intern_free(&search.added);
    VEC_FREE(&search.is_lost);
    winning_moves_free(&search.wins);
    return ended || error->kind == ERROR_SIZE || error->kind == ERROR_DECLINED ||
           error->kind == ERROR_BUDGET;
}
