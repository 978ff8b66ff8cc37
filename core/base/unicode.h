/* The width and normal form of UTF-8 text. Bytes that are not UTF-8 are passed through. */
#pragma once

#include "base/text.h"

/* Returns the columns that `count` bytes take in a terminal. */
size_t text_width(const char *text, size_t count);
/* The text with its accents composed (NFC), so that names which look the same are equal. The caller
 * frees the result. */
__attribute__((returns_nonnull)) char *string_composed(const char *string);
