/* Reads a file of graphs, in whichever format its content shows. docs/graphs.md describes them. */
#pragma once

#include "graph_files/links.h"

#include <gamesolve/plugin.h>

/* One of the two members is filled. A zeroed GraphFile is empty. */
typedef struct {
    Links links; /* of one graph */
    Strings
        graph6; /* or the lines of a file in one of nauty's formats; "" for one without a graph */
} GraphFile;

/* Also tells the host that results depend on the file. Free the result even after a failure. */
bool graph_file_read(GraphFile *file, const gamesolve_host *host, const char *path, Error *error);
void graph_file_free(GraphFile *file);
