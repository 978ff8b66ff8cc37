/* The moves on offer in `play`, and which of them the typed words mean. */
#pragma once

#include "planner/moves.h"

/* A zeroed Menu is empty. */
typedef struct {
    Moves moves;
    Words results; /* for each move: the place in `listed` of the move that leaves the same */
    Words listed;  /* the moves that are shown and numbered: one for each result */
} Menu;

/* Replaces the menu. It is empty if the game is over. */
bool menu_list(Menu *menu, Game *game, Position position, Error *error);

/* Appends "take 2, leaving 6". */
void play_describe(Game *game, Position position, const Moves *moves, size_t index, Text *text);

/* Appends a sentence on the legal moves, which names them if they are few. */
void menu_describe(const Menu *menu, Game *game, Position position, Text *text);

/* A bare number is what a move leaves, or where no part is a heap its number in the list. If
 * another reading would be another move than the `chosen` one, this adds the words for that and for
 * the plain reading. */
bool menu_doubt(const Menu *menu, Game *game, Position position, const char *typed, size_t chosen,
                Strings *readings);

/* Whether the words name a mirror image of the `chosen` move, and not that move as it is shown. */
bool menu_names_image(const Menu *menu, Game *game, Position position, const char *typed,
                      size_t chosen);

/* A failure explains why the words are no move. */
bool menu_find(const Menu *menu, Game *game, Position position, const char *typed, size_t *index,
               Error *error);

void menu_free(Menu *menu);
