/* The answer of `quotient` as one row, for the commands that print one. The command itself adds the
 * presentation, which can be long. */
#pragma once

#include "analysis/quotient/quotient.h"
#include "cli/options/options.h"

enum { QUOTIENT_COLUMN_COUNT = 6 };
extern const Column QUOTIENT_COLUMNS[QUOTIENT_COLUMN_COUNT];

/* Finds the quotient up to the command line's --limit. After a failure for which error_is_limit
 * holds, the result is the last verified quotient, which can still be printed. Free it with
 * quotient_free, even after a failure. */
bool quotient_ask(const Options *options, Solver *solver, Quotient *quotient, Error *error);

void quotient_add_cells(const Quotient *quotient, Rows *rows);
