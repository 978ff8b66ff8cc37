/* The moves on offer in `play`, and which of them the typed words mean. */
#pragma once

#include "planner/moves.h"

/* The legal moves of a position. Moves that leave the same position share one numbered entry. A
 * zeroed Menu is empty. */
typedef struct {
    Moves moves;
    Words results; /* for each move: the place in `listed` of the move that leaves the same */
    Words listed;  /* the moves that are shown and numbered: one for each result */
} Menu;

/* Replaces the menu by that of the position. The menu is empty if the game is over. */
bool menu_list(Menu *menu, Game *game, Position position, Error *error);

/* Appends "take 2, leaving 6". */
void play_describe(Game *game, Position position, const Moves *moves, size_t index, Text *text);

/* Appends a sentence on the legal moves, which names them if they are few. */
void menu_describe(const Menu *menu, Game *game, Position position, Text *text);

/* Detects an ambiguous bare number. Such a number normally means the position that a move leaves,
 * or, if no part is a heap, the move's number in the list. If another reading gives a move other
 * than `chosen`, the function returns true, and adds to `readings` what to type for that reading
 * and for the normal one. */
bool menu_doubt(const Menu *menu, Game *game, Position position, const char *typed, size_t chosen,
                Strings *readings);

/* Whether the words name a mirror image of the `chosen` move, and not that move as it is shown. */
bool menu_names_image(const Menu *menu, Game *game, Position position, const char *typed,
                      size_t chosen);

/* Sets `*index` to the move that the typed words mean. A failure explains why they are no move. */
bool menu_find(const Menu *menu, Game *game, Position position, const char *typed, size_t *index,
               Error *error);

void menu_free(Menu *menu);
