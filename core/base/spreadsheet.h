/* What spreadsheets and data frames make of a number. */
#pragma once

#include "base/text.h"

/* Returns the length of the mark of a failed formula, such as #DIV/0! or #N/A, that the text starts
 * with, or 0. Such a mark would otherwise pass for a comment. */
size_t spreadsheet_error_length(const char *text);

/* Whether the `length` bytes are a number such as 1,200, with one of the `marks` between its groups
 * of three digits. */
bool has_thousands_groups(const char *text, size_t length, const char *marks);

/* Returns the digits of a whole number that is written as 7.0 or 7.0E+00, for the caller to free.
 * Returns NULL for any other text. */
char *whole_number_digits(const char *cell);
