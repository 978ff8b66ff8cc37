/* A finding, as one would write it. Each function appends whole sentences or lines. */
#pragma once

#include "analysis/pattern/finding.h"

/* In the order of the enums. */
extern const char *const FINDING_STATUS_NAMES[];
extern const char *const PATTERN_KIND_NAMES[];

/* "The Grundy value is the exponent of 2 in n (proved)." */
void finding_state(PatternFinding *finding, Text *text);

/* What was checked, or why there is no proof. */
void finding_argue(PatternFinding *finding, Text *text);

/* The same in a few words, without a full stop. */
void finding_reason(PatternFinding *finding, Text *text);

/* Appends clauses to that reason, on which positions the finding is about and which were checked.
 */
void finding_add_limits(const PatternFinding *finding, Text *text);

void finding_add_counterexample(const PatternFinding *finding, Text *text);

/* For a game whose period is not proved: appends a sentence if some other pattern is, after a short
 * search, and adds its proof to `proofs`, which may be NULL. It fails only if the run is to end. */
bool state_proved_pattern(Solver *solver, Measure of, Text *text, Strings *proofs, Error *error);
