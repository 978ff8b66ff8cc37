#include "graph_files/graph_file.h"

#include "base/file.h"
#include "graph_files/formats.h"
#include "graph_files/graph6.h"
#include "graph_files/rows.h"

#include <string.h>

static bool is_xml(const char *text) {
    text += strspn(text, " \t\n");
    return string_starts(text, "<?xml") || string_starts(text, "<graphml") ||
           string_starts(text, "<!");
}

/* A list whose first line is a word, and in which no line can be an edge, is taken for graph6, so
 * that damaged graph6 is reported rather than read as the names of lone vertices. */
static bool is_graph6_file(const char *text) {
    char *copy = string_copy(text);
    const char *first = NULL;
    bool has_edge = false;
    for (char *rest = copy; rest && !has_edge;) {
        const char *line = string_trim(strsep(&rest, "\n"));
        if (!*line || comment_mark_length(line)) continue;
        if (!first) first = line;
        has_edge =
            strpbrk(line + (*line == ';'), " \t,;-") || (is_digit(*line) && strchr(line, '|'));
    }
    const bool graph6 = first && (string_starts(first, ">>") || (!has_edge && !is_digit(*first)));
    memory_free(copy);
    return graph6;
}

static bool read_text(GraphFile *file, char *text, Error *error) {
    if (is_dimacs(text)) return dimacs_read(text, &file->links, error);
    if (!is_graph6_file(text)) return edge_list_read(text, &file->links, error);
    while (text) {
        const char *line = graph6_without_header(string_trim(strsep(&text, "\n")));
        VEC_PUSH(&file->graph6, string_copy(comment_mark_length(line) ? "" : line));
    }
    return true;
}

bool graph_file_read(GraphFile *file, const gamesolve_host *host, const char *path, Error *error) {
    Text bytes = {0};
    Text text = {0};
    bool read = file_read_bytes(path, &bytes, error);
    if (read) {
        host->depends_on_file(host, path);
        text_add_bytes(&text, bytes.at, bytes.count);
        /* After a failure the text still has its start, which is enough to recognise XML. */
        const bool is_decoded = text_decode(&text, 1, error);
        read = (is_xml(text.at) ? graphml_read(&bytes, &file->links, error)
                                : is_decoded && read_text(file, text.at, error)) ||
               FAIL_WITHIN(error, "%s: ", path);
    }
    VEC_FREE(&bytes);
    VEC_FREE(&text);
    return read;
}

void graph_file_free(GraphFile *file) {
    links_free(&file->links);
    strings_free(&file->graph6);
}
