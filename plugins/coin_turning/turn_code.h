/* Reads turning codes such as 1-3, 1+C, 4FS and 2,1-3C(5). */
#pragma once

#include "base/vec.h"

#include <gamesolve/plugin.h>

typedef VEC(gamesolve_turn) TurnCode;

/* Appends a turn for each item of the text. Returns NULL on success, and otherwise a sentence on
 * what is wrong at `*column`, which counts from 1. */
const char *turn_code_parse(const char *text, TurnCode *code, size_t *column);
