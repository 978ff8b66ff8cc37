/* Guesses a formula from examples. No answer rests on the guess. */
#pragma once

#include "pattern_search/formulas/examples.h"

/* Appends a claim that gives `grundy`, or else `wins`, at every example. Returns false if no short
 * one is found. */
bool guess_formula(const Examples *examples, bool of_values, Text *formula);
