#include "graph_files/ambiguity.h"

#include "base/intern.h"
#include "base/numbers.h"
#include "base/spreadsheet.h"
#include "graph_files/end_names.h"

#include <stdlib.h>
#include <string.h>

/* If at most one name in this many is a word and not a number, a word that occurs only once is
 * taken for a stray remark. */
enum { NAMES_FOR_STRAY_WORD = 5 };

static bool is_made_of(const char *name, const char *bytes) {
    return !name[strspn(name, bytes)];
}

bool check_vertex_name(const Row *row, const Header *header, const char *name, Error *error) {
    /* Below a header, a cell such as 10.0.0.1 is no weight. */
    const bool is_dotted_name = header->first_row && is_made_of(name, "0123456789.");
    const char *fault = NULL;
    if (spreadsheet_error_length(name))
        return FAIL_INPUT(error, "line %zu: '%.40s' is a spreadsheet's error, not a vertex",
                          row->line, name);
    if (strpbrk(name, "{}[]`") || strchr("*>", *name) || string_ends(name, ":") ||
        strstr(name, "->")) {
        fault = "belongs to another format, such as DOT, GML, Pajek or lists of neighbours; save a "
                "list with one edge on each line";
    } else if (string_equal(name, "NA") || string_equal(name, "NaN")) {
        fault = "stands for a missing cell; fill it in";
    } else if (is_digit(*name) && !string_is_digits(name) && !is_dotted_name &&
               is_made_of(name, "0123456789 ,.-")) {
        fault =
            "is not one whole number; put one edge on each line, and no weights without a header";
    } else if (row->cells.count == 1 && (strpbrk(name + 1, " \t,;:|-") || strstr(name, "–"))) {
        fault = "could be one vertex, or an edge with another separator than the other lines have; "
                "use one separator";
    }
    return !fault || row_quotes(row, name) ||
           FAIL_INPUT(error, "line %zu: '%.40s' %s, or put the name of a vertex in quotes",
                      row->line, name, fault);
}

/* A whole edge list, with how often each name occurs. */
typedef struct {
    const EdgeTable *table;
    const Header *header;
    const Links *links;
    Intern names;
    Words mentions; /* how often each name occurs, by its id */
    /* The totals over all names, and over those that are not numbers. */
    size_t all_mentions, word_mentions;
} EdgeList;

static uint64_t mentions_of(const EdgeList *list, const char *name) {
    Words packed = {0};
    InternId id = 0;
    const bool found = intern_find_text(&list->names, name, &packed, &id);
    VEC_FREE(&packed);
    return found && id < list->mentions.count ? list->mentions.at[id] : 0;
}

static void count_mentions(EdgeList *list) {
    Words packed = {0};
    VEC_EACH (link, list->links) {
        const char *const names[] = {link->from, link->to};
        for (size_t i = 0; i < COUNT_OF(names) && names[i]; i++) {
            const InternId id = intern_add_text(&list->names, names[i], &packed);
            words_pad(&list->mentions, (size_t)id + 1);
            list->mentions.at[id]++;
            list->all_mentions++;
            list->word_mentions += !string_is_digits(names[i]);
        }
    }
    VEC_FREE(&packed);
}

/* Returns whether the first line could be the number of vertices, of edges, or both, as in the
 * input of programming contests. */
static bool may_be_counts(const EdgeList *list) {
    const Links *links = list->links;
    const Link *first = links->at;
    const uint64_t count = strtoull(first->from, NULL, 10);
    uint64_t largest = 0;
    if (list->word_mentions) return false;
    for (const Link *link = first + 1; link < first + links->count; link++) {
        if (!link->to) return false;
        largest =
            max_u64(largest, max_u64(strtoull(link->from, NULL, 10), strtoull(link->to, NULL, 10)));
    }
    if (first->to) return strtoull(first->to, NULL, 10) == links->count - 1 && largest <= count;
    return count >= largest || count == links->count - 1;
}

/* Refuses a first line that may be a count, a header or a title. A line whose names occur nowhere
 * else is suspect. That includes `0,1`, since pandas names its columns 0 and 1 by default. */
static bool check_first_line(const EdgeList *list, Error *error) {
    const Link *first = list->links->at;
    if (list->header->first_row || list->links->count < 2) return true;
    if (may_be_counts(list))
        return FAIL_INPUT(error,
                          "line %zu: this could be part of the graph, or count its vertices or "
                          "edges; put '# ' before a count, or else put the header 'source%ctarget' "
                          "first",
                          first->line, list->table->separator);
    const bool is_numbers =
        string_is_digits(first->from) && (!first->to || string_is_digits(first->to));
    const bool stands_apart =
        mentions_of(list, first->from) == 1 && (!first->to || mentions_of(list, first->to) == 1);
    const bool is_pandas_header = list->table->separator != ' ' && string_equal(first->from, "0") &&
                                  first->to && string_equal(first->to, "1");
    return !stands_apart || (is_numbers && !list->word_mentions && !is_pandas_header) ||
           FAIL_INPUT(error,
                      "line %zu: this could be part of the graph, or a header or title; put '# ' "
                      "before a header, or else put the header 'source%ctarget' first",
                      first->line, list->table->separator);
}

/* Returns whether a name such as `b #note` could be the vertex b with a comment. */
static bool may_end_in_comment(const EdgeList *list, const char *name) {
    const char *mark = strchr(name, ' ');
    while (mark && !comment_mark_length(mark + 1)) mark = strchr(mark + 1, ' ');
    if (!mark) return false;
    char *stem = string_slice(name, (size_t)(mark - name));
    const bool is_vertex = string_is_digits(string_trim(stem)) || mentions_of(list, stem);
    memory_free(stem);
    return is_vertex;
}

static bool check_name_in_file(const EdgeList *list, const Row *row, const char *name,
                               Error *error) {
    if (!name || string_is_digits(name) || row_quotes(row, name)) return true;
    if (may_end_in_comment(list, name))
        return FAIL_INPUT(error,
                          "line %zu: '%.40s' could be one name, or end in a comment; put a name in "
                          "quotes, and a comment on a line of its own",
                          row->line, name);
    return list->word_mentions * NAMES_FOR_STRAY_WORD > list->all_mentions ||
           mentions_of(list, name) > 1 ||
           FAIL_INPUT(
               error,
               "line %zu: '%.40s' is not a number, as the other vertices are; put '# ' before "
               "a remark, or the name of a vertex in quotes",
               row->line, name);
}

/* Returns whether a row looks like a second header, as when two files were joined. */
static bool is_later_header(const EdgeList *list, const Row *row, const Link *link) {
    const size_t first_row = list->header->first_row;
    return link->to &&
           ((first_row && string_equal(row->text, list->table->rows.at[first_row - 1].text)) ||
            (names_ends(link->from, link->to) && mentions_of(list, link->from) == 1 &&
             mentions_of(list, link->to) == 1));
}

static bool check_link(const EdgeList *list, const Row *row, const Link *link, Error *error) {
    if (is_later_header(list, row, link))
        return FAIL_INPUT(error,
                          "line %zu: this looks like a header, in the middle of the edges; "
                          "delete it, or rename one of the two vertices",
                          row->line);
    if (link->to && !list->header->first_row && strchr(link->from + 1, '-') &&
        strchr(link->to + 1, '-') && mentions_of(list, link->from) == 1 &&
        mentions_of(list, link->to) == 1)
        return FAIL_INPUT(error,
                          "line %zu: '%.40s' could be a vertex or an edge; put one edge on each "
                          "line, or else put the header 'source%ctarget' first",
                          row->line, link->from, list->table->separator);
    return check_name_in_file(list, row, link->from, error) &&
           check_name_in_file(list, row, link->to, error);
}

/* Returns whether a comment such as `#1,b` could be an edge. It cannot if it names the columns, or
 * if #1 would be a word among numbers. */
static bool may_be_row(const EdgeList *list, const Row *comment) {
    const Header *header = list->header;
    const size_t mark = comment_mark_length(comment->text);
    if (!is_name_byte(comment->text[mark]) || comment->cells.count != header->columns ||
        names_ends(comment->cells.at[0] + mark, comment->cells.at[1]))
        return false;
    const bool is_below_header =
        !header->first_row || comment->line > list->table->rows.at[header->first_row - 1].line;
    const bool is_tag_below_header = header->first_row && !is_digit(comment->text[mark]);
    return is_below_header &&
           (list->word_mentions || is_tag_below_header || (header->ends[0] && header->ends[1]));
}

/* Returns the one word of a comment such as `# a`, or NULL. */
static const char *only_word(const Row *comment) {
    return string_starts(comment->text, "# ") && !strpbrk(comment->text + 2, " \t")
               ? comment->text + 2
               : NULL;
}

/* Returns the name of another format that the comment may belong to, or NULL. In LGL, a line `# a`
 * names a vertex, and the lines below it name its neighbours. In TGF, a bare # separates the
 * vertices and their labels from the edges. */
static const char *format_with_marks(const EdgeList *list, const Row *comment) {
    const RowList *comments = &list->table->comments;
    const Row *first_row = list->table->rows.at;
    if (comment->line > first_row->line && string_equal(comment->text, "#") &&
        (comment == comments->at || comment[-1].line + 1 < comment->line) &&
        (comment == &VEC_LAST(comments) || comment[1].line > comment->line + 1) &&
        comment->line < VEC_LAST(&list->table->rows).line)
        return "TGF";
    if (!only_word(comment) || !only_word(comments->at) || comments->at->line > first_row->line)
        return NULL;
    /* A second cell in LGL is a weight. */
    VEC_EACH (row, &list->table->rows)
        if (row->cells.count > 1 && !is_digit(*row->cells.at[1])) return NULL;
    const bool is_lgl = comment == comments->at
                            ? first_row->cells.count == 1 && !list->header->first_row
                            : mentions_of(list, only_word(comment)) != 0;
    return is_lgl ? "LGL" : NULL;
}

static bool check_comment(const EdgeList *list, const Row *comment, Error *error) {
    const char *format = format_with_marks(list, comment);
    if (format)
        return FAIL_INPUT(
            error,
            "line %zu: this could be a comment, or part of the format %s, which is not "
            "read; delete a comment, or save the graph as an edge list or as GraphML",
            comment->line, format);
    return !may_be_row(list, comment) ||
           FAIL_INPUT(
               error,
               "line %zu: this could be a comment or an edge; put a space after the mark of a "
               "comment, or the first cell of an edge in quotes",
               comment->line);
}

bool check_edge_list(const EdgeTable *table, const Header *header, const Links *links,
                     Error *error) {
    EdgeList list = {.table = table, .header = header, .links = links};
    count_mentions(&list);
    bool is_clear = true;
    VEC_EACH (comment, &table->comments)
        is_clear = is_clear && check_comment(&list, comment, error);
    is_clear = is_clear && check_first_line(&list, error);
    for (size_t i = 0; is_clear && i < links->count; i++)
        is_clear = check_link(&list, &table->rows.at[header->first_row + i], &links->at[i], error);
    intern_free(&list.names);
    VEC_FREE(&list.mentions);
    return is_clear;
}
