#include "engines/runs.h"

#include <assert.h>

bool range_visit_runs(const RangeQuery *range, RunReader *read, void *state, Error *error) {
    const Span *span = range->span;
    const Component first = {range->next, span->dimensions};
    uint64_t *last = &range->next[span->dimensions - 1];
    Value values[LONGEST_RUN];
    do {
        size_t count = min_u64(LONGEST_RUN - 1, span->high[span->dimensions - 1] - *last) + 1;
        if (!read(state, first, &count, values, error) ||
            !range->visit_run(range->context, (ValueRun){first, values, count}, error))
            return false;
        assert(count > 0);
        *last += count - 1;
    } while (span_next(span, range->next));
    return true;
}
