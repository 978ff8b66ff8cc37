/* The formulas that hold for all values of a game's parameters from 1 on, as far as they are
 * proved. They do not depend on the present values, so games that differ only in those can share
 * them. */
#pragma once

#include "pattern_search/formulas/formula_search.h"

/* A zeroed ParameterTheorems has sought nothing yet. It must not be moved. */
typedef struct ParameterTheorems {
    Game *lifted; /* the game in which the parameters are coordinates */
    Domain domain;
    Patterns patterns;
    /* The next members are for outcomes, and for values. */
    bool was_sought[2];
    PatternProof proofs[2];
    Text formulas[2]; /* empty unless one is proved */
} ParameterTheorems;

enum { MOST_THEOREM_PARAMETERS = 3 };

/* Reads the game's parameters, in the order of their coordinates. Returns their number, or 0 if
 * they are too many or one of them is below 1. */
size_t read_theorem_parameters(const Game *game, uint64_t *values);

/* Seeks the formula for a game of heaps, unless that has been done. The game must allow game_lift.
 * The function fails only if the run is to end. */
bool parameter_theorems_seek(ParameterTheorems *theorems, const Game *game, SampleSource source,
                             bool of_values, Error *error);

void parameter_theorems_free(ParameterTheorems *theorems);
