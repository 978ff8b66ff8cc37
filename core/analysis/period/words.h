/* Puts a period and its proof into words for the user. Each function appends to a text. */
#pragma once

#include "analysis/period/period.h"

/* States the period, as in "The Grundy values have period 34 from n = 55 on (proved)." */
void period_state(const Period *period, Text *text);

/* States the losses, as in "The first player loses for n = 2, 3, 17, 37 and n = 7, 11, 23, 27, 31
 * mod 34." Appends nothing if there is no period, or if it has a saltus. */
void period_state_losses(const Period *period, Text *text);

/* Tells the proof with the numbers that were checked, or why there is none. */
void period_argue(const Period *period, Text *text);

/* Names the proof or the obstacle in a few words, without a full stop. */
void period_reason(const Period *period, Text *text);
