/* Writes a proved pattern as one function, `grundy` or `wins`, that is valid C and C++. */
#pragma once

#include "analysis/pattern/finding.h"

bool finding_write_c(PatternFinding *finding, Text *text, Error *error);
