/* Writes a statement as input for MONA, which decides it with code of its own. */
#pragma once

#include "automata/logic.h"
#include "base/text.h"

/* Appends the input. The statement must have no free tracks, and must be decidable in base 2. */
void logic_write_mona(const LogicPool *pool, const Logic *statement, Text *text);
