/* A strategy is learnt as a decision list. Each step takes an example that has no move yet, and
 * asks which expressions give one of its winning options. The result that wins at most examples
 * becomes the next rule, under a condition that keeps it from the examples where it does not win.
 */
#include "pattern_search/formulas/guess_strategy.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/tuning.h"
#include "pattern_search/formulas/condition.h"

#include <string.h>

enum {
    MOST_RULES = 20,
    SEEDS = 3,            /* the examples that one step starts from */
    OPTIONS_OF_SEED = 4,  /* the winning options of each that are tried */
    PROBES = 48,          /* the examples on which the expressions for one coordinate are ranked */
    KEPT_EXPRESSIONS = 5, /* for each coordinate */
    MOST_RESULTS = 128,   /* that are put together from those */
    LONGEST_CONDITION = 120,
};

void strategy_free(Strategy *strategy) {
    VEC_EACH (rule, strategy) {
        strings_free(&rule->result);
        memory_free(rule->condition);
    }
    VEC_FREE(strategy);
}

void strategy_write(const Strategy *strategy, const char *between, Text *text) {
    VEC_EACH (rule, strategy) {
        if (rule > strategy->at) text_add(text, between);
        if (rule->result.count > 1) text_add(text, "(");
        VEC_EACH (number, &rule->result)
            text_format(text, "%s%s", number > rule->result.at ? ", " : "", *number);
        if (rule->result.count > 1) text_add(text, ")");
        if (rule->condition) text_format(text, " if %s", rule->condition);
    }
}

void winning_moves_add_position(WinningMoves *wins, const uint64_t *variables) {
    examples_add(&wins->examples, variables, 1);
    VEC_PUSH(&wins->ends, wins->options.count);
}

void winning_moves_add_option(WinningMoves *wins, const uint64_t *option) {
    const size_t played = played_coordinates(wins->examples.domain);
    const size_t known = intern_count(&wins->moves);
    uint64_t key[1 + MOST_EXAMPLE_VARIABLES] = {wins->ends.count - 1};
    memcpy(key + 1, option, played * sizeof *key);
    if (intern_add(&wins->moves, key, 1 + played) != known) return;
    words_append(&wins->options, option, played);
    VEC_LAST(&wins->ends) = wins->options.count;
}

void winning_moves_free(WinningMoves *wins) {
    examples_free(&wins->examples);
    VEC_FREE(&wins->options);
    VEC_FREE(&wins->ends);
    intern_free(&wins->moves);
}

/* One coordinate of a result: sign * feature + offset, to which the coordinate's own value is added
 * if `is_relative`. The feature may be NULL. */
typedef struct {
    const Feature *feature;
    int64_t sign, offset;
    bool is_relative;
    double cost, score;
} MoveExpression;

typedef struct {
    MoveExpression coordinates[MOST_EXAMPLE_VARIABLES];
    double score;
} GuessedResult;

typedef struct {
    const WinningMoves *wins;
    Vocabulary vocabulary;
    size_t played;
    Words open;   /* the set of the examples that no rule applies to yet */
    Words probes; /* the indices of a few of them */
    GuessedResult best;
} StrategyGuess;

static int64_t expression_value_at(const StrategyGuess *guess, const MoveExpression *expression,
                                   size_t coordinate, size_t example) {
    return expression->offset +
           (expression->feature ? expression->sign * expression->feature->values[example] : 0) +
           (expression->is_relative ? example_at(&guess->wins->examples, example)[coordinate] : 0);
}

static void write_expression(const char *name, const MoveExpression *expression, Text *text) {
    if (expression->is_relative) {
        text_add(text, name);
        if (expression->feature) text_format(text, " - %s", expression->feature->left);
        text_add_offset(text, expression->offset);
    } else if (expression->feature) {
        feature_write(expression->feature, expression->sign, expression->offset, text);
    } else {
        text_add_integer(text, expression->offset);
    }
}

static size_t first_option_of(const WinningMoves *wins, size_t example) {
    return example ? wins->ends.at[example - 1] : 0;
}

/* The expressions that give one coordinate of a winning option of a seed. */
typedef struct {
    size_t seed, coordinate;
    const uint64_t *option;
    /* For each probe and each of its winning options that changes no other coordinates than the
     * seed's does: the probe and the value of this coordinate. */
    Intern values;
    MoveExpression best[KEPT_EXPRESSIONS]; /* in descending order of score */
    size_t count;
} ExpressionRanking;

static void list_probe_values(const StrategyGuess *guess, ExpressionRanking *ranking) {
    const WinningMoves *wins = guess->wins;
    const int64_t *seed = example_at(&wins->examples, ranking->seed);
    VEC_EACH (probe, &guess->probes) {
        const int64_t *from = example_at(&wins->examples, *probe);
        for (size_t i = first_option_of(wins, *probe); i < wins->ends.at[*probe];
             i += guess->played) {
            const uint64_t *option = wins->options.at + i;
            bool is_alike = true;
            for (size_t c = 0; c < guess->played; c++)
                is_alike &=
                    ranking->option[c] != (uint64_t)seed[c] || option[c] == (uint64_t)from[c];
            if (is_alike)
                intern_add(&ranking->values, (uint64_t[]){*probe, option[ranking->coordinate]}, 2);
        }
    }
}

/* Gives the expression the offset with which it fits the seed's option, and ranks it. */
static void rank(const StrategyGuess *guess, ExpressionRanking *ranking,
                 MoveExpression expression) {
    enum { LARGEST_OFFSET = 12 };
    const size_t coordinate = ranking->coordinate;
    const Feature *feature = expression.feature;
    expression.offset = (int64_t)ranking->option[coordinate] -
                        expression_value_at(guess, &expression, coordinate, ranking->seed);
    if (feature && magnitude(expression.offset) > LARGEST_OFFSET) return;
    size_t hits = 0;
    VEC_EACH (probe, &guess->probes) {
        const int64_t value = expression_value_at(guess, &expression, coordinate, *probe);
        hits += value >= 0 && intern_find(&ranking->values, (uint64_t[]){*probe, (uint64_t)value},
                                          2, &(InternId){0});
    }
    steps_add(MOVE_LOOK_UP_STEPS * guess->probes.count);
    expression.cost = 4 * expression.is_relative + (expression.offset ? 4 : 0);
    if (feature)
        expression.cost += feature->penalty + (double)strlen(feature->left) +
                           (feature->right ? 3 + (double)strlen(feature->right) : 0);
    expression.score = ((double)hits + 0.5) / (expression.cost + 60);
    if (ranking->count == KEPT_EXPRESSIONS &&
        expression.score <= ranking->best[ranking->count - 1].score)
        return;
    size_t place = ranking->count < KEPT_EXPRESSIONS ? ranking->count++ : KEPT_EXPRESSIONS - 1;
    for (; place && ranking->best[place - 1].score < expression.score; place--)
        ranking->best[place] = ranking->best[place - 1];
    ranking->best[place] = expression;
}

static void rank_expressions(const StrategyGuess *guess, ExpressionRanking *ranking) {
    const Examples *examples = &guess->wins->examples;
    if (ranking->option[ranking->coordinate] ==
        (uint64_t)example_at(examples, ranking->seed)[ranking->coordinate]) {
        ranking->best[ranking->count++] = (MoveExpression){.is_relative = true};
        return;
    }
    list_probe_values(guess, ranking);
    rank(guess, ranking, (MoveExpression){0});
    rank(guess, ranking, (MoveExpression){.is_relative = true});
    VEC_EACH (feature, &guess->vocabulary.features) {
        if (!(feature->uses & IN_MOVES)) continue;
        if (feature->kind != FEATURE_LINEAR || feature->variables != UINT32_C(1)
                                                                         << ranking->coordinate)
            rank(guess, ranking, (MoveExpression){.feature = feature, .sign = 1});
        if (feature->kind == FEATURE_REMAINDER) {
            rank(guess, ranking, (MoveExpression){feature, -1, .is_relative = true});
        } else if (feature->right) {
            rank(guess, ranking, (MoveExpression){.feature = feature, .sign = -1});
        }
    }
    intern_free(&ranking->values);
}

/* Returns the open examples at which a result is a winning move. */
static Words examples_won_by(const StrategyGuess *guess, const GuessedResult *result) {
    Words won = examples_none(&guess->wins->examples);
    for (size_t i = 0; i < examples_count(&guess->wins->examples); i++) {
        uint64_t key[1 + MOST_EXAMPLE_VARIABLES] = {i};
        if (!set_has(guess->open.at, i)) continue;
        for (size_t c = 0; c < guess->played; c++)
            key[1 + c] = (uint64_t)expression_value_at(guess, &result->coordinates[c], c, i);
        if (intern_find(&guess->wins->moves, key, 1 + guess->played, &(InternId){0}))
            bits_set(won.at, i);
        steps_add(MOVE_LOOK_UP_STEPS);
    }
    return won;
}

/* Tries the results that give this winning option of the seed. */
static void try_option(StrategyGuess *guess, size_t seed, const uint64_t *option) {
    ExpressionRanking rankings[MOST_EXAMPLE_VARIABLES];
    size_t results = 1;
    for (size_t c = 0; c < guess->played; c++) {
        rankings[c] = (ExpressionRanking){.seed = seed, .coordinate = c, .option = option};
        rank_expressions(guess, &rankings[c]);
        results *= rankings[c].count;
    }
    const size_t open = set_count_common(&guess->open, guess->open.at);
    for (size_t code = 0; code < results && code < MOST_RESULTS; code++) {
        GuessedResult result = {0};
        double cost = 100;
        for (size_t c = 0, rest = code; c < guess->played; rest /= rankings[c++].count) {
            result.coordinates[c] = rankings[c].best[rest % rankings[c].count];
            cost += result.coordinates[c].cost;
        }
        Words won = examples_won_by(guess, &result);
        const size_t count = set_count_common(&won, won.at);
        result.score = (double)count * (count == open ? 2 : 1) / cost;
        if (result.score > guess->best.score) guess->best = result;
        VEC_FREE(&won);
    }
}

static void choose_result(StrategyGuess *guess) {
    const WinningMoves *wins = guess->wins;
    const size_t open = set_count_common(&guess->open, guess->open.at);
    guess->probes.count = 0;
    guess->best.score = 0;
    for (size_t i = 0, seen = 0; i < examples_count(&wins->examples); i++)
        if (set_has(guess->open.at, i) && ++seen * PROBES / open > guess->probes.count)
            VEC_PUSH(&guess->probes, i);
    const size_t seeds = min_u64(SEEDS, guess->probes.count);
    for (size_t k = 0; k < seeds; k++) {
        const size_t seed =
            guess->probes.at[guess->probes.count - 1 - k * guess->probes.count / seeds];
        const size_t first = first_option_of(wins, seed);
        const size_t count = (wins->ends.at[seed] - first) / guess->played;
        const size_t tried = min_u64(OPTIONS_OF_SEED, count);
        for (size_t i = 0; i < tried; i++) {
            const size_t option = i * (count - 1) / max_u64(tried - 1, 1);
            try_option(guess, seed, wins->options.at + first + option * guess->played);
        }
    }
}

/* Adds the best result as a rule. Its condition covers all the examples that it wins if that can be
 * said briefly, and otherwise a part of them. */
static bool add_rule(StrategyGuess *guess, Strategy *strategy) {
    Words won = examples_won_by(guess, &guess->best);
    Words barred = examples_none(&guess->wins->examples);
    Text condition = {0};
    for (size_t i = 0; i < won.count; i++) barred.at[i] = guess->open.at[i] & ~won.at[i];
    const bool is_added =
        !bits_words_in_use(&barred) ||
        condition_learn(&guess->vocabulary, &won, &barred, LONGEST_CONDITION, &condition) ||
        condition_learn_part(&guess->vocabulary, &won, &barred, &condition);
    StrategyRule rule = {.condition = condition.at};
    for (size_t c = 0; c < guess->played; c++) {
        Text number = {0};
        write_expression(guess->wins->examples.domain->names[c], &guess->best.coordinates[c],
                         &number);
        VEC_PUSH(&rule.result, number.at);
    }
    VEC_PUSH(strategy, rule);
    for (size_t i = 0; i < won.count; i++) guess->open.at[i] &= ~won.at[i];
    VEC_FREE(&won);
    VEC_FREE(&barred);
    return is_added;
}

bool guess_strategy(const WinningMoves *wins, const char *formula, Strategy *strategy) {
    StrategyGuess guess = {.wins = wins,
                           .vocabulary =
                               vocabulary_new(&wins->examples, IN_TESTS | IN_MOVES, formula),
                           .played = played_coordinates(wins->examples.domain),
                           .open = examples_all(&wins->examples)};
    bool is_found = true;
    while (is_found && bits_words_in_use(&guess.open)) {
        is_found = strategy->count < MOST_RULES && !budget_is_spent();
        if (is_found) choose_result(&guess);
        is_found = is_found && guess.best.score > 0 && add_rule(&guess, strategy);
    }
    vocabulary_free(&guess.vocabulary);
    VEC_FREE(&guess.open);
    VEC_FREE(&guess.probes);
    return is_found;
}
