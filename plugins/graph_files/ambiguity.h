/* Refuses an edge list that can be read in two ways. Each message names the line, and says how to
 * make the meaning clear. */
#pragma once

#include "graph_files/header.h"
#include "graph_files/links.h"

/* Checks one name of a vertex in a row. */
bool check_vertex_name(const Row *row, const Header *header, const char *name, Error *error);

/* Checks for the ambiguities that show only in the whole file. `links` must have one link for each
 * row after the header, in order. */
bool check_edge_list(const EdgeTable *table, const Header *header, const Links *links,
                     Error *error);
