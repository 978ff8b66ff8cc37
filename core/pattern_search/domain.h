/* The positions that a pattern or a claim is about. They are named by variables: the game's
 * coordinates, less any that the user has fixed, or the one number n of a game with start
 * positions. Patterns and claims speak of these variables, and only the domain knows the
 * positions. */
#pragma once

#include "game/span.h"
#include "proof/equations/equations.h"

typedef struct Claim Claim;

typedef struct {
    Game *game;
    bool is_starts;    /* the one variable is the number that stands for a start position */
    size_t count;      /* of the variables */
    size_t parameters; /* the last so many variables are parameters of the rules */
    Claim *condition;  /* only the positions that meet it belong; or NULL. It is borrowed. */
    const char *names[MAX_COORDINATES + 1];
    uint64_t smallest[MAX_COORDINATES]; /* the least value of each variable */
    Span box;           /* of the variables: the table to learn from, or to test a claim on */
    bool box_is_stated; /* by a range or by --limit */
    /* Unless `is_starts` is set, `free` has a bit for each coordinate that is a variable, and
     * `fixed` has the values of the other coordinates. */
    uint32_t free;
    uint64_t fixed[MAX_COORDINATES];
} Domain;

typedef struct {
    const Span *range;                /* the range that the user has given, or NULL */
    const uint64_t *limit;            /* the largest number of the table, or NULL */
    bool wants_tuples;                /* use the coordinates even if the game has start positions */
    const uint64_t *least_parameters; /* for a game whose parameters are coordinates */
} DomainRequest;

/* Chooses the variables and the box. Fails if the game has no numbers or the range does not fit
 * it. */
bool domain_choose(Domain *domain, Game *game, DomainRequest request, Error *error);

/* Whether the variables are just the game's coordinates. */
static inline bool domain_is_whole(const Domain *domain) {
    return !domain->is_starts && domain->count == domain->game->traits.coordinates;
}

/* The numbers that a user would type for a span of the variables: the fixed ones are put back. */
Span domain_typed_span(const Domain *domain, const Span *variables);

/* Whether some values of the variables are left out, by a condition or as too small a parameter. */
static inline bool domain_is_restricted(const Domain *domain) {
    return domain->condition || domain->parameters;
}

/* Appends what is asked of the variables, as in "k >= 3 and x >= y". */
void domain_write_restriction(const Domain *domain, Text *text);

/* Adds the variables in the slots from 0 on, and the fixed coordinates as constants. */
void domain_add_names(const Domain *domain, Scope *scope);

/* Holds for the values of the variables that name a position of the domain. Returns NULL if the
 * condition cannot be stated. */
const Logic *domain_logic(const Domain *domain, GameLogic *logic);

/* Restates a description of all the game's positions in terms of the domain's variables. The
 * result's relation is NULL if the start positions cannot be stated in logic. */
Description domain_restrict(const Domain *domain, GameLogic *logic, Description whole,
                            const Numeration *numeration);

/* Whether the positions are stated sums, so that even their outcomes need a pattern of values. */
static inline bool domain_has_sums(const Domain *domain) {
    return domain->is_starts && domain->game->rules && domain->game->rules->start.times.count > 1;
}
