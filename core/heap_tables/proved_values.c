#include "heap_tables/proved_values.h"

#include <assert.h>

uint64_t proved_start(const ProvedValues *proved) {
    const Periodicity periodicity = proved->periodicity;
    return periodicity.period ? periodicity.preperiod + periodicity.period : proved->law.from;
}

Value proved_value(const ProvedValues *proved, uint64_t heap) {
    const Periodicity periodicity = proved->periodicity;
    if (heap < proved_start(proved)) return table_value(proved->table, heap);
    if (!periodicity.period) return exponent_law_value(proved->law, heap);
    const uint64_t past = heap - periodicity.preperiod;
    return value_raised(
        table_value(proved->table, periodicity.preperiod + past % periodicity.period),
        past / periodicity.period * periodicity.saltus);
}

void proved_read(const void *proved, uint64_t first, size_t count, Value *values) {
    const Periodicity periodicity = ((const ProvedValues *)proved)->periodicity;
    const uint64_t period = periodicity.period;
    for (size_t i = 0; i < count; i++)
        values[i] = period && i >= period && first + i - period >= periodicity.preperiod
                        ? value_raised(values[i - period], periodicity.saltus)
                        : proved_value(proved, first + i);
}

bool proved_visit(const ProvedValues *proved, uint64_t first, uint64_t end, ProgressionVisit *visit,
                  void *context, Error *error) {
    const uint64_t period = proved->periodicity.period;
    if (first < proved_start(proved))
        return FAIL(error, ERROR_DECLINED, "the first heaps lie in no progression");
    if (!period) return exponent_law_visit(proved->law, first, end, visit, context, error);
    for (uint64_t heap = first; heap < end && heap - first < period; heap++) {
        const Value value = proved_value(proved, heap);
        const Progression heaps = {heap, period, (end - 1 - heap) / period + 1, value,
                                   value_is_number(value) ? proved->periodicity.saltus : 0};
        if (!visit(context, heaps, error)) return false;
    }
    return true;
}

/* Tallies the heaps that lie before the progressions, and returns the first heap after those. */
static uint64_t tally_early_heaps(const ProvedValues *proved, uint64_t first, uint64_t end,
                                  Tally *tally) {
    const uint64_t start = max_u64(first, proved_start(proved));
    table_tally(proved->table, first, min_u64(start, end), tally);
    return start;
}

typedef struct {
    Totals *totals;
    Scoring scoring;
} TotalsVisit;

static bool total_progression(void *context, Progression heaps, Error *error) {
    const TotalsVisit *visit = context;
    Totals *totals = visit->totals;
    (void)error;
    totals_add(totals, visit->scoring, heaps.value, heaps.count);
    if (!heaps.rise) return true;
    totals->value_sum += (Unsigned128)heaps.count * (heaps.count - 1) / 2 * heaps.rise;
    totals->largest_value =
        max_u64(totals->largest_value, heaps.value + (heaps.count - 1) * heaps.rise);
    return true;
}

void proved_totals(const ProvedValues *proved, Scoring scoring, uint64_t first, uint64_t end,
                   Totals *totals) {
    Tally early = {0};
    const uint64_t start = tally_early_heaps(proved, first, end, &early);
    totals_add_tally(totals, scoring, &early);
    VEC_FREE(&early.numbers);
    proved_visit(proved, start, end, total_progression, &(TotalsVisit){totals, scoring},
                 &(Error){0});
}

static bool tally_progression(void *tally, Progression heaps, Error *error) {
    (void)error;
    if (!heaps.rise) tally_add(tally, heaps.value, heaps.count);
    for (uint64_t i = heaps.count; heaps.rise && i-- > 0;)
        tally_add(tally, heaps.value + i * heaps.rise, 1);
    return true;
}

bool proved_tally(const ProvedValues *proved, uint64_t first, uint64_t end, Tally *tally,
                  Error *error) {
    const Periodicity periodicity = proved->periodicity;
    const double values =
        periodicity.saltus ? (double)end / (double)periodicity.period * (double)periodicity.saltus
                           : 0;
    return memory_require(2 * values * sizeof(uint64_t), "a count of each Grundy value", error) &&
           proved_visit(proved, tally_early_heaps(proved, first, end, tally), end,
                        tally_progression, tally, error);
}

bool proved_find(const ProvedValues *proved, Value value, uint64_t most, uint64_t *heap) {
    const Periodicity periodicity = proved->periodicity;
    assert(periodicity.saltus != 0);
    bool found = false;
    for (uint64_t base = periodicity.preperiod; base < periodicity.preperiod + periodicity.period;
         base++) {
        const Value low = table_value(proved->table, base);
        if (base > most || low > value || (value - low) % periodicity.saltus) continue;
        const uint64_t periods = (value - low) / periodicity.saltus;
        if (periods > (most - base) / periodicity.period) continue;
        const uint64_t candidate = base + periods * periodicity.period;
        if (!found || candidate > *heap) *heap = candidate;
        found = true;
    }
    return found;
}

/* The XOR of two values is at least their difference, and the values stay within a fixed distance
 * of a line of slope saltus / period. */
uint64_t proved_widest_gap(const ProvedValues *proved, Value sum) {
    const Periodicity periodicity = proved->periodicity;
    assert(periodicity.saltus != 0);
    Signed128 lowest = 0;
    Signed128 highest = 0;
    for (uint64_t heap = 0; heap < periodicity.preperiod + periodicity.period; heap++) {
        const Value value = table_value(proved->table, heap);
        if (!value_is_number(value)) continue;
        const Signed128 above =
            (Signed128)value * periodicity.period - (Signed128)heap * periodicity.saltus;
        lowest = above < lowest ? above : lowest;
        highest = above > highest ? above : highest;
    }
    const Signed128 gap =
        ((Signed128)sum * periodicity.period + highest - lowest) / periodicity.saltus + 1;
    return gap < UINT64_MAX ? (uint64_t)gap : UINT64_MAX;
}
