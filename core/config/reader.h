/* Reads INI files. */
#pragma once

#include "config/config.h"

/* Fills an empty config, which the caller frees even after a failure. */
bool config_read(Config *config, const char *path, Error *error);

/* Does as config_read for text that is already decoded. `path` serves for messages and relative
 * paths. */
bool config_read_text(Config *config, const char *path, const char *text, Error *error);
