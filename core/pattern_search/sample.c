#include "pattern_search/sample.h"

void sample_set(Sample *sample, const Span *span, const Words *terms) {
    Span all = {.dimensions = span->dimensions};
    for (size_t i = 0; i < all.dimensions; i++)
        sample->extents[i] = (all.high[i] = span->high[i]) + 1;
    uint64_t at[MAX_COORDINATES] = {0};
    size_t next = 0;
    sample->cells.count = 0;
    do {
        bool is_position = true;
        for (size_t i = 0; i < all.dimensions; i++) is_position &= at[i] >= span->low[i];
        VEC_PUSH(&sample->cells, is_position ? terms->at[next++] : VALUE_NONE);
    } while (span_next(&all, at));
}

bool sample_fill(Sample *sample, SampleSource source, const uint64_t *corner, Error *error) {
    Span span = {.dimensions = sample->coordinates, .is_range = true};
    for (size_t i = 0; i < span.dimensions; i++) {
        span.low[i] = sample->game->traits.smallest;
        span.high[i] = corner[i];
        if (span.low[i] > span.high[i]) return true;
    }
    Words terms = {0};
    const bool is_whole = source.solve(sample->game, &span, sample->of_values, &terms, error);
    const bool has_more_heaps =
        span.dimensions == 1 && terms.count && span.low[0] + terms.count > sample->cells.count;
    if (has_more_heaps) span.high[0] = span.low[0] + terms.count - 1;
    if (is_whole || has_more_heaps) sample_set(sample, &span, &terms);
    VEC_FREE(&terms);
    return is_whole;
}

Span sample_span(const Sample *sample) {
    Span span = {.dimensions = sample->cells.count ? sample->coordinates : 0};
    for (size_t i = 0; i < span.dimensions; i++) {
        span.high[i] = sample->extents[i] - 1;
        span.low[i] = min_u64(sample->game->traits.smallest, span.high[i]);
    }
    return span;
}

void sample_free(Sample *sample) {
    VEC_FREE(&sample->cells);
    *sample = (Sample){
        .game = sample->game, .coordinates = sample->coordinates, .of_values = sample->of_values};
}
