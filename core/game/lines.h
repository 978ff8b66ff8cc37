/* The lines that segments lie on. The positions on a line, its cells, are numbered by their places,
 * so a segment of one part is an interval of places. */
#pragma once

#include "base/intern.h"
#include "rules/rule.h"

/* A segment as the places from `low` up to `end` on a line. */
typedef struct {
    InternId line;
    bool descends; /* the segment starts at its last place */
    uint64_t low, end;
} LinePiece;

/* Finds the line of a segment of one part, and adds it to `lines` if it is new. Lines with
 * different tags count as different. The search is quicker if the line's id is `guess` or the next
 * one. */
LinePiece line_piece_of(Intern *lines, Segment segment, size_t coordinates, uint64_t tag,
                        InternId guess);

/* Writes the coordinates of the position at a place on a line. */
void line_cell(const Intern *lines, InternId line, uint64_t place, uint64_t *cell);
