/* Recognises rules for tuples that only subtract fixed vectors, or the vectors along rays, as in
 * Wythoff's game. */
#pragma once

#include "rules/form.h"

enum { MOST_VECTOR_COORDINATES = 8, MOST_RAYS = 256 };

/* The moves that subtract `first` plus any multiple of `step`, wherever that leaves no negative
 * number. No entry is negative, and `first` is not 0. For a single vector, `step` is 0. */
typedef struct {
    uint64_t first[MOST_VECTOR_COORDINATES], step[MOST_VECTOR_COORDINATES];
} Ray;

typedef VEC(Ray) Rays;

static inline bool ray_has_step(const Ray *ray) {
    for (size_t i = 0; i < MOST_VECTOR_COORDINATES; i++)
        if (ray->step[i]) return true;
    return false;
}

/* Fills an empty list with the rays of a form. The list stays empty unless the rays are shown to be
 * exactly the moves. */
void rays_read(const Form *form, Rays *rays);
