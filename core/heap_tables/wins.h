/* Finds in a table the heaps that it would win to leave, beside other parts with the value `rest`.
 */
#pragma once

#include "heap_tables/heap_table.h"

/* As the members of WinSearch. */
bool heap_table_last_win(HeapTable *heaps, Value rest, uint64_t most, uint64_t *heap, Error *error);
bool heap_table_next_split(HeapTable *heaps, Value rest, uint64_t total, uint64_t *part,
                           uint64_t last, Error *error);
