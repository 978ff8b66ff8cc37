#include "pattern_search/formulas/features.h"

#include <inttypes.h>
#include <string.h>

void text_add_offset(Text *text, int64_t constant) {
    if (constant) text_format(text, " %c %" PRIu64, constant > 0 ? '+' : '-', magnitude(constant));
}

/* Appends " - a - b" for the sum "a + b". A plus within parentheses belongs to one term. */
static void subtract_terms(const char *sum, Text *text) {
    for (const char *plus = NULL; (plus = find_outside_parentheses(sum, " + ")); sum = plus + 3)
        text_format(text, " - %.*s", (int)(plus - sum), sum);
    text_format(text, " - %s", sum);
}

void feature_write(const Feature *feature, int64_t sign, int64_t constant, Text *text) {
    const char *added = sign > 0 ? feature->left : feature->right;
    const char *subtracted = sign > 0 ? feature->right : feature->left;
    added ? text_add(text, added) : text_add_integer(text, constant);
    if (subtracted) subtract_terms(subtracted, text);
    if (added) text_add_offset(text, constant);
}
