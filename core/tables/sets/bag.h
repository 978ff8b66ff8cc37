/* A multiset of cells with insertion, removal and mex in a few steps each. It keeps a count for
 * each cell, and a 64-ary tree of bitsets in which the mex is found from the root down. */
#pragma once

#include "tables/cells.h"

enum { BAG_LEVELS = 6 }; /* 64^6 is above every cell */

/* A zeroed Bag is empty. */
typedef struct {
    Words counts; /* by cell */
    /* Bit v of level 0: the number v is in the bag. Bit i of a higher level: word i of the level
     * below is full. */
    Words full[BAG_LEVELS];
} Bag;

void bag_add(Bag *bag, Cell cell);

/* The cell must be in the bag. */
void bag_remove(Bag *bag, Cell cell);

/* The value of a heap that has a move, and whose options are in the bag. */
Value bag_value(const Bag *bag, Scoring scoring);

void bag_free(Bag *bag);
