/* Writes a proved linear formula, with the rules and the proof obligations, in SMT-LIB. A solver
 * such as Z3 shares no code with gamesolve, and must answer each check with "unsat". */
#pragma once

#include "analysis/pattern/finding.h"

bool finding_write_smt(PatternFinding *finding, Text *text, Error *error);
