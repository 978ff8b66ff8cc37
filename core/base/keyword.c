#include "base/keyword.h"

#include "base/numbers.h"
#include "base/text.h"

#include <string.h>

/* Returns the next letter in its plain spelling, and steps past it. */
static char next_letter(const char **text) {
    static const char *const accented[] = {"\xC3\xA8", "\xC3\x88", "e\xCC\x80", "E\xCC\x80"};
    for (size_t i = 0; i < COUNT_OF(accented); i++) {
        if (!string_starts(*text, accented[i])) continue;
        *text += strlen(accented[i]);
        return 'e';
    }
    const char c = *(*text)++;
    if (c == '-') return '_';
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool keyword_equal(const char *typed, const char *keyword) {
    while (*typed && *keyword)
        if (next_letter(&typed) != next_letter(&keyword)) return false;
    return !*typed && !*keyword;
}

void keyword_normalise(char *keyword) {
    char *to = keyword;
    for (const char *from = keyword; *from;) *to++ = next_letter(&from);
    *to = '\0';
}

bool keyword_find(const char *typed, const char *const *keywords, size_t *index) {
    for (size_t i = 0; keywords && keywords[i]; i++) {
        if (!keyword_equal(typed, keywords[i])) continue;
        if (index) *index = i;
        return true;
    }
    return false;
}

void error_append_names(Error *error, const char *const *names) {
    for (size_t i = 0; names[i]; i++) error_append(error, "%s%s", i ? ", " : "", names[i]);
}

bool keyword_choose(const char *typed, const char *const *keywords, const char *what, size_t *index,
                    Error *error) {
    if (keyword_find(typed, keywords, index)) return true;
    error_set(error, ERROR_INPUT, "unknown %s '%.80s' (the choices: ", what, typed);
    error_append_names(error, keywords);
    error_append(error, ")");
    Suggestion suggestion = {.typed = typed};
    suggestion_offer_all(&suggestion, keywords);
    suggestion_append(&suggestion, error);
    return false;
}

bool keyword_boolean(const char *typed, bool *value, Error *error) {
    static const char *const spellings[] = {"false", "true", "no", "yes", "off",
                                            "on",    "0",    "1",  NULL};
    size_t index = 0;
    if (!keyword_find(typed, spellings, &index))
        return FAIL_INPUT(error, "'%.80s' is neither true nor false", typed);
    *value = index % 2;
    return true;
}

enum { LONGEST_NAME = 48 };

static size_t plain_spelling(const char *text, char letters[LONGEST_NAME]) {
    size_t count = 0;
    while (*text && count < LONGEST_NAME) letters[count++] = next_letter(&text);
    return count;
}

/* Returns the restricted Damerau-Levenshtein distance: insertions, deletions, replacements and
 * swaps of neighbours cost one each. */
static size_t edit_distance(const char *left, const char *right) {
    char a[LONGEST_NAME];
    char b[LONGEST_NAME];
    const size_t rows = plain_spelling(left, a);
    const size_t columns = plain_spelling(right, b);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) cost[i][0] = i;
    for (size_t j = 0; j <= columns; j++) cost[0][j] = j;
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= columns; j++) {
            cost[i][j] = min_u64(min_u64(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min_u64(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    const size_t distance = edit_distance(suggestion->typed, name);
    if (distance > 1 + strlen(suggestion->typed) / 4) return;
    if (suggestion->best && distance >= suggestion->distance) return;
    suggestion->best = name;
    suggestion->distance = distance;
}

void suggestion_offer_all(Suggestion *suggestion, const char *const *names) {
    for (size_t i = 0; names && names[i]; i++) suggestion_offer(suggestion, names[i]);
}

bool suggestion_append(const Suggestion *suggestion, Error *error) {
    if (suggestion->best) error_append(error, "; did you mean '%s'?", suggestion->best);
    return suggestion->best != NULL;
}
