/* Finds the header of an edge list, and by it the columns that hold the ends of the edges. */
#pragma once

#include "graph_files/rows.h"

typedef struct {
    size_t first_row; /* the row after the header; 0 if there is no header */
    size_t columns;   /* the most cells that a row may fill */
    size_t ends[2];   /* the columns of an edge's start and end */
} Header;

/* Finds the header, if there is one. Fails if a header leaves it open which columns are meant. The
 * table must have a row. */
bool header_find(const EdgeTable *table, Header *header, Error *error);
