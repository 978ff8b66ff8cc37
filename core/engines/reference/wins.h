/* The reference for winning moves: it lists the options, and has each judged. */
#pragma once

#include "engines/win_finder.h"

/* Answers ASK_WINS. */
bool find_wins_by_listing(WinFinder *finder, Error *error);
