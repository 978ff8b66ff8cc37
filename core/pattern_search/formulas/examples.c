#include "pattern_search/formulas/examples.h"

#include "base/bits.h"

void hints_free(Hints *hints) {
    VEC_FREE(&hints->constants);
    VEC_FREE(&hints->moduli);
}

Examples examples_start(const Domain *domain, const Hints *hints) {
    return (Examples){
        .domain = domain, .hints = hints, .width = domain->count + hints->remainder.is_used};
}

void examples_free(Examples *examples) {
    VEC_FREE(&examples->numbers);
    VEC_FREE(&examples->labels);
    VEC_FREE(&examples->listable);
}

bool hints_allow_listing(const Hints *hints, const uint64_t *variables) {
    for (size_t i = 0; i < hints->box.dimensions; i++)
        if (variables[i] > hints->listable[i]) return false;
    return true;
}

void examples_add(Examples *examples, const uint64_t *variables, Value label) {
    const Remainder *remainder = &examples->hints->remainder;
    for (size_t i = 0; i < examples->domain->count; i++)
        VEC_PUSH(&examples->numbers, (int64_t)variables[i]);
    if (remainder->is_used)
        VEC_PUSH(&examples->numbers,
                 (int64_t)remainder_at(remainder, (Component){variables, examples->domain->count}));
    VEC_PUSH(&examples->labels, label);
    words_pad(&examples->listable, examples_words(examples));
    if (hints_allow_listing(examples->hints, variables))
        bits_set(examples->listable.at, examples_count(examples) - 1);
}

Words examples_none(const Examples *examples) {
    Words set = {0};
    words_pad(&set, examples_words(examples));
    return set;
}

Words examples_all(const Examples *examples) {
    Words set = examples_none(examples);
    for (size_t i = 0; i < examples_count(examples); i++) bits_set(set.at, i);
    return set;
}

size_t set_count_common(const Words *set, const uint64_t *other) {
    size_t count = 0;
    for (size_t i = 0; i < set->count; i++)
        count += (size_t)__builtin_popcountll(set->at[i] & other[i]);
    return count;
}
