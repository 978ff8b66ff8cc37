#include "heap_tables/reading.h"

#include "heap_tables/planning.h"

/* Grows the table until a heap is known. A table that is read in order may drop the heaps that this
 * one cannot reach. */
static bool reach(HeapTable *heaps, uint64_t heap, Error *error) {
    if (heap_table_covers(heaps, heap)) return true;
    if (heap < heaps->first_kept) heap_table_restart(heaps);
    if (!heap_table_expect(heaps, heap, error)) return false;
    while (!heap_table_is_settled(heaps, heap)) {
        heap_table_forget_before(heaps, heap);
        /* A proof pays only while most of the table is still to come. */
        if (!heap_table_advance(heaps, heaps->goal, heaps->goal / 4, error)) return false;
    }
    return heap_table_covers(heaps, heap) ||
           FAIL(error, ERROR_DECLINED, "the moves do not allow a table of heaps");
}

bool heap_table_value(HeapTable *heaps, uint64_t heap, Value *value, Error *error) {
    if (!reach(heaps, heap, error)) return false;
    const ProvedValues proved = heap_table_proved_values(heaps);
    *value = heap < table_end(heaps->table) ? table_value(heaps->table, heap)
                                            : proved_value(&proved, heap);
    return true;
}

bool heap_table_read(HeapTable *heaps, uint64_t first, size_t *count, Value *values, Error *error) {
    if (!reach(heaps, first, error)) return false;
    const uint64_t held = minus_or_zero(table_end(heaps->table), first);
    if (heap_table_is_proved(heaps) && *count > held) {
        const ProvedValues proved = heap_table_proved_values(heaps);
        proved_read(&proved, first, *count, values);
    } else {
        *count = min_u64(*count, held);
        table_read(heaps->table, first, *count, values);
    }
    return true;
}

/* Tallies heaps from the table, and moves `*first` past them, until `end` or until a theorem gives
 * the rest. */
static bool tally_table(HeapTable *heaps, uint64_t *first, uint64_t end, Tally *tally,
                        Error *error) {
    if (!heap_table_expect(heaps, end - 1, error)) return false;
    while (*first < end) {
        if (!reach(heaps, *first, error)) return false;
        if (heap_table_is_proved(heaps)) break;
        const uint64_t stop = min_u64(end, table_end(heaps->table));
        table_tally(heaps->table, *first, stop, tally);
        *first = stop;
    }
    return true;
}

bool heap_table_tally(HeapTable *heaps, uint64_t first, uint64_t end, Tally *tally, Error *error) {
    Tally own = {0};
    bool going = tally_table(heaps, &first, end, &own, error);
    const ProvedValues proved = heap_table_proved_values(heaps);
    going = going && (first == end || proved_tally(&proved, first, end, tally, error));
    for (Value value = own.numbers.count; going && value-- > 0;)
        tally_add(tally, value, own.numbers.at[value]);
    if (going) tally_add(tally, VALUE_FINISHED, own.finished);
    if (going) tally_add(tally, VALUE_WINS_AT_ONCE, own.wins_at_once);
    VEC_FREE(&own.numbers);
    return going;
}

bool heap_table_total(HeapTable *heaps, uint64_t first, uint64_t end, Totals *totals,
                      Error *error) {
    const Scoring scoring = game_scoring(heaps->game);
    Tally own = {0};
    const bool going = tally_table(heaps, &first, end, &own, error);
    const ProvedValues proved = heap_table_proved_values(heaps);
    if (going) totals_add_tally(totals, scoring, &own);
    if (going && first < end) proved_totals(&proved, scoring, first, end, totals);
    VEC_FREE(&own.numbers);
    return going;
}
