/* Lists of numbers in files. */
#pragma once

#include "formula/term.h"

/* Appends the numbers of a list, or the values of an OEIS b-file. The text is changed. Numbers past
 * 2^63 - 1 are left out and set `*cut`. The message of a failure starts with the line number. */
bool numbers_from_text(char *text, bool is_bfile, Integers *numbers, bool *cut, Error *error);

bool numbers_from_file(const char *path, bool is_bfile, Integers *numbers, bool *cut, Error *error);

/* Reads a file into a term's list. It serves as Parser.read_file. */
bool term_from_file(const char *folder, const char *name, Term *term, Error *error);
