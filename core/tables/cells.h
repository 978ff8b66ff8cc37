/* An array of small numbers that grows at its end, can drop its start, and is only as wide as its
 * largest number needs.
 *
 * The kernels read whole vectors, so CELL_MARGIN cells can be read on either side. Those before
 * index 0, and all that have not been set, are 0. */
#pragma once

#include "game/value.h"

#include <string.h>

enum { CELL_MARGIN = 1 << 15 };

/* A table stores a value plus 2, which wraps the two values that are no numbers round to 0 and 1.
 * No mex counts an option that wins at once, so none counts a cell that is not filled in yet. */
typedef uint32_t Cell;
enum { CELL_WINS_AT_ONCE, CELL_FINISHED, CELL_ZERO };

static inline Value cell_value(Cell cell) {
    return (Value)cell - CELL_ZERO;
}

typedef struct {
    uint8_t *bytes;
    size_t width;   /* bytes a cell: 1, 2 or 4. Start with {.width = ...}. */
    uint64_t first; /* the first index held */
    uint64_t ready; /* cells below this may be set */
    size_t room;    /* cells allocated, less the margins */
} Cells;

static inline uint8_t *cells_at(const Cells *cells, uint64_t index) {
    return cells->bytes + (index - cells->first + CELL_MARGIN) * cells->width;
}

/* With a constant `width` these compile to one instruction. */
static inline Cell cell_load(const void *at, size_t width, ptrdiff_t index) {
    if (width == 1) return ((const uint8_t *)at)[index];
    return width == 2 ? ((const uint16_t *)at)[index] : ((const uint32_t *)at)[index];
}

static inline void cell_store(void *at, size_t width, ptrdiff_t index, Cell cell) {
    if (width == 1) {
        ((uint8_t *)at)[index] = (uint8_t)cell;
    } else if (width == 2) {
        ((uint16_t *)at)[index] = (uint16_t)cell;
    } else {
        ((uint32_t *)at)[index] = cell;
    }
}

/* The first of 8 bytes is the lowest. Where that is the machine's order, this is one load. */
static inline uint64_t load_word(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

static inline Cell cells_get(const Cells *cells, uint64_t index) {
    return cell_load(cells_at(cells, index), cells->width, 0);
}

/* For an array of bytes that each hold eight bits, or two nibbles, the lowest first. */
static inline bool cells_bit(const Cells *cells, uint64_t index) {
    return *cells_at(cells, index / 8) >> index % 8 & 1;
}

static inline Cell cells_nibble(const Cells *cells, uint64_t index) {
    return *cells_at(cells, index / 2) >> index % 2 * 4 & 15;
}

/* The largest cell that fits. */
static inline Cell cells_most(const Cells *cells) {
    return UINT32_MAX >> (32 - 8 * cells->width);
}

/* The bytes beyond those now held that cells below `end` take, at this width or a greater one. */
double cells_bytes_needed(const Cells *cells, uint64_t end, size_t width);

/* Allocates for the cells below `end`, without touching the memory. */
bool cells_reserve(Cells *cells, uint64_t end, Error *error);

/* Lets the reserved cells below `end` be set. */
void cells_prepare(Cells *cells, uint64_t end);

/* Doubles the width. */
bool cells_widen(Cells *cells, Error *error);

/* Gives each nibble below `end` a byte. */
bool cells_unpack(Cells *cells, uint64_t end, Error *error);

/* Lets the room of the cells below `index` be used again. */
void cells_drop(Cells *cells, uint64_t index);

/* Empties the array, for cells of this width from `first` on. It may keep its room. */
void cells_restart(Cells *cells, size_t width, uint64_t first);

/* Leaves an empty array of the same width. */
void cells_free(Cells *cells);

/* Adds to counts[c] how many cells from `first` up to `end` are c. None is above `largest`. */
void cells_count(const Cells *cells, uint64_t first, uint64_t end, Cell largest, uint64_t *counts);
