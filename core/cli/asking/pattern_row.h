/* The answer of `pattern` as one row, for the commands that print one. */
#pragma once

#include "analysis/pattern/finding.h"
#include "output/rows.h"

enum { PATTERN_COLUMN_COUNT = 9 };
extern const Column PATTERN_COLUMNS[PATTERN_COLUMN_COUNT];

void finding_add_cells(PatternFinding *finding, Rows *rows);
