/* Reads lists of numbers as people and spreadsheets save them. A file that could be read in two
 * ways is refused, and most of the code here looks for such ambiguities. */
#include "formula/number_file.h"

#include "base/file.h"
#include "base/keyword.h"
#include "base/spreadsheet.h"
#include "formula/number.h"

#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";
static const char SEPARATORS[] = " \t,;[]{}\"'\x1A";

typedef struct {
    bool is_bfile;
    Integers *numbers;
    bool cut;
    size_t lines; /* how many lines have numbers */
    /* How many have two numbers, the first one more than on the line before. */
    size_t indexed_lines;
    int64_t index;
    /* The header, if there is one. */
    size_t header_line, header_cells, header_words;
    bool has_index_column; /* the first column has no name, as in pandas and R */
    size_t most_words, single_lines, lines_like_header;
    size_t list_lines; /* how many lines have several numbers that cannot be read as one */
    /* The first line that could be one number with spaces between its thousands. */
    size_t grouped_line;
    const char *grouped;
} NumberReading;

static bool is_too_large(const char *word) {
    return strlen(word) >= 19 && string_is_digits(word);
}

static bool starts_like_number(const char *word) {
    return is_digit(word[word[0] == '-' || word[0] == '+']);
}

static bool refuse_cell(const char *cell, size_t length, const char *fault, Error *error) {
    return FAIL_INPUT(error, "'%.*s' %s", (int)min_u64(length, 80), cell, fault);
}

static bool refuse_groups(const char *cell, size_t length, Error *error) {
    return refuse_cell(cell, length,
                       "could be one number or several; write numbers without separators inside, "
                       "and put a comma and a space between numbers",
                       error);
}

/* Refuses a cell that may be one number with separators inside. It looks at the cells that quotes,
 * tabs or semicolons set apart, before the line is cut into words at every comma too. */
static bool check_cells(const char *line, Error *error) {
    const bool has_cells = strpbrk(line, "\";\t") != NULL;
    for (const char *cell = line; has_cells && *cell;) {
        const size_t length = strcspn(cell, "\";\t");
        const size_t whole = strspn(cell, DIGITS);
        const bool has_decimal_comma = cell > line && cell[-1] == '"' && cell[length] == '"' &&
                                       whole && cell[whole] == ',' &&
                                       whole + 1 + strspn(cell + whole + 1, DIGITS) == length;
        if (has_decimal_comma || has_thousands_groups(cell, length, ", '"))
            return refuse_groups(cell, length, error);
        cell += length + (cell[length] != '\0');
    }
    return true;
}

/* Refuses a word such as 1,200 that stands among others, as in "5, 1,200" or "5 1,200". */
static bool check_words(const char *line, Error *error) {
    while (*line) {
        const size_t length = strcspn(line, " \t;[]{}");
        const size_t number = length - (length && line[length - 1] == ',');
        if (has_thousands_groups(line, number, ",'")) return refuse_groups(line, number, error);
        line += length + (line[length] != '\0');
    }
    return true;
}

/* Reads one word as a number. Arithmetic such as 2^5-1 is allowed, but 1-5 and 1/2 are refused,
 * since they are likely a range, a date or a fraction. */
static bool read_number(const char *word, int64_t *number, bool *too_large, Error *error) {
    const size_t length = strlen(word);
    if (is_digit(*word) && strpbrk(word, "-/") && !word[strspn(word, "0123456789-/")])
        return refuse_cell(word, length, "is not one number; list each number by itself", error);
    if (has_thousands_groups(word, length, "."))
        return refuse_cell(word, length,
                           "could have a decimal point, or set its thousands apart; write it "
                           "without the point",
                           error);
    char *digits = strpbrk(word, ".eE") ? whole_number_digits(word) : NULL;
    const bool read = number_parse(digits ? digits : word, number, error);
    *too_large = !read && is_too_large(digits ? digits : word);
    memory_free(digits);
    return read || *too_large;
}

static bool read_words(NumberReading *reading, const Strings *words, Error *error) {
    const size_t first = reading->has_index_column;
    const size_t count = words->count - first;
    if (reading->is_bfile && count != 2)
        return FAIL_INPUT(
            error, "a line of a b-file is an index and a value; for a plain list, use file()");
    for (size_t i = 0; i < count; i++) {
        int64_t number = 0;
        bool too_large = false;
        if (!read_number(words->at[first + i], &number, &too_large, error)) return false;
        reading->cut |= too_large;
        if (!too_large && (i || !reading->is_bfile)) VEC_PUSH(reading->numbers, number);
        if (i) continue;
        const bool follows =
            !reading->lines || (reading->index < number && reading->index + 1 == number);
        reading->indexed_lines += count == 2 && follows;
        reading->index = number;
    }
    reading->lines++;
    reading->single_lines += count == 1;
    reading->lines_like_header += words->count == reading->header_words;
    reading->most_words = max_u64(reading->most_words, count);
    return true;
}

static bool is_header(const NumberReading *reading, const Strings *words) {
    static const char *const missing[] = {"na", "nan", "n/a", "none", "null", NULL};
    return !reading->lines && !reading->header_line && !starts_like_number(words->at[0]) &&
           !starts_like_number(VEC_LAST(words)) && !keyword_find(words->at[0], missing, NULL);
}

static void read_header(NumberReading *reading, const char *line, size_t number, size_t words) {
    Strings cells = {0};
    strings_split(&cells, line, ",;\t");
    reading->header_line = number;
    reading->header_words = words;
    reading->header_cells = cells.count - string_starts(line, "\"\"");
    strings_free(&cells);
}

static size_t count_words(const char *line) {
    char *copy = string_slice(line, strcspn(line, "\n"));
    Strings words = {0};
    strings_split(&words, copy, SEPARATORS);
    const size_t count = words.count;
    strings_free(&words);
    memory_free(copy);
    return count;
}

/* Whether the text starts with a header that has no name for the first column. pandas leaves that
 * cell empty, and R writes "" or leaves it out, and then quotes the index. */
static bool starts_with_index(const char *text, size_t columns) {
    const char *row = text + strcspn(text, "\n");
    if (!*row++ || count_words(text) != columns || count_words(row) != columns + 1) return false;
    const size_t length = strcspn(row, "\n");
    if (strchr(",;\t", *text))
        return text[1] != ' ' && (!is_digit(text[1]) || text[1] == '0') && is_digit(*row) &&
               memchr(row, *text, length);
    return *text == '"' && !is_digit(text[1]) &&
           (text[1] == '"' || (*row == '"' && row[length - 1] != '"'));
}

/* Returns the line without its comment and the white space around. */
static char *cut_comment(char *line) {
    line[strcspn(line, "#")] = '\0';
    if (strstr(line, "//")) *strstr(line, "//") = '\0';
    line = string_trim(line);
    if (*line == '%' || *line == ';') *line = '\0';
    return line;
}

static bool read_line(NumberReading *reading, char *line, size_t number, Error *error) {
    const char *mark = line + strcspn(line, "#");
    if (spreadsheet_error_length(mark))
        return refuse_cell(mark, spreadsheet_error_length(mark),
                           "is a spreadsheet's error, not a number", error);
    line = cut_comment(line);
    if (!reading->grouped && !reading->is_bfile && has_thousands_groups(line, strlen(line), " ")) {
        reading->grouped = line;
        reading->grouped_line = number;
    }
    Strings words = {0};
    strings_split(&words, line, SEPARATORS);
    reading->list_lines +=
        words.count > 1 && is_digit(*line) && !has_thousands_groups(line, strlen(line), " ");
    bool read = true;
    if (words.count && is_header(reading, &words)) {
        read_header(reading, line, number, words.count);
    } else if (words.count) {
        const bool has_index = reading->is_bfile || reading->has_index_column;
        read = check_cells(line, error) && (has_index || check_words(line, error)) &&
               read_words(reading, &words, error);
    }
    strings_free(&words);
    return read;
}

/* Returns whether the header names several columns. A title of several words is not taken for that,
 * unless the lines below have a number for each word. */
static bool has_several_columns(const NumberReading *reading) {
    return reading->most_words > 1 &&
           (reading->most_words <= reading->header_cells ||
            (reading->lines > 1 && reading->lines_like_header == reading->lines &&
             !reading->has_index_column));
}

/* Checks for the ambiguities that show only in all the lines together. */
static bool check_list(const NumberReading *reading, Error *error) {
    if (reading->grouped && !reading->has_index_column &&
        ((reading->single_lines && !reading->list_lines) || strstr(reading->grouped, " 0"))) {
        refuse_groups(reading->grouped, strlen(reading->grouped), error);
        return FAIL_WITHIN(error, "%zu: ", reading->grouped_line);
    }
    const bool is_indexed = reading->lines > 1 && reading->indexed_lines == reading->lines;
    if (has_several_columns(reading))
        return FAIL_INPUT(error, "%zu: the header names several columns, but a list has one; %s",
                          reading->header_line,
                          is_indexed ? "read an index and a value with bfile()"
                                     : "save the column of the numbers by itself");
    return !is_indexed ||
           FAIL_INPUT(error, "1: this looks like a b-file, with an index before each value; read "
                             "it with bfile()");
}

bool numbers_from_text(char *text, bool is_bfile, Integers *numbers, bool *cut, Error *error) {
    NumberReading reading = {.is_bfile = is_bfile, .numbers = numbers};
    size_t line_number = 1;
    reading.has_index_column = starts_with_index(text, 1U + is_bfile);
    if (reading.has_index_column) {
        strsep(&text, "\n");
        reading.header_line = line_number++;
    }
    for (char *line = NULL; (line = strsep(&text, "\n")); line_number++)
        if (!read_line(&reading, line, line_number, error))
            return FAIL_WITHIN(error, "%zu: ", line_number);
    *cut = reading.cut;
    if (!reading.lines) return FAIL_INPUT(error, "1: the file holds no number");
    return is_bfile || check_list(&reading, error);
}

bool numbers_from_file(const char *path, bool is_bfile, Integers *numbers, bool *cut,
                       Error *error) {
    char *text = file_read_text(path, error);
    const bool read = text && (numbers_from_text(text, is_bfile, numbers, cut, error) ||
                               FAIL_WITHIN(error, "%s:", path));
    memory_free(text);
    return read;
}

bool term_from_file(const char *folder, const char *name, Term *term, Error *error) {
    char *path = path_join(folder, name);
    const bool read = numbers_from_file(path, term->is_bfile, &term->list, &term->list_cut, error);
    memory_free(path);
    return read;
}
