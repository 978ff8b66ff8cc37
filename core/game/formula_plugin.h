/* The plugin `formula`, whose moves are rules in the config. docs/formulas.md describes the
 * language.
 *
 * It is built into the host, and is no shared library, so that the rules that it runs are the very
 * ones that the host reasons about. */
#pragma once

#include "game/stated_rules.h"

extern const gamesolve_plugin formula_plugin;

/* Returns the rules of an instance of the plugin. The instance still owns them. */
StatedRules *formula_rules(void *instance);

/* Reads the config's rules anew, as stated_rules_read does. The last `parameters` of the traits'
 * variables are parameters of the config. The caller owns the result. */
StatedRules *formula_reread_rules(const Config *config, size_t parameters, gamesolve_traits *traits,
                                  const Slice *slice, Error *error);
