/* The formats that list the edges of one graph. Each reader appends the links, and its errors start
 * with the line. */
#pragma once

#include "graph_files/links.h"

bool edge_list_read(const char *text, Links *links, Error *error);

/* Whether the first line that is no comment is a problem line, such as `p edge 5 4`. */
bool is_dimacs(const char *text);
bool dimacs_read(const char *text, Links *links, Error *error);

/* Reads GraphML from the file's raw bytes, since XML states its own encoding. */
bool graphml_read(const Text *bytes, Links *links, Error *error);
