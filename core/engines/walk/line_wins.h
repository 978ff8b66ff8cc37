/* Winning moves along lines. Whether a move to some position wins does not depend on where the move
 * starts. So the positions of each line are judged once, and the wins among them then serve every
 * position that has a segment on that line. */
#pragma once

#include "engines/win_finder.h"
#include "game/lines.h"

/* What is known of one line. The places that are judged form an interval, which can grow at either
 * end. Side 0 counts places upward. Side 1 counts them downward, as their distance from MAX_HEAP,
 * so that the same code serves both sides. */
typedef struct {
    uint64_t ends[2]; /* the first place of each side that is not judged */
    Words wins[2];    /* ascending */
} JudgedLine;

/* A zeroed LineWins is empty. */
typedef struct {
    Intern lines;
    VEC(JudgedLine) judged;
} LineWins;

/* Whether the part has segments, and a move to the same position wins from anywhere. */
bool lines_suit_wins(const WinFinder *finder);

/* Answers ASK_WINS. Declines if the segments cannot be listed. */
bool find_wins_along_lines(LineWins *known, WinFinder *finder, Error *error);

void line_wins_free(LineWins *known);
