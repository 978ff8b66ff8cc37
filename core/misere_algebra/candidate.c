#include "misere_algebra/candidate.h"

Candidate candidate_trivial(void) {
    return (Candidate){
        .order = 1, .table = NEW(Element), .losing = NEW(bool), .origins = NEW(Origin)};
}

void candidate_free(Candidate *candidate) {
    memory_free(candidate->table);
    memory_free(candidate->losing);
    memory_free(candidate->origins);
    VEC_FREE(&candidate->values);
    *candidate = (Candidate){0};
}

Element candidate_value(const Candidate *candidate, const Words *sum) {
    Element value = 0;
    VEC_EACH (heap, sum) value = candidate_row(candidate, candidate->values.at[*heap])[value];
    return value;
}

void candidate_least_sum(const Candidate *candidate, Element x, Words *sum) {
    sum->count = 0;
    for (uint32_t at = x; at; at = candidate->origins[at].before)
        VEC_PUSH(sum, candidate->origins[at].heap);
    words_sort(sum);
}

bool sum_precedes(const Words *left, const Words *right) {
    for (size_t i = 1; i <= left->count && i <= right->count; i++)
        if (left->at[left->count - i] != right->at[right->count - i])
            return left->at[left->count - i] < right->at[right->count - i];
    return left->count < right->count;
}
