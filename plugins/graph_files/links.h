/* A graph as it is written down: edges and lone vertices, by their names. */
#pragma once

#include "base/text.h"

/* Only the game on directed graphs heeds this. */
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

/* It owns the names. A zeroed list is empty. */
typedef VEC(Link) Links;

/* Copies the names, with their accents composed. The link leads one way. */
void links_add(Links *links, const char *from, const char *to, size_t line);
/* The same for vertices that are numbers. */
void links_add_numbered(Links *links, uint64_t from, const uint64_t *to, size_t line);
void links_free(Links *links);

/* Says that a file has more vertices without an edge than a sum has room for, if it has. A few
 * bytes can announce any number. */
bool check_vertex_count(uint64_t vertices, uint64_t edges, Error *error);
