/* Decides whether a table is taken on, a period is sought in its place, or a heap is refused. */
#pragma once

#include "heap_tables/heap_table.h"

/* Prepares for heaps up to `largest`. If their table is too large, it seeks a period within a
 * budget. If no period is proved, it fails with a message that says what was observed. */
bool heap_table_expect(HeapTable *heaps, uint64_t largest, Error *error);

/* Prepares for a range without an end. */
void heap_table_expect_open(HeapTable *heaps);

/* A forecast of the steps until this heap is known or refused. */
double heap_table_steps_needed(HeapTable *heaps, uint64_t heap);

/* Fills the table until a period is proved or it holds the heaps up to `limit`. It declines where
 * no table can be made. */
bool heap_table_seek_period(HeapTable *heaps, uint64_t limit, Error *error);
