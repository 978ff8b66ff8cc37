/* Numbers, tuples and ranges of them as users type them: 12, 3,5, 1..100, 0..9,0..9, 1.. */
#pragma once

#include "base/limits.h"
#include "base/text.h"

typedef struct {
    size_t dimensions;
    uint64_t low[MAX_COORDINATES], high[MAX_COORDINATES]; /* both included */
    uint32_t ranges;       /* bit i: the coordinate i was written with `..` */
    bool is_range;         /* some coordinate was written with `..` */
    bool open;             /* a coordinate has no end, and its `high` is MAX_HEAP */
    bool later_open;       /* a coordinate after the first has no end */
    bool by_antidiagonals; /* the members come in order of their sum, and then lexicographically */
} Span;

/* Parses a word as a span. A `+` is arithmetic here, so split a sum of positions into its parts
 * first. */
bool span_parse(const char *word, Span *span, Error *error);

double span_count(const Span *span);

/* The largest number in any member. */
uint64_t span_largest(const Span *span);

/* Appends the span as it would be typed. A coordinate with one member is that number. */
void span_print(const Span *span, Text *text);

/* Steps `at` to the next member. Unless the span runs by antidiagonals, the last coordinate runs
 * fastest. Returns false after the last member. */
bool span_next(const Span *span, uint64_t *at);

/* The first `separator` outside parentheses, or NULL. */
const char *find_outside_parentheses(const char *text, const char *separator);
