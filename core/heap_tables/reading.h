/* The values of heaps, however large: from the table, or past it from the proved period. Each
 * function grows the table as it needs, and declines where none can be made. */
#pragma once

#include "heap_tables/heap_table.h"

bool heap_table_value(HeapTable *heaps, uint64_t heap, Value *value, Error *error);

/* Reads the values from the heap `first` on: at least one, and at most `*count`. Sets `*count` to
 * how many it has read. */
bool heap_table_read(HeapTable *heaps, uint64_t first, size_t *count, Value *values, Error *error);

/* heap_table_tally and heap_table_total add the heaps from `first` up to `end`, or after a failure
 * none of them. */
bool heap_table_tally(HeapTable *heaps, uint64_t first, uint64_t end, Tally *tally, Error *error);
bool heap_table_total(HeapTable *heaps, uint64_t first, uint64_t end, Totals *totals, Error *error);
