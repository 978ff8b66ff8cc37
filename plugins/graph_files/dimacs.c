/* DIMACS: a line `p`, and then `e` for an edge or `a` for an arc. */
#include "base/intern.h"
#include "base/keyword.h"
#include "base/numbers.h"
#include "graph_files/formats.h"
#include "graph_files/rows.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *rest;
    size_t line;
    Strings words;
    uint64_t edge_lines;
    Intern pairs;     /* the ends of each edge, the lower first, and whether it is an arc */
    Words first_ends; /* for each pair, the end that came first when it was first listed */
} DimacsReading;

/* Goes to the next line that is no comment. */
static bool next_line(DimacsReading *reading) {
    while (*reading->rest) {
        const size_t length = strcspn(reading->rest, "\n");
        char *line = string_slice(reading->rest, length);
        reading->rest += length + (reading->rest[length] == '\n');
        reading->line++;
        strings_free(&reading->words);
        strings_split(&reading->words, line, " \t");
        memory_free(line);
        const char *first = reading->words.count ? reading->words.at[0] : "";
        if (*first && !string_equal(first, "c") && !comment_mark_length(first)) return true;
    }
    return false;
}

static bool read_number(const Strings *words, size_t index, uint64_t *number) {
    if (index >= words->count || !string_is_digits(words->at[index])) return false;
    *number = strtoull(words->at[index], NULL, 10);
    return true;
}

static bool read_problem(DimacsReading *reading, uint64_t *vertices, uint64_t *edges) {
    const Strings *words = &reading->words;
    return next_line(reading) && words->count == 4 && string_equal(words->at[0], "p") &&
           !is_digit(words->at[1][0]) && read_number(words, 2, vertices) &&
           read_number(words, 3, edges);
}

bool is_dimacs(const char *text) {
    DimacsReading reading = {.rest = text};
    uint64_t counts[2];
    const bool found = read_problem(&reading, &counts[0], &counts[1]);
    strings_free(&reading.words);
    return found;
}

/* Adds an edge or an arc. Many published files list each edge from both its ends, so the reverse of
 * a known edge is skipped. */
static void add_edge(DimacsReading *reading, const uint64_t *ends, bool is_arc, Links *links) {
    const uint64_t pair[] = {min_u64(ends[0], ends[1]), max_u64(ends[0], ends[1]), is_arc};
    const InternId id = intern_add(&reading->pairs, pair, COUNT_OF(pair));
    reading->edge_lines++;
    if (id == reading->first_ends.count) VEC_PUSH(&reading->first_ends, ends[0]);
    if (!is_arc && reading->first_ends.at[id] != ends[0]) return;
    links_add_numbered(links, ends[0], &ends[1], reading->line);
    VEC_LAST(links).direction = is_arc ? LINK_ONE_WAY : LINK_BOTH_WAYS;
}

/* An edge starts with `e`, `a` or nothing, and may have a weight. The lines `n`, `d`, `v` and `x`
 * hold the weights of vertices, a drawing and parameters. */
static bool read_edge(DimacsReading *reading, uint64_t vertices, Links *links, Error *error) {
    const Strings *words = &reading->words;
    if (keyword_find(words->at[0], (const char *const[]){"n", "d", "v", "x", NULL}, NULL))
        return true;
    const size_t first = string_equal(words->at[0], "e") || string_equal(words->at[0], "a");
    uint64_t ends[2] = {0};
    if (!read_number(words, first, &ends[0]) || !read_number(words, first + 1, &ends[1]) ||
        words->count > 2 + 2 * first)
        return FAIL_INPUT(error, "line %zu: an edge in DIMACS is written as 'e 1 2'",
                          reading->line);
    for (size_t i = 0; i < 2; i++)
        if (ends[i] < 1 || ends[i] > vertices)
            return FAIL_INPUT(error,
                              "line %zu: the vertex %" PRIu64 " is not among 1 to %" PRIu64
                              ", which the line 'p' announces",
                              reading->line, ends[i], vertices);
    add_edge(reading, ends, string_equal(words->at[0], "a"), links);
    return true;
}

bool dimacs_read(const char *text, Links *links, Error *error) {
    DimacsReading reading = {.rest = text};
    uint64_t vertices = 0;
    uint64_t edges = 0;
    read_problem(&reading, &vertices, &edges);
    const size_t problem_line = reading.line;
    bool going = true;
    while (going && next_line(&reading)) going = read_edge(&reading, vertices, links, error);
    strings_free(&reading.words);
    /* An edge that is listed from both ends may be counted once or twice. */
    const uint64_t listed = reading.edge_lines;
    const bool is_doubled = intern_count(&reading.pairs) == edges && listed == 2 * edges;
    intern_free(&reading.pairs);
    VEC_FREE(&reading.first_ends);
    if (going && listed != edges && !is_doubled)
        return FAIL_INPUT(error,
                          "line %zu: it announces %" PRIu64 " edges, but %" PRIu64
                          " follow; if the file is whole, correct that number",
                          problem_line, edges, listed);
    if (!going || !check_vertex_count(vertices, listed, error)) return false;
    for (uint64_t vertex = 1; vertex <= vertices; vertex++)
        links_add_numbered(links, vertex, NULL, problem_line);
    return vertices || FAIL_INPUT(error, "it holds no graph");
}
