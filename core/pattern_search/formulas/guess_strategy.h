/* Guesses a strategy from the winning moves of some won positions. Nothing rests on the guess. */
#pragma once

#include "base/intern.h"
#include "pattern_search/formulas/examples.h"

/* One rule of a strategy, as formulas. */
typedef struct {
    Strings result;  /* for each coordinate that is no parameter */
    char *condition; /* NULL if the rule always applies */
} StrategyRule;

/* The first rule whose condition holds is played. */
typedef VEC(StrategyRule) Strategy;

void strategy_free(Strategy *strategy);

/* Appends the rules as `RESULT if CONDITION`, with `between` between them. */
void strategy_write(const Strategy *strategy, const char *between, Text *text);

/* Won positions with their winning moves. Start `examples`, and zero the rest. */
typedef struct {
    Examples examples;
    Words options; /* the coordinates of the winning options of each example in turn */
    Words ends;    /* for each example, where its options end */
    Intern moves;  /* each move, as its example and then the coordinates of its option */
} WinningMoves;

/* The coordinates that a move can change. */
static inline size_t played_coordinates(const Domain *domain) {
    return domain->count - domain->parameters;
}

/* Adds a position, and then the options that win there. */
void winning_moves_add_position(WinningMoves *wins, const uint64_t *variables);
void winning_moves_add_option(WinningMoves *wins, const uint64_t *option);
void winning_moves_free(WinningMoves *wins);

/* Appends rules that make a winning move at every example. `formula` is the game's formula. Returns
 * false if no short strategy is found. */
bool guess_strategy(const WinningMoves *wins, const char *formula, Strategy *strategy);
