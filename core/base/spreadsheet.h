/* What spreadsheets and data frames make of a number. */
#pragma once

#include "base/text.h"

/* Whether the text starts with the mark of a failed formula, such as #DIV/0! or #N/A. It would pass
 * for a comment. Returns its length, or 0. */
size_t spreadsheet_error_length(const char *text);

/* Whether the `length` bytes are a number such as 1,200, with one of the `marks` between its groups
 * of three digits. */
bool has_thousands_groups(const char *text, size_t length, const char *marks);

/* The digits of a whole number that is written as 7.0 or 7.0E+00, for the caller to free; NULL for
 * any other text. */
char *whole_number_digits(const char *cell);
