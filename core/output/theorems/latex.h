/* Sets a formula or a strategy as mathematics, in LaTeX that needs no package. */
#pragma once

#include "base/text.h"

/* Appends the text between dollar signs. Its parentheses must be balanced. */
void latex_write_formula(const char *formula, Text *text);
