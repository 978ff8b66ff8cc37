/* A directed graph from a file, with the names of its vertices. */
#pragma once

#include "base/intern.h"
#include "base/text.h"

#include <gamesolve/plugin.h>

/* Adjacency lists in compressed sparse row form. The vertices count from 0 in the order of first
 * mention. A zeroed Arcs is empty. */
typedef struct {
    Intern names;
    Words starts;  /* for each vertex, and one more: where its arcs start */
    Words targets; /* the end of each arc; those of one vertex are in the order of the file */
    Words key;     /* work space */
} Arcs;

/* Reads a graph from a file. An edge that the file states to be undirected gives an arc each
 * way. */
bool arcs_read(Arcs *arcs, const gamesolve_host *host, const char *path, Error *error);
void arcs_free(Arcs *arcs);

bool arcs_find(Arcs *arcs, const char *name, uint64_t *vertex);
const char *arcs_name(const Arcs *arcs, uint64_t vertex);
