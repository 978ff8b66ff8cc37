/* Checks that a relation obeys the rules at every position, and that play ends. Then it is the
 * game's own, whoever has guessed it. docs/proofs.md has the theorem. */
#pragma once

#include "proof/equations/ending.h"

typedef struct {
    /* With values, it holds for each position that has a number, with that on TRACK_VALUE.
     * Otherwise it holds for the positions that the player to move loses, and then no move may
     * split. */
    const Logic *relation;
    bool of_values;
    /* A period of the values also says which positions without a number are over, and which can be
     * won at once. This holds for the former. It is NULL if the description does not say. */
    const Logic *finished;
} Description;

typedef enum {
    EQUATIONS_UNDECIDED,
    EQUATIONS_BROKEN,
    EQUATIONS_ENDLESS,
    EQUATIONS_PROVED
} EquationStatus;

typedef struct {
    EquationStatus status; /* ENDLESS: they hold, but play is not shown to end */
    const Logic *broken;   /* holds for the positions at which they do not */
    Ending ending;         /* these two, if it is proved */
    const Logic *theorem;
} Examination;

/* It is undecided just if the decider's factory has failed. */
Examination equations_examine(GameLogic *logic, Decider *decider, Description description);

/* `moves`, for options of so many parts that all have numbers, with their sum on TRACK_VALUE. The
 * tracks of the parts stay free if `keeps_parts`. */
const Logic *equations_add_values(GameLogic *logic, const Numeration *numeration,
                                  const Logic *values, const Logic *moves, size_t parts,
                                  bool keeps_parts);

/* The positions that the player to move wins if just `losses` are lost. No move may split. */
const Logic *equations_wins(GameLogic *logic, const Logic *losses);

/* The positions that the player to move loses. */
const Logic *description_losses(GameLogic *logic, Description description);
