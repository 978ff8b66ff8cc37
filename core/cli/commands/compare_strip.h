/* A few consecutive positions of a long comparison, as a line for each game. */
#pragma once

#include "analysis/compare/lineup.h"

/* Start with {.of = ...}. */
typedef struct {
    Measure of;
    size_t count;
    Strings cells; /* for each position, the cell of each game */
    Text first, last;
} Strip;

/* Appends a cell of the table of `compare`. */
void compare_add_cell(const Answers *answers, size_t index, Measure of, Text *cell);

/* Takes the positions of the stretch from `index` on, while the line has room. */
void strip_add(Strip *strip, const Lineup *lineup, const Stretch *stretch, size_t index);

void strip_print(const Strip *strip, const Lineup *lineup);
void strip_free(Strip *strip);
