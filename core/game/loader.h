/* Finds and loads plugins. */
#pragma once

#include "config/config.h"

#include <gamesolve/plugin.h>

/* Returns the path of the config's plugin, for the caller to free, or NULL on failure. */
char *plugin_find(const Config *config, const Strings *folders, Error *error);

/* Loads a plugin's library, which stays loaded for the rest of the run. Returns NULL on failure. */
const gamesolve_plugin *plugin_load(const char *path, Error *error);

/* Checks a plugin's struct, and copies it at the length that this host knows. */
bool plugin_adopt(const gamesolve_plugin *exported, gamesolve_plugin *copy, Error *error);

/* Whether a library lies in the folder of the plugins that ship with gamesolve. */
bool plugin_is_shipped(const char *path);
