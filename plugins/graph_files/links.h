/* A graph as it is written down: edges and lone vertices, by their names. */
#pragma once

#include "base/text.h"

/* The direction of a link, which only the plugin digraph uses. */
typedef enum {
    LINK_ONE_WAY,
    LINK_BOTH_WAYS,
    LINK_UNSTATED, /* the format has both kinds, and the file does not say which it means */
} LinkDirection;

typedef struct {
    char *from;
    char *to;    /* NULL for a lone vertex */
    size_t line; /* 0 outside a file */
    LinkDirection direction;
} Link;

/* A list of links, which owns their names. A zeroed list is empty. */
typedef VEC(Link) Links;

/* Adds a link that leads one way. It copies the names, with their accents composed. `to` may be
 * NULL. */
void links_add(Links *links, const char *from, const char *to, size_t line);
/* Does as links_add for vertices whose names are numbers. */
void links_add_numbered(Links *links, uint64_t from, const uint64_t *to, size_t line);
void links_free(Links *links);

/* Fails if a graph with these counts must have more components than a sum may have parts. A few
 * bytes of a file can announce any number of vertices, so this is tested before they are made. */
bool check_vertex_count(uint64_t vertices, uint64_t edges, Error *error);
