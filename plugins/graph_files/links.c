#include "graph_files/links.h"

#include "base/limits.h"
#include "base/unicode.h"

#include <inttypes.h>

void links_add_numbered(Links *links, uint64_t from, const uint64_t *to, size_t line) {
    VEC_PUSH(links, (Link){string_format("%" PRIu64, from),
                           to ? string_format("%" PRIu64, *to) : NULL, line, LINK_ONE_WAY});
}

void links_add(Links *links, const char *from, const char *to, size_t line) {
    VEC_PUSH(links,
             (Link){string_composed(from), to ? string_composed(to) : NULL, line, LINK_ONE_WAY});
}

void links_free(Links *links) {
    VEC_EACH (link, links) {
        memory_free(link->from);
        memory_free(link->to);
    }
    VEC_FREE(links);
}

bool check_vertex_count(uint64_t vertices, uint64_t edges, Error *error) {
    return vertices <= MAX_PARTS + edges ||
           FAIL(error, ERROR_SIZE, "the graph has more components than the limit of %d", MAX_PARTS);
}
