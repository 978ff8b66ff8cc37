/* Linear expressions, and systems of linear inequalities, over the integers.
 *
 * The reasoning is sound, but not complete: the answers "empty", "implied" and "covered" are always
 * true, and the opposite answers only say that nothing was shown. */
#pragma once

#include "base/numbers.h"

enum { LINEAR_SLOTS = 22 };

/* The sum of `constant` and of each variable times its coefficient. As a condition, a Linear says
 * that this sum is at least 0. */
typedef struct {
    int64_t of[LINEAR_SLOTS]; /* the coefficients, by slot */
    int64_t constant;
    bool overflowed; /* the expression means nothing, and nothing is concluded from it */
} Linear;

/* The integer points of a polyhedron: those that meet all the conditions. A zeroed Region holds
 * everywhere. */
typedef VEC(Linear) Region;

typedef VEC(Region) Regions;

Linear linear_constant(int64_t constant);
Linear linear_variable(size_t slot);

/* Returns a + factor * b + constant. */
Linear linear_add(Linear a, int64_t factor, Linear b, int64_t constant);

/* linear_at_least returns the condition a >= b, and linear_above the condition a > b. */
static inline Linear linear_at_least(Linear a, Linear b) {
    return linear_add(a, -1, b, 0);
}
static inline Linear linear_above(Linear a, Linear b) {
    return linear_add(a, -1, b, -1);
}

/* Returns a word with bit s set if the variable in slot s occurs. */
uint32_t linear_uses(const Linear *linear);
bool linear_equal(const Linear *a, const Linear *b);
Linear linear_substitute(Linear linear, size_t slot, Linear value);

void region_add(Region *region, Linear condition);
void region_add_equation(Region *region, Linear a, Linear b);
void region_add_all(Region *region, const Region *more);
Region region_copy(const Region *region);
uint32_t region_uses(const Region *region);
void region_substitute(Region *region, size_t slot, Linear value);

/* The next four functions leave the region as it was, although they may grow its storage.
 * region_meets returns true unless the two regions are shown to be disjoint, and region_is_covered
 * returns whether the region is shown to lie in the union of the pieces. */
bool region_is_empty(const Region *region);
bool region_implies(Region *region, Linear condition);
bool region_meets(Region *region, const Region *other);
bool region_is_covered(Region *region, const Regions *pieces);

/* Bounds a variable in a region that is not empty; INT64_MIN and INT64_MAX stand for no bound. */
void region_bounds(const Region *region, size_t slot, int64_t *low, int64_t *high);

/* Replaces the region by its projection along a variable. Returns false if the projection may not
 * be exact over the integers; the region may then have been widened. */
bool region_project(Region *region, size_t slot);

/* Appends a copy of the region with one more condition, unless that copy is shown to be empty. */
void regions_add(Regions *regions, const Region *region, Linear condition);
void regions_free(Regions *regions);
