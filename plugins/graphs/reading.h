/* Delivers graphs that are written out in full. */
#pragma once

#include "graphs/named_graph.h"

/* The destination of parsed graphs. Delivery ends, without an error, once the sink has seen
 * enough. */
typedef struct {
    const gamesolve_host *host;
    gamesolve_sink *out;
    Sum *sum; /* work space */
    bool stopped;
} Delivery;

/* Delivers a graph as the sum of its components. Here and below, `label` may be NULL. */
bool deliver_graph(Delivery *delivery, const NamedGraph *named, const char *label, Error *error);

/* Delivers one graph in graph6 or sparse6. */
bool deliver_graph6(Delivery *delivery, const char *text, const char *label, Error *error);

/* Delivers one graph, from its edges and lone vertices. */
bool deliver_links(Delivery *delivery, const Links *links, const char *label, Error *error);

/* Delivers the graphs of a file. It holds the edges of one graph, which gets the label, or any
 * number of graphs in graph6 or sparse6. */
bool deliver_file(Delivery *delivery, const char *path, const char *label, Error *error);
