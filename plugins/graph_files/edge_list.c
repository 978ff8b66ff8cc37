/* Edge lists as people save them. docs/graphs.md states the rules. */
#include "base/unicode.h"
#include "graph_files/ambiguity.h"
#include "graph_files/formats.h"

static const char *cell_at(const Row *row, size_t place) {
    return place < row->cells.count ? row->cells.at[place] : "";
}

static bool add_link(const Row *row, const Header *header, Links *links, Error *error) {
    if (row->cells.count == 1) {
        links_add(links, row->cells.at[0], NULL, row->line);
        return check_vertex_name(row, header, row->cells.at[0], error);
    }
    const char *from = cell_at(row, header->ends[0]);
    const char *to = cell_at(row, header->ends[1]);
    if ((*from && !check_vertex_name(row, header, from, error)) ||
        (*to && !check_vertex_name(row, header, to, error)))
        return false;
    /* A third number could be a weight, but also a neighbour in an adjacency list. */
    if (row_filled_cells(row) > header->columns)
        return FAIL_INPUT(error,
                          "line %zu: an edge has 2 vertices, but here are %zu fields; put one "
                          "edge on each line, or name further columns in a header line such as "
                          "'source,target,weight'",
                          row->line, row_filled_cells(row));
    links_add(links, from, to, row->line);
    return (*from && *to) ||
           FAIL_INPUT(
               error,
               "line %zu: the edge lacks an end; a lone vertex is written without a separator",
               row->line);
}

static bool link_rows(const EdgeTable *table, Links *links, Error *error) {
    Header header = {0};
    if (table->rows.count && !header_find(table, &header, error)) return false;
    if (header.first_row == table->rows.count) return FAIL_INPUT(error, "it holds no graph");
    for (size_t i = header.first_row; i < table->rows.count; i++)
        if (!add_link(&table->rows.at[i], &header, links, error)) return false;
    return check_edge_list(table, &header, links, error);
}

bool edge_list_read(const char *text, Links *links, Error *error) {
    char *composed = string_composed(text);
    EdgeTable table = {0};
    const bool read = edge_table_read(&table, composed, error) && link_rows(&table, links, error);
    edge_table_free(&table);
    memory_free(composed);
    return read;
}
