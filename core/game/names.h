/* The names that a game's formulas can use. */
#pragma once

#include "config/config.h"
#include "formula/expression.h"

/* A slice of a game of tuples: the tuples that differ from `tuple` only in the coordinate with the
 * index `axis`. That coordinate plays the part of a heap. */
typedef struct {
    const uint64_t *tuple;
    size_t axis;
} Slice;

void scope_add_parameters(Scope *scope, const Config *config);

/* Names a coordinate. `slice` may be NULL. In a slice, every coordinate but the heap is a
 * constant. */
void scope_add_coordinate(Scope *scope, const char *name, size_t coordinate, const Slice *slice);
