/* Finds rules that parse, but may not say what their writer meant. */
#pragma once

#include "rules/rule.h"

/* Fails if the rule can be read in two ways. The message says how to write each meaning, and
 * `*column` is the place in the rule, counted from 1. */
bool rule_check_for_slips(const Rule *rule, size_t *column, Error *error);
