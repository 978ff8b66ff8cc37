/* Reads take-and-break codes such as 0.77, .137, 4!.0, 0.3F, 0.[3] and {2,5+}=.0. */
#pragma once

#include "base/vec.h"

#include <gamesolve/plugin.h>

/* A parsed code. The members are as in gamesolve_traits. */
typedef struct {
    VEC(gamesolve_break) breaks;
    VEC(uint8_t) digits; /* the same moves as digits, or empty if digits cannot express them */
    size_t repeating;
} Code;

/* Parses into a zeroed code, whose lists the caller frees in any case. Returns NULL on success, and
 * otherwise a sentence on what is wrong at `*column`, which counts from 1. */
const char *code_parse(const char *text, Code *code, size_t *column);
