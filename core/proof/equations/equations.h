/* Checks that a description satisfies the game's equations at every position, and that play ends.
 * The equations say that a value is the mex of the options' values, or that a position is lost just
 * if no option is. If play ends they have only one solution, so the description is right, however
 * it was guessed. docs/proofs.md has the theorem. */
#pragma once

#include "proof/equations/ending.h"

/* A claim about the answers of all positions, in logic. */
typedef struct {
    /* With `of_values`, the relation holds for each position whose value is a number, with that
     * number on TRACK_VALUE. Otherwise it holds for the positions that the player to move loses,
     * and then no move may split. */
    const Logic *relation;
    bool of_values;
    /* A period of the values also says which positions without a number are over, and which can be
     * won at once. `finished` holds for those that are over. It is NULL if the description does not
     * say. */
    const Logic *finished;
} Description;

typedef enum {
    EQUATIONS_UNDECIDED,
    EQUATIONS_BROKEN,
    EQUATIONS_ENDLESS,
    EQUATIONS_PROVED
} EquationStatus;

/* The result of checking a description. */
typedef struct {
    EquationStatus status; /* EQUATIONS_ENDLESS: they hold, but play is not shown to end */
    const Logic *broken;   /* holds for the positions at which the equations fail */
    Ending ending;         /* why play ends, if the description is proved */
    const Logic *theorem;  /* all that was proved, as one closed statement, or NULL */
} Examination;

/* Checks a description. The status is EQUATIONS_UNDECIDED just if the decider's factory has
 * failed. */
Examination equations_examine(GameLogic *logic, Decider *decider, Description description);

/* Restricts `moves`, which leave `parts` parts, to those whose parts all have numbers in the
 * relation `values`, and puts the nim sum of those on TRACK_VALUE. The tracks of the parts stay
 * free if `keeps_parts` is set. */
const Logic *equations_add_values(GameLogic *logic, const Numeration *numeration,
                                  const Logic *values, const Logic *moves, size_t parts,
                                  bool keeps_parts);

/* The positions that the player to move wins, if the lost options are just `losses`. No move may
 * split. */
const Logic *equations_wins(GameLogic *logic, const Logic *losses);

/* The positions that the player to move loses. */
const Logic *description_losses(GameLogic *logic, Description description);
