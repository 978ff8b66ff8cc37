/* A game's moves as parsed rules, and what the host has read from them.
 *
 * The rules are the `moves` of a config for the plugin `formula`, or the lines that another plugin
 * states in `traits->moves`. Either way the host parses them once, and the tables, the engines and
 * the prover all use that one copy. */
#pragma once

#include "config/config.h"
#include "formula/parser.h"
#include "game/names.h"
#include "rules/rays.h"
#include "rules/recognisers/recognisers.h"

typedef struct {
    RuleBook book;
    size_t parameters; /* as in Game */
    Rule start;        /* the position that the number n stands for; zeroed if that is not stated */
    RuleShape shape;
    gamesolve_plugin
        shape_plugin;  /* gives the takes or the window of a shape that was read from the rules */
    Rays rays;         /* for tuples: all the moves, or empty */
    uint64_t changed;  /* bit i is set if some move may change the coordinate i */
    bool has_segments; /* some rule has a loop that runs along lines */
    char *obstacle;    /* why the moves are not linear, as a clause; or NULL */
} StatedRules;

/* Parses `traits->moves`, and adds to the traits what follows from them. If `slice` is not NULL,
 * the rules and the traits become those of the slice's heaps. Returns NULL on failure. */
StatedRules *stated_rules_read(const Config *config, gamesolve_traits *traits, const Slice *slice,
                               Error *error);

/* The next four functions are the steps of stated_rules_read, for a caller that does more between
 * them. */

/* Starts without rules, and with the config's parameters in scope. */
StatedRules *stated_rules_new(const Config *config);
void stated_rules_name_coordinates(StatedRules *rules, const gamesolve_traits *traits,
                                   const Slice *slice);
/* Parses one more rule, with a parser that has the book's scope. Returns NULL on failure. */
Rule *stated_rules_parse(StatedRules *rules, Parser *parser, const gamesolve_traits *traits,
                         const Slice *slice);
/* Normalises and compiles the rules, and reads what follows from them. */
void stated_rules_finish(StatedRules *rules, gamesolve_traits *traits);

/* Accepts NULL. */
void stated_rules_free(StatedRules *rules);
