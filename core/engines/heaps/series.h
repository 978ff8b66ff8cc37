/* The series of a game's heaps, from a table that grows until its period is proved. */
#pragma once

#include "engines/engine.h"

/* Answers ASK_SERIES. The terms may be read through `*proved`, which must outlive them. */
bool heaps_find_series(EngineHost *host, const Query *query, ProvedValues *proved, Error *error);
