/* The features beyond linear arithmetic. */
#pragma once

#include "pattern_search/formulas/feature_list.h"

/* Adds nim sums, functions of one number's digits, named sets, and those Beatty sequences that the
 * lost examples lie along. The list must have its variables. */
void add_special_features(FeatureList *list);
