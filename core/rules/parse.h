/* Parses the lines of `moves` and `start`. */
#pragma once

#include "formula/parser.h"
#include "rules/rule.h"

/* Parses a line of `moves` into a zeroed rule, which the caller frees in any case. After a failure
 * the parser has the error and its column. */
bool parse_rule(Parser *parser, size_t coordinates, Rule *rule);
/* Parses the line of `start`, which is a result without loops, under the same contract. */
bool parse_start(Parser *parser, size_t coordinates, Rule *rule);
