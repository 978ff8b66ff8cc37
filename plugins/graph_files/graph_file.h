/* Reads a file of graphs, in whichever format its content shows. docs/graphs.md describes them. */
#pragma once

#include "graph_files/links.h"

#include <gamesolve/plugin.h>

/* One of the two members is filled. A zeroed GraphFile is empty. */
typedef struct {
    Links links; /* the links of a file that lists one graph */
    /* The lines of a file in one of nauty's formats, with "" for a line without a graph. */
    Strings graph6;
} GraphFile;

/* Reads a file, and tells the host that the results depend on it. Free the result even after a
 * failure. */
bool graph_file_read(GraphFile *file, const gamesolve_host *host, const char *path, Error *error);
void graph_file_free(GraphFile *file);
