/* The features of linear arithmetic. */
#pragma once

#include "pattern_search/formulas/feature_list.h"

/* Sets the list's variables, and adds small linear forms, min, max and abs, and the remainders and
 * quotients of those. */
void add_linear_features(FeatureList *list);
