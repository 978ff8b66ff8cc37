/* Puts a finding into words for the user. Each function appends to a text. */
#pragma once

#include "analysis/pattern/finding.h"

/* The names are in the order of FindingStatus and PatternKind. */
extern const char *const FINDING_STATUS_NAMES[];
extern const char *const PATTERN_KIND_NAMES[];

/* States the finding, as in "The Grundy value is the exponent of 2 in n (proved)." */
void finding_state(PatternFinding *finding, Text *text);

/* Tells the proof, or why there is none. */
void finding_argue(PatternFinding *finding, Text *text);

/* Names the proof or the obstacle in a few words, without a full stop. */
void finding_reason(PatternFinding *finding, Text *text);

/* Appends clauses to that reason, on which positions the finding is about and which were checked.
 */
void finding_add_limits(const PatternFinding *finding, Text *text);

void finding_add_counterexample(const PatternFinding *finding, Text *text);

/* For a game whose period is not proved, makes a short search for another pattern. If one is
 * proved, appends a sentence and adds the proof to `proofs`, which may be NULL. Fails only if the
 * whole run must end. */
bool state_proved_pattern(Solver *solver, Measure of, Text *text, Strings *proofs, Error *error);
