/* The answer of `pattern` as one row, for the commands that print one. */
#pragma once

#include "analysis/pattern/finding.h"
#include "output/rows.h"

/* A sweep leaves out the last column, the strategy, which takes long to find. */
enum { PATTERN_COLUMN_COUNT = 10, SWEPT_PATTERN_COLUMN_COUNT = 9 };
extern const Column PATTERN_COLUMNS[PATTERN_COLUMN_COUNT];

/* Adds the cells of the columns that a sweep has. */
void finding_add_cells(PatternFinding *finding, Rows *rows);
