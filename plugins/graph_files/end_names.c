#include "graph_files/end_names.h"

#include "base/keyword.h"

const char *const END_NAMES[END_NAME_PAIRS][2] = {
    {"source", "target"},
    {"source_id", "target_id"},
    {"from", "to"},
    {"src", "dst"},
    {"source", "sink"},
    {"origin", "destination"},
    {"source", "destination"},
    {"tail", "head"},
    {"start", "end"},
    {"node1", "node2"},
    {"node_1", "node_2"},
    {"node 1", "node 2"},
    {"vertex1", "vertex2"},
};

bool names_ends(const char *first, const char *second) {
    for (size_t i = 0; i < END_NAME_PAIRS; i++)
        if (keyword_equal(first, END_NAMES[i][0]) && keyword_equal(second, END_NAMES[i][1]))
            return true;
    return false;
}
