/* Makes any text safe for a format. Control characters and broken UTF-8 never pass. */
#pragma once

#include "base/text.h"

/* Each escape function appends `count` bytes of `text` to `out`. */

/* Escapes for a terminal or for TSV. With `lines`, line ends are kept. */
void escape_plain(Text *out, const char *text, size_t count, bool lines);
/* Escapes a CSV field, and quotes it where RFC 4180 requires. */
void escape_csv(Text *out, const char *text, size_t count);
/* Writes a JSON string, with its quotes. */
void escape_json(Text *out, const char *text, size_t count);

/* The next two functions escape all markup, so that the text shows as it is. */
void escape_latex(Text *out, const char *text, size_t count);
void escape_markdown(Text *out, const char *text, size_t count);

/* The number of bytes of the printable UTF-8 character at `text`, or 0 if there is none. The text
 * must end in a NUL. */
size_t printable_length(const char *text);

/* Whether a spreadsheet would take this cell for a formula. */
bool looks_like_formula(const char *text);
