/* Runs a rule at one position. */
#pragma once

#include "rules/members.h"

/* Delivers the results of one rule at the coordinates `from`. Returns false once the sink has seen
 * enough, or has been told of a fault. */
bool rule_run(RuleBook *book, Rule *rule, const uint64_t *from, size_t count, gamesolve_sink *out);

/* Does as rule_run for every rule in turn. */
bool rule_book_run(RuleBook *book, const uint64_t *from, gamesolve_sink *out);

/* Delivers the same results as rule_book_run in the same order, but long progressions of them go to
 * `put_segment`. */
bool rule_book_run_segments(RuleBook *book, const uint64_t *from, gamesolve_sink *out,
                            PutSegment *put_segment);
