/* Parses the lines of `moves` and `start`. */
#pragma once

#include "formula/parser.h"
#include "rules/rule.h"

/* Parses a line of `moves` into a zeroed rule, which the caller frees in any case. After a failure
 * the parser has the error and its column. The last `parameters` of the coordinates are not written
 * in the result, and every move leaves them as they are. */
bool parse_rule(Parser *parser, size_t coordinates, size_t parameters, Rule *rule);
/* Parses the line of `start`, which is a result without loops, under the same contract. */
bool parse_start(Parser *parser, size_t coordinates, Rule *rule);
