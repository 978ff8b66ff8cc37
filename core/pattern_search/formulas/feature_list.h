/* A list of features that is being made, for the files that add the several families. */
#pragma once

#include "base/intern.h"
#include "pattern_search/formulas/features.h"

typedef struct {
    const Examples *examples;
    unsigned uses;
    const char *formula; /* as for vocabulary_new */
    Features features;
    Intern seen; /* the hash of each feature's values, with its uses */
    /* The variables as features, in their order. They are here even if they agree everywhere. */
    Features variables;
} FeatureList;

/* Returns an array for a feature's values. */
int64_t *feature_list_new_values(const FeatureList *list);

/* Takes over the feature, and keeps it if it is new and has one of the list's uses. */
void feature_list_add(FeatureList *list, Feature feature);

void feature_free(Feature *feature);
