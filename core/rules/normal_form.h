/* Normalisation, so that the spelling of a rule decides neither its speed nor its proof.
 *
 * Some rewrites keep every value and every fault, and are made in the rule itself: `k & 1` becomes
 * `k % 2`, and a shift becomes a product or a quotient. Others keep the moves, but could change
 * where a formula faults, so they make a second rule that is only reasoned about. That is the
 * normal form:
 *
 * - A rule that names the heap that is left, `k for k in 0..n - 1`, names the take instead.
 * - A condition or an `upto` that excludes no legal move, such as `if n > 0`, is dropped.
 * - Conditions that only bound the member of a range become the ends of that range. */
#pragma once

#include "rules/rule.h"

/* Normalises all rules of a book, before they are compiled. */
void rule_book_normalise(RuleBook *book);
