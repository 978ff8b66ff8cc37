#include "game/span.h"

#include "base/numbers.h"
#include "formula/number.h"

#include <inttypes.h>
#include <string.h>

const char *find_outside_parentheses(const char *text, const char *separator) {
    for (size_t depth = 0; *text; text++) {
        if (depth == 0 && *text == *separator && string_starts(text, separator)) return text;
        if (*text == '(') depth++;
        if (*text == ')' && depth) depth--;
    }
    return NULL;
}

static bool parse_end(const char *start, size_t length, uint64_t *number, Error *error) {
    char *text = string_slice(start, length);
    const bool read = number_parse_at_least(text, 0, number, error);
    memory_free(text);
    return read;
}

static bool parse_coordinate(const char *text, Span *span, Error *error) {
    if (span->dimensions == MAX_COORDINATES)
        return FAIL(error, ERROR_SIZE, "a tuple has more numbers than the limit of %d",
                    MAX_COORDINATES);
    const size_t i = span->dimensions++;
    const char *dots = find_outside_parentheses(text, "..");
    if (dots == text) return FAIL_INPUT(error, "the range '%.80s' lacks its start", text);
    if (!parse_end(text, dots ? (size_t)(dots - text) : strlen(text), &span->low[i], error))
        return error_suggest_range(error, text);
    span->high[i] = span->low[i];
    if (!dots) return true;
    span->is_range = true;
    span->ranges |= UINT32_C(1) << i;
    if (!dots[2]) {
        span->open = true;
        span->high[i] = MAX_HEAP;
        span->later_open |= i > 0;
        return true;
    }
    return parse_end(dots + 2, strlen(dots + 2), &span->high[i], error) &&
           (span->low[i] <= span->high[i] ||
            FAIL_INPUT(error, "the range %.80s is empty; write the smaller number first", text));
}

/* A tuple may be typed as in a formula, (3,5). */
static char *without_parentheses(const char *word) {
    if (*word == '(' && string_ends(word, ")") && !find_outside_parentheses(word, ",")) {
        char *inner = string_slice(word + 1, strlen(word) - 2);
        if (find_outside_parentheses(inner, ",")) return inner;
        memory_free(inner);
    }
    return string_copy(word);
}

bool span_parse(const char *word, Span *span, Error *error) {
    span->dimensions = span->ranges = 0;
    span->is_range = span->open = span->later_open = span->by_antidiagonals = false;
    char *text = without_parentheses(word);
    bool read = true;
    for (char *piece = text; read && piece;) {
        const char *comma = find_outside_parentheses(piece, ",");
        char *next = comma ? piece + (comma - piece) + 1 : NULL;
        if (next) next[-1] = '\0';
        read = parse_coordinate(string_trim(piece), span, error);
        piece = next;
    }
    memory_free(text);
    return read;
}

double span_count(const Span *span) {
    double count = 1;
    for (size_t i = 0; i < span->dimensions; i++)
        count *= (double)(span->high[i] - span->low[i]) + 1;
    return count;
}

uint64_t span_largest(const Span *span) {
    uint64_t largest = 0;
    for (size_t i = 0; i < span->dimensions; i++) largest = max_u64(largest, span->high[i]);
    return largest;
}

void span_print(const Span *span, Text *text) {
    for (size_t i = 0; i < span->dimensions; i++) {
        text_format(text, "%s%" PRIu64, i ? "," : "", span->low[i]);
        if (span->high[i] > span->low[i]) text_format(text, "..%" PRIu64, span->high[i]);
    }
}

/* Sets the coordinates from `first` on so that they exceed their lows by `rise` in all, with the
 * last coordinates as high as possible. Returns whether that fits. */
static bool spread(const Span *span, size_t first, Unsigned128 rise, uint64_t *at) {
    for (size_t i = span->dimensions; i-- > first;) {
        const uint64_t room = span->high[i] - span->low[i];
        at[i] = span->low[i] + (rise < room ? (uint64_t)rise : room);
        rise -= at[i] - span->low[i];
    }
    return rise == 0;
}

static bool next_by_antidiagonals(const Span *span, uint64_t *at) {
    Unsigned128 rise = 0; /* how far the coordinates after the i-th exceed their lows */
    for (size_t i = span->dimensions; i-- > 0;) {
        if (rise && at[i] < span->high[i]) {
            at[i]++;
            return spread(span, i + 1, rise - 1, at);
        }
        rise += at[i] - span->low[i];
    }
    return spread(span, 0, rise + 1, at);
}

bool span_next(const Span *span, uint64_t *at) {
    if (span->by_antidiagonals) return next_by_antidiagonals(span, at);
    for (size_t i = span->dimensions; i-- > 0;) {
        if (at[i]++ < span->high[i]) return true;
        at[i] = span->low[i];
    }
    return false;
}
