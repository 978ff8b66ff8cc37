/* Seeks a strategy in closed form, and has it proved to be legal and winning from every won
 * position of the domain. As for formulas, the counterexamples to one guess improve the next. */
#pragma once

#include "pattern_search/formulas/formula_search.h"
#include "pattern_search/formulas/guess_strategy.h"

/* For a search that has proved its formula. `strategy` stays empty unless one is proved within
 * STRATEGY_BUDGET. The function fails only if the run is to end. */
bool strategy_search_run(FormulaSearch *formula, Strategy *strategy, Error *error);
