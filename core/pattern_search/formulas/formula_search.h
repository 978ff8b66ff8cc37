/* Seeks a short formula for the answers in a domain, and has it proved.
 *
 * This is counterexample-guided synthesis. A formula is guessed from a few hundred examples and
 * tested on a table, whose counterexamples join the examples. One that fits the table goes to the
 * automata. If they refute it, the next round has a larger table. A formula that they cannot decide
 * is kept only if it also fits a table that it was not learnt from. */
#pragma once

#include "pattern_search/formulas/hints.h"
#include "pattern_search/pattern_proof.h"

/* Set the first three members, and zero the rest. */
typedef struct {
    /* If it has a pattern, formulas are compared with that, and only a proved one is kept. */
    PatternProof *proof;
    bool of_values;
    TableSource source;

    Text formula; /* a claim, or empty if none is found */
    bool is_proved;
    Span checked; /* the largest box that the formula was tested on */
    Hints hints;
} FormulaSearch;

/* Keeps to FORMULA_BUDGET. It fails only if the run is to end, or an enclosing budget is spent. */
bool formula_search_run(FormulaSearch *search, Error *error);

/* Compares a formula that is only observed with a pattern that has since been proved, and drops it
 * unless they agree. */
bool formula_search_confirm(FormulaSearch *search, Error *error);

void formula_search_free(FormulaSearch *search);
