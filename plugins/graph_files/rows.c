#include "graph_files/rows.h"

#include "base/spreadsheet.h"
#include "graph_files/end_names.h"

#include <csv.h>
#include <string.h>
#include <strings.h>

/* The possible separators. If two occur in equally many lines, the earlier one here is chosen. */
static const char SEPARATORS[] = "\t;|, -";

size_t comment_mark_length(const char *text) {
    return *text == '#' || *text == '%' ? 1 : string_starts(text, "//") ? 2 : 0;
}

/* Returns whether a line is a comment. Not every # starts one: a spreadsheet writes #N/A for a
 * failed formula, and # as the name of a column. */
static bool is_comment(const char *line) {
    return comment_mark_length(line) && !spreadsheet_error_length(line) &&
           !string_starts(line, "#,") && !string_starts(line, "#;");
}

/* Returns the last byte of the quoted cell that starts at `at`, or `at` itself if none starts
 * there, or NULL if the quote never closes. A quote in the middle of a cell may be the sign for
 * inches. */
static const char *skip_quoted(const char *start, const char *at) {
    const char *before = at;
    while (before > start && before[-1] == ' ') before--;
    const bool starts_cell = before == start || strchr("\t;|,([", before[-1]);
    if (*at != '"' || (!starts_cell && before == at)) return at;
    const char *close = at;
    while ((close = strchr(close + 1, '"')) && close[1] == '"') close++;
    return starts_cell || (close && close < at + strcspn(at, "\n")) ? close : at;
}

/* Returns whether the rest of a line, from `at` on, is to be ignored. A comment at the end of a
 * line has white space on both sides of its mark. Before a digit the mark may be part of a name, as
 * in `Room # 1`. NetworkX ends a line with attributes in braces. */
static bool ends_content(const char *start, const char *at) {
    const size_t mark = comment_mark_length(at);
    if (at <= start || !strchr(" \t,;", at[-1])) return false;
    if (*at == '{') return strchr("}'\"", at[1]) && at[strcspn(at, "\n") - 1] == '}';
    return mark && is_space(at[-1]) && strchr(" \t\n", at[mark]) &&
           !(at[mark] == ' ' && is_digit(at[mark + 1]) && !is_digit(*start));
}

/* Copies the content of a line, without the brackets of "(0, 1)" and "[0, 1],". */
static char *copy_content(const char *start, const char *end) {
    while (end > start && is_space(end[-1])) end--;
    const char *close = end - (end > start && end[-1] == ',');
    const char *open = start + strspn(start, " \t");
    const bool is_pair = close > open && strchr("([", *open) && strpbrk(open, ")]") == close - 1;
    return is_pair ? string_slice(open + 1, (size_t)(close - open) - 2)
                   : string_slice(start, (size_t)(end - start));
}

static bool read_lines(EdgeTable *table, const char *text, Error *error) {
    for (size_t line = 1; *text;) {
        const char *first = text + strspn(text, " \t");
        const bool is_row = !is_comment(first);
        const char *end = text;
        for (; *end && *end != '\n' && !(is_row && ends_content(first, end)); end++)
            if (is_row && !(end = skip_quoted(text, end)))
                return FAIL_INPUT(error, "line %zu: a quoted cell does not end with a quote", line);
        RowList *list = is_row ? &table->rows : &table->comments;
        /* Excel's line "sep=;" names the separator, which the other lines show too. */
        if (first < end && strncasecmp(first + (*first == '"'), "sep=", strlen("sep=")) != 0)
            VEC_PUSH(
                list,
                (Row){.text = copy_content(is_row ? text : first, end), .line = line, .rest = end});
        end += strcspn(end, "\n");
        for (end += *end == '\n'; text < end; text++) line += *text == '\n';
    }
    return true;
}

/* Whether the separator stands outside quotes, and after the start of the first cell. */
static bool has_separator(const char *row, char separator) {
    const char *first = row + strspn(row, " \t");
    for (const char *at = first; at && *at; at += at != NULL) {
        if (at > first && *at == separator && at[1]) return true;
        at = skip_quoted(row, at);
    }
    return false;
}

static bool is_header_with_tabs(const Row *row) {
    Strings cells = {0};
    strings_split(&cells, row->text, "\t");
    const bool is_header = cells.count > 1 && names_ends(cells.at[0], cells.at[1]);
    strings_free(&cells);
    return is_header;
}

static bool has_space_within_cell(const char *row) {
    Strings cells = {0};
    bool has_space = false;
    strings_split(&cells, row, "\t");
    VEC_EACH (cell, &cells) has_space |= strchr(*cell, ' ') != NULL;
    strings_free(&cells);
    return has_space;
}

/* A file that was typed may have tabs in some lines and spaces in others. A header with tabs, or a
 * name with a space between tabs, shows that a file is no such mixture. A title may have spaces in
 * any file, so the first line is no sign of one. */
static bool mixes_tabs_and_spaces(const RowList *rows) {
    bool has_row_with_spaces = false;
    VEC_EACH (row, rows) {
        const bool has_tab = has_separator(row->text, '\t');
        if (has_tab && (is_header_with_tabs(row) || has_space_within_cell(row->text))) return false;
        has_row_with_spaces |= !has_tab && row > rows->at && has_separator(row->text, ' ');
    }
    return has_row_with_spaces;
}

static char choose_separator(const RowList *rows) {
    size_t counts[sizeof SEPARATORS - 1] = {0};
    VEC_EACH (row, rows) {
        bool has_other = false;
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            /* Spaces and dashes are common within cells, so they count only in a line without any
             * other separator. */
            const bool counts_here = !has_other || !strchr(" -", SEPARATORS[i]);
            const bool has = counts_here && has_separator(row->text, SEPARATORS[i]);
            counts[i] += has;
            has_other |= has;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < COUNT_OF(counts); i++)
        if (counts[i] > counts[best]) best = i;
    if (SEPARATORS[best] == '\t' && mixes_tabs_and_spaces(rows)) return ' ';
    return SEPARATORS[best];
}

/* Receives a cell from libcsv. It takes off Python's single quotes, and turns a spreadsheet's 7.0
 * back into 7. */
static void add_cell(void *bytes, size_t count, void *row) {
    char *copy = string_slice(count ? bytes : "", count);
    char *cell = string_trim(copy);
    if (*cell == '\'' && cell[1] && string_ends(cell, "'")) {
        cell[strlen(cell) - 1] = '\0';
        cell = string_trim(cell + 1);
    }
    char *number = strpbrk(cell, ".+") ? whole_number_digits(cell) : NULL;
    VEC_PUSH(&((Row *)row)->cells, number ? number : string_copy(cell));
    memory_free(copy);
}

/* Drops the cells that are empty or only dashes, which come from runs of spaces and from `0 --
 * 1`. */
static void drop_blank_cells(Strings *cells) {
    size_t kept = 0;
    VEC_EACH (cell, cells) {
        if (!(*cell)[strspn(*cell, "-")]) {
            memory_free(*cell);
        } else {
            cells->at[kept++] = *cell;
        }
    }
    cells->count = kept;
}

static void split_row(Row *row, char separator) {
    char *text = string_copy(row->text);
    if (separator != ';' && string_ends(text, ";")) text[strlen(text) - 1] = '\0';
    for (char *tab = text; separator == ' ' && (tab = strchr(tab, '\t'));) *tab = ' ';
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_realloc_func(&parser, memory_resize);
    csv_set_free_func(&parser, memory_free);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_parse(&parser, text, strlen(text), add_cell, NULL, row);
    csv_fini(&parser, add_cell, NULL, row);
    csv_free(&parser);
    memory_free(text);
    if (separator == ' ' || separator == '-') drop_blank_cells(&row->cells);
}

/* Refuses a line such as `Apt # B,Bo`, in which a comment would swallow the separator, and the edge
 * with it. */
static bool check_end_comment(const Row *row, char separator, Error *error) {
    return row->cells.count > 1 || strchr(" -", separator) ||
           !memchr(row->rest, separator, strcspn(row->rest, "\n")) ||
           FAIL_INPUT(error,
                      "line %zu: this could be an edge, or one vertex with a comment; put a "
                      "name in quotes, and a comment on a line of its own",
                      row->line);
}

static void row_free(Row *row) {
    memory_free(row->text);
    strings_free(&row->cells);
}

bool edge_table_read(EdgeTable *table, const char *text, Error *error) {
    if (!read_lines(table, text, error)) return false;
    if (!table->rows.count) return true;
    table->separator = choose_separator(&table->rows);
    VEC_EACH (comment, &table->comments) split_row(comment, table->separator);
    size_t kept = 0;
    VEC_EACH (row, &table->rows) {
        split_row(row, table->separator);
        if (row_filled_cells(row)) {
            table->rows.at[kept++] = *row;
        } else {
            row_free(row);
        }
    }
    table->rows.count = kept;
    VEC_EACH (row, &table->rows)
        if (!check_end_comment(row, table->separator, error)) return false;
    return true;
}

void edge_table_free(EdgeTable *table) {
    VEC_EACH (row, &table->rows) row_free(row);
    VEC_EACH (comment, &table->comments) row_free(comment);
    VEC_FREE(&table->rows);
    VEC_FREE(&table->comments);
}

bool row_quotes(const Row *row, const char *cell) {
    for (const char *at = row->text; (at = strpbrk(at, "\"'")); at++) {
        const char *next = at + 1;
        const char *rest = cell;
        /* A quote inside a quoted cell is doubled. */
        for (; *rest && *next == *rest; rest++) next += 1 + (*rest == '"' && next[1] == '"');
        if (!*rest && *next == *at) return true;
    }
    return false;
}

size_t row_filled_cells(const Row *row) {
    size_t count = 0;
    VEC_EACH (cell, &row->cells) count += **cell != '\0';
    return count;
}
