#include "graph_files/header.h"

#include "base/keyword.h"
#include "base/numbers.h"
#include "graph_files/end_names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_TITLES = 5 };

/* Returns the index of the cell with this name, or the count of cells if there is none. */
static size_t place_of(const Row *row, const char *name) {
    size_t place = 0;
    while (place < row->cells.count && !keyword_equal(row->cells.at[place], name)) place++;
    return place;
}

/* Returns the index of the first pair in END_NAMES that the row has, and sets `ends` to its
 * columns. Returns END_NAME_PAIRS if it has none. */
static size_t find_named_ends(const Row *row, size_t *ends) {
    for (size_t pair = 0; pair < END_NAME_PAIRS; pair++) {
        for (size_t end = 0; end < 2; end++) ends[end] = place_of(row, END_NAMES[pair][end]);
        if (ends[0] < row->cells.count && ends[1] < row->cells.count) return pair;
    }
    return END_NAME_PAIRS;
}

/* Counts the leading columns that only number the rows. pandas and R write such a column without a
 * name, and pandas calls it "Unnamed: 0" when it reads the file again. */
static size_t count_index_columns(const Row *row) {
    size_t count = 0;
    while (count + 2 < row->cells.count &&
           (!*row->cells.at[count] || string_starts(row->cells.at[count], "Unnamed: ")))
        count++;
    return count;
}

/* Returns whether the rows start with a number that has no cell in the header, as R's write.table
 * writes them. Without quotes, only a word in the next cell tells such a number from a vertex. */
static bool lacks_index_cell(const EdgeTable *table, const Row *header) {
    const Row *end = table->rows.at + table->rows.count;
    for (const Row *row = header + 1; row < end; row++) {
        if (row->cells.count != header->cells.count + 1 || !string_is_digits(row->cells.at[0]))
            return false;
        const bool is_quoted = *row->text == '"' && *header->text == '"';
        const bool counts_rows = strtoll(row->cells.at[0], NULL, 10) == row - header &&
                                 header->cells.count == 2 &&
                                 names_ends(header->cells.at[0], header->cells.at[1]) &&
                                 !is_digit(*row->cells.at[1]) && !is_digit(*row->cells.at[2]);
        if (!is_quoted && !counts_rows) return false;
    }
    return header + 1 < end;
}

/* Whether the first row has a word in this column, and every later row a number. */
static bool is_word_above_numbers(const EdgeTable *table, size_t column) {
    for (size_t i = 1; i < table->rows.count; i++) {
        const Strings *cells = &table->rows.at[i].cells;
        if (!string_is_digits(cells->at[column < cells->count ? column : 0])) return false;
    }
    return table->rows.count > 1 && !string_is_digits(table->rows.at[0].cells.at[column]);
}

static bool has_vertex(const Row *row, const size_t *ends, const char *name) {
    for (size_t end = 0; end < 2; end++)
        if (ends[end] < row->cells.count && string_equal(row->cells.at[ends[end]], name))
            return true;
    return false;
}

/* Returns whether another row has one of the two column names as a vertex, as a network with a
 * vertex "source" may. */
static bool names_vertex(const EdgeTable *table, const Row *row, const size_t *ends) {
    VEC_EACH (other, &table->rows)
        if (!string_equal(other->text, row->text) &&
            (has_vertex(other, ends, row->cells.at[ends[0]]) ||
             has_vertex(other, ends, row->cells.at[ends[1]])))
            return true;
    return false;
}

static bool refuse_columns(const Row *row, Error *error) {
    return FAIL_INPUT(error,
                      "line %zu: this header does not say which columns hold the ends of the "
                      "edges; name them 'source' and 'target'",
                      row->line);
}

/* Accepts a row with a usual pair of names as the header, unless that is ambiguous. For example, in
 * `user,friend,from,to` the last two columns may hold dates, so two other names before such a pair
 * leave a doubt. */
static bool accept_named_ends(const EdgeTable *table, size_t index, size_t pair, Header *header,
                              Error *error) {
    const Row *row = &table->rows.at[index];
    const size_t first_end = min_u64(header->ends[0], header->ends[1]);
    for (const Row *title = table->rows.at; title < row; title++)
        if (row_filled_cells(title) == row_filled_cells(row))
            return FAIL_INPUT(
                error,
                "line %zu: this could be a header below a title, or an edge; put '# ' "
                "before a title, or else put the header 'source%ctarget' first",
                row->line, table->separator);
    if (row->cells.count == 2 && names_vertex(table, row, header->ends))
        return FAIL_INPUT(
            error,
            "line %zu: this could be a header, or an edge between vertices that have "
            "these names; put a header with other names first, such as 'node1%cnode2'",
            row->line, table->separator);
    header->first_row = index + 1;
    return pair == 0 || first_end < count_index_columns(row) + 2 || refuse_columns(row, error);
}

static bool starts_with_any(const char *name, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (strncasecmp(name, *prefixes, strlen(*prefixes)) == 0) return true;
    return false;
}

/* Whether two column names, such as `to_id` and `from_id`, put an arc's end before its start. */
static bool has_target_first(const char *first, const char *second) {
    return starts_with_any(first, (const char *const[]){"target", "dest", "dst", "to_", NULL}) ||
           starts_with_any(second, (const char *const[]){"source", "src", "from", "origin", NULL});
}

/* Seeks a header without a usual pair of names. Other names make a header only in the first row,
 * and only where they cannot be vertices: beside an index or a column `weight`, or above nothing
 * but numbers. */
static bool find_other_header(const EdgeTable *table, Header *header, Error *error) {
    const Row *row = table->rows.at;
    const size_t first = count_index_columns(row);
    size_t named = 0;
    for (size_t i = first; i < row->cells.count; i++) named += *row->cells.at[i] != '\0';
    *header = (Header){.columns = 2, .ends = {first, first + 1}};
    if (named < 2 || !*row->cells.at[first] || !*row->cells.at[first + 1]) return true;
    const bool has_weight = named == 3 && keyword_equal(row->cells.at[first + 2], "weight");
    /* In an indented or padded file the first cell is empty too, but in every row. */
    const bool has_index = first && table->rows.count > 1 && *row[1].cells.at[0];
    if (!has_index && !has_weight && !lacks_index_cell(table, row) &&
        !(is_word_above_numbers(table, first) && is_word_above_numbers(table, first + 1)))
        return true;
    header->first_row = 1;
    if (has_target_first(row->cells.at[first], row->cells.at[first + 1])) {
        header->ends[0] = first + 1;
        header->ends[1] = first;
    }
    return named == 2 || has_weight || refuse_columns(row, error);
}

/* Seeks a row with a usual pair of names, which titles may precede. Returns the index of the pair,
 * or the count of pairs. */
static size_t find_usual_header(const EdgeTable *table, size_t *index, size_t *ends) {
    for (*index = 0; *index < table->rows.count && *index <= MOST_TITLES; ++*index) {
        const Row *row = &table->rows.at[*index];
        const size_t pair = find_named_ends(row, ends);
        if (pair < END_NAME_PAIRS && (*index == 0 || !names_vertex(table, row, ends))) return pair;
    }
    return END_NAME_PAIRS;
}

bool header_find(const EdgeTable *table, Header *header, Error *error) {
    size_t index = 0;
    const size_t pair = find_usual_header(table, &index, header->ends);
    if (pair < END_NAME_PAIRS ? !accept_named_ends(table, index, pair, header, error)
                              : !find_other_header(table, header, error))
        return false;
    if (!header->first_row) return true;
    const Row *row = &table->rows.at[header->first_row - 1];
    const size_t shift = lacks_index_cell(table, row);
    header->columns = row->cells.count + shift;
    for (size_t end = 0; end < 2; end++) header->ends[end] += shift;
    return true;
}
