/* Finds winning moves in a table: heaps that lose for the opponent when they are left beside other
 * parts with the value `rest`. */
#pragma once

#include "heap_tables/heap_table.h"

/* Sets `*heap` to the largest such heap up to `most`, or to NO_HEAP. This and the next function
 * serve as the members of a WinSearch. */
bool heap_table_last_win(HeapTable *heaps, Value rest, uint64_t most, uint64_t *heap, Error *error);
/* Raises `*part` to the first part, up to `last`, for which splitting `total` into it and the
 * remainder wins. If there is none, `*part` ends above `last`. */
bool heap_table_next_split(HeapTable *heaps, Value rest, uint64_t total, uint64_t *part,
                           uint64_t last, Error *error);
