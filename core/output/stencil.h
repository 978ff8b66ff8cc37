/* Writes rows that differ only in a rising number, at the speed of copying. A stencil is a
 * template: one row is rendered in the ordinary way, which is called cutting the stencil, and later
 * rows copy it and overwrite the digits of the number. */
#pragma once

#include "output/rows.h"

enum { STENCIL_BYTES = 128 };

/* A rendered row, for numbers with one count of digits. It has a hole for the number, and perhaps a
 * second hole for the number less a fixed take. */
typedef struct {
    char row[STENCIL_BYTES];
    uint64_t hundred; /* the number / 100 whose digits the holes hold at present */
    uint8_t length;
    uint8_t digits;  /* 0 if the stencil has not been cut */
    uint8_t take;    /* 0 if there is no second hole */
    uint8_t ends[2]; /* the offsets at which the holes end */
} Stencil;

/* Where the holes of a row are. The cell of `column` is `number`. Unless `take` is 0, the cell of
 * `rest_column` ends in `number` - `take`. */
typedef struct {
    uint64_t number;
    uint8_t take;
    size_t column, rest_column;
} Holes;

/* Makes a stencil from the row that has been filled. Returns false if the row is too long, or its
 * cells are not as `holes` says. */
bool stencil_cut(Stencil *stencil, Rows *rows, Holes holes);

enum { STENCILS = 4096, LEAVE_OUT = STENCILS, NO_STENCIL };

/* Appends the rows of the numbers from `first` on. The i-th row uses stencils[keys[i]], or is
 * skipped if that key is LEAVE_OUT. Stops at the first number without a stencil that fits it, and
 * returns how many numbers came before that. */
size_t stencils_print(Stencil *stencils, const uint16_t *keys, size_t count, uint64_t first,
                      Text *out);

/* Whether a number, and what a take leaves of it, are long enough for stencils and equally long. */
bool stencil_suits(uint64_t number, uint8_t take);
