/* The reference for values: a memoised depth-first search, in which the value of a component is the
 * mex of its options' values. It uses nothing but the plugin's moves and the rules in value.h. */
#pragma once

#include "engines/bound.h"
#include "game/value.h"

typedef struct ValueMemo ValueMemo;

/* The memo borrows the game. Most callers want NO_BOUND. */
ValueMemo *value_memo_new(Game *game, Bound bound);

/* Accepts NULL. */
void value_memo_free(ValueMemo *memo);

/* Gives the value of a component under game_scoring, or VALUE_NONE if a cycle or the bound can be
 * reached. A move that finishes the game can decide the value before that. Where values do not add,
 * the function declines at a move that splits. At the end of a budget, what is solved is kept. */
bool value_memo_get(ValueMemo *memo, Component component, Value *value, Error *error);

/* Whether no wider bound could change the value that was given last. */
bool value_memo_is_certain(const ValueMemo *memo);

/* Whether a move has led past the bound. Until then, the bound may be widened. */
bool value_memo_met_bound(const ValueMemo *memo);
void value_memo_widen(ValueMemo *memo, Bound bound);
