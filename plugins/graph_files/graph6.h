/* nauty's formats: graph6, sparse6 (which starts with a colon) and digraph6 (with &). */
#pragma once

#include "graph_files/numbered_graph.h"

/* Skips an optional header such as ">>graph6<<". */
const char *graph6_without_header(const char *text);

static inline bool is_digraph6(const char *text) {
    return *text == '&';
}

/* Decodes one graph in any of the three formats, replacing `graph`. sparse6 and digraph6 may hold
 * loops, and sparse6 repeated edges. */
bool graph6_decode(const char *text, Graph *graph, Error *error);
