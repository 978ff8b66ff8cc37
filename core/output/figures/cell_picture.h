/* A grid of coloured cells with axes and a legend, as SVG. */
#pragma once

#include "game/value.h"
#include "output/figures/svg.h"

/* The cells stand for the numbers start, start + step, ... */
typedef struct {
    const char *title;
    uint64_t start, step, cells;
} CellAxis;

typedef struct {
    CellAxis across, down;
    bool upward; /* the first row is the lowest */
    /* For each cell, row by row: the letter of its outcome, or `-` for no position. With `shaded`,
     * the values shade the N cells. */
    const char *outcomes;
    const Value *values;
    bool shaded, exact; /* with `exact`, a cell is one position and may show its value */
} CellGrid;

/* Fills an empty picture. */
void cell_picture(const CellGrid *grid, Svg *svg);
