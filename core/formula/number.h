/* Numbers in positions, options and configs, which may be written with arithmetic. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Reads "12", "1e6" or "2^63-1". Only the result has to fit in 64 bits. */
bool number_parse(const char *text, int64_t *value, Error *error);

/* Does as number_parse for a number that must be at least `least`. */
bool number_parse_at_least(const char *text, uint64_t least, uint64_t *value, Error *error);
/* Whether the text is two numbers with a dash between, the smaller first, as in 1-10. */
bool is_range_with_dash(const char *text);
/* If the text is such a range, appends to the error how to write it. Always returns false. */
bool error_suggest_range(Error *error, const char *text);
