#include "tables/fillers.h"

#include "base/switches.h"

extern const Filler interval_filler, outcome_filler, thin_set_filler, subtract_filler,
    all_but_filler, divisor_filler, window_filler, code_filler, break_filler, turn_filler,
    dense_filler;

/* In the order of preference. */
static const Filler *const FILLERS[] = {
    &interval_filler, &outcome_filler, &thin_set_filler, &subtract_filler,
    &all_but_filler,  &divisor_filler, &window_filler,   &code_filler,
    &break_filler,    &turn_filler,    &dense_filler,
};

/* The fillers of shapes know only the values and outcomes of heaps. */
static bool suits(const Filler *filler, Fill *fill) {
    return !filler->suits || (fill->box.coordinates == 1 && fill->content != TABLE_REMOTENESS &&
                              filler->suits(fill, fill->content));
}

static const Filler *first_with(SwitchState state, Fill *fill, size_t first) {
    for (size_t i = first; i < COUNT_OF(FILLERS); i++) {
        const Filler *filler = FILLERS[i];
        if (filler && switch_state(filler->name) == state && suits(filler, fill)) return filler;
    }
    return NULL;
}

const Filler *filler_choose(Fill *fill, const Filler *after) {
    size_t first = 0;
    while (after && FILLERS[first++] != after) continue;
    const Filler *filler = first_with(SWITCH_FORCED, fill, first);
    if (!filler) filler = first_with(SWITCH_UNSET, fill, first);
    if (!filler) filler = &dense_filler;
    switches_trace_if_on("a table goes to the filler", filler->name);
    return filler;
}

bool filler_exists(const char *name) {
    for (size_t i = 0; i < COUNT_OF(FILLERS); i++)
        if (string_equal(FILLERS[i]->name, name)) return true;
    return false;
}
