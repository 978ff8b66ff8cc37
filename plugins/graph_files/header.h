/* Finds the header of an edge list, and by it the columns that hold the ends of the edges. */
#pragma once

#include "graph_files/rows.h"

typedef struct {
    size_t first_row; /* the row after the header; 0 if there is no header */
    size_t columns;
    size_t ends[2];
} Header;

/* Fails if a header leaves it open which columns are meant. The table has a row. */
bool header_find(const EdgeTable *table, Header *header, Error *error);
