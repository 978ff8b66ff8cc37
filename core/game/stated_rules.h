/* The moves that a plugin states as formulas, as the host has read them. */
#pragma once

#include "config/config.h"
#include "game/names.h"
#include "rules/rays.h"
#include "rules/shapes/shapes.h"

typedef struct {
    RuleBook book;
    Rule start; /* the position that the number n stands for; zeroed if that is not stated */
    RuleShape shape;
    gamesolve_plugin shape_plugin; /* stands in for a plugin that declares no shape itself */
    Rays rays;                     /* for tuples: all the moves, or empty */
    uint64_t changed;              /* bit i: some move may change the coordinate i */
    bool has_segments;             /* some rule has */
    char *obstacle;                /* why the moves are not linear, as a clause; or NULL */
} StatedRules;

/* Reads `traits->moves`, and adds to the traits what follows from them. With a slice, which may be
 * NULL, they become the rules and traits of its heaps. NULL on failure. */
StatedRules *stated_rules_read(const Config *config, gamesolve_traits *traits, const Slice *slice,
                               Error *error);

/* Reads the key `start` of the plugin formula. */
bool stated_rules_read_start(StatedRules *rules, const char *text, Error *error);

/* Accepts NULL. */
void stated_rules_free(StatedRules *rules);
