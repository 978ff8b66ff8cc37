/* The mex over the segments from one position, kept up to date by sliding windows.
 *
 * The options on a segment lie on a line (see lines.h). Each line has a window that holds the set
 * of the values of its last segment. A neighbouring position has nearly the same segment, so only
 * the difference is read. For each position, call line_mex_start, line_mex_add for each segment,
 * and line_mex_read, and then ask line_mex_next. */
#pragma once

#include "game/lines.h"
#include "game/value.h"

/* The values in one interval of a line. */
typedef struct {
    uint64_t low, end;    /* the interval of places */
    Words bits, full;     /* a bit for each value, and a bit for each word of `bits` that is full */
    VEC(uint32_t) counts; /* how often each value occurs, if `counted` */
    bool counted;         /* without counts, the window can grow but not shrink */
    uint64_t finished;    /* how many places hold VALUE_FINISHED */
    uint64_t read_again;  /* how many places were read again for want of counts */
    uint64_t round;       /* the round of the position that last had a segment here */
} LineWindow;

/* Set the first three members, and zero the rest. */
typedef struct {
    size_t coordinates;
    Value (*read)(void *context, const uint64_t *cell); /* gives the value of the position `cell` */
    void *context;

    Intern lines;
    VEC(LineWindow) windows; /* for each line */
    VEC(LinePiece) pieces;   /* the segments of the present position */
    size_t pieces_before;    /* how many entries of `pieces` the last position set */
    uint64_t round;          /* counts the positions */
} LineMex;

/* Starts on a position. */
void line_mex_start(LineMex *mex);

/* Adds a segment of one part. Nothing is read yet. */
LinePiece line_mex_add(LineMex *mex, Segment segment);

/* Moves the windows to the segments that were added, none of which may hold VALUE_NONE. Returns how
 * many values it had to read. */
uint64_t line_mex_read(LineMex *mex);

bool line_mex_has_finished(const LineMex *mex);

/* Returns the least value from `value` on that no segment has. */
Value line_mex_next(const LineMex *mex, Value value);

/* Frees all lines and windows. The LineMex can still be used. */
void line_mex_clear(LineMex *mex);
