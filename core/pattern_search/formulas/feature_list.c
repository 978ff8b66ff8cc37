#include "pattern_search/formulas/feature_list.h"

#include "base/budget.h"
#include "base/tuning.h"

int64_t *feature_list_new_values(const FeatureList *list) {
    return NEW_ARRAY(int64_t, examples_count(list->examples));
}

void feature_free(Feature *feature) {
    memory_free(feature->left);
    memory_free(feature->right);
    memory_free(feature->values);
}

void feature_list_add(FeatureList *list, Feature feature) {
    const size_t count = examples_count(list->examples);
    const size_t known = intern_count(&list->seen);
    feature.uses &= list->uses;
    const uint64_t key[] = {hash_words((const uint64_t *)feature.values, count), feature.uses};
    steps_add(FEATURE_VALUE_STEPS * count);
    if (feature.uses && intern_add(&list->seen, key, COUNT_OF(key)) == known) {
        VEC_PUSH(&list->features, feature);
    } else {
        feature_free(&feature);
    }
}
