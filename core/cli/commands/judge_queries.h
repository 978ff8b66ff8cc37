/* The queries of `judge --read`: named numbers, grouped by the values of the parameters. */
#pragma once

#include "base/intern.h"
#include "cli/asking/games.h"
#include "cli/commands/judge_input.h"

typedef struct {
    Strings names; /* the names that --read gives */
    /* Those of a position, in the game's order; the other names are parameters. */
    Strings variables;
    Words coordinates; /* the coordinates of each query in turn */
    Words lines;       /* the input line of each query, for messages */
    Intern settings;   /* the distinct values of the parameters, in the order of the names */
    VEC(Words) groups; /* for each of the settings, the indices of its queries */
    Words scratch;
} NamedQueries;

/* Sorts the names of --read into variables and parameters. `games` must have one config and not be
 * loaded. Free the queries even after a failure. */
bool queries_open(NamedQueries *queries, const Options *options, Games *games, Error *error);
void queries_free(NamedQueries *queries);

static inline bool queries_have_parameters(const NamedQueries *queries) {
    return queries->names.count > queries->variables.count;
}

/* Reads one query, as a QueryReader. */
bool queries_read_one(void *queries, ContestInput *contest, Error *error);

/* Gives the config the parameters of a group. */
void queries_configure(const NamedQueries *queries, size_t group, Config *config);

/* Appends the positions of a group. */
bool queries_positions(const NamedQueries *queries, size_t group, Game *game, Positions *positions,
                       Error *error);

/* Puts the line of a query in front of the message. Returns false. */
bool queries_blame(const NamedQueries *queries, size_t query, Error *error);
