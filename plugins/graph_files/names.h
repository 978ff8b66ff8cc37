/* The names of vertices within a word. Bytes that could end a name or the word are written as in a
 * URL, and string_unescape_url reads them back. */
#pragma once

#include <gamesolve/plugin.h>

void print_vertex_name(const char *name, gamesolve_text *out);
