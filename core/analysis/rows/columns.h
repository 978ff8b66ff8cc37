/* The table of columns. */
#pragma once

#include "analysis/rows/column.h"

/* The columns with fixed names, in the order of the help. The list ends with NULL. */
extern const ColumnKind *const COLUMN_KINDS[];

/* The first two of these are in COLUMN_KINDS. The others serve for each of a game's variables and
 * numbers, and for each formula. */
extern const ColumnKind position_column, grundy_column, variable_column, number_column,
    computed_column;
