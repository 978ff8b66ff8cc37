/* A game in words, for headings. */
#pragma once

#include "game/game.h"

/* Appends a string such as "moves = primes" for each rule that the command line has set, except for
 * one that gives the game its name. */
void list_changes(const Config *config, Strings *changes);

/* Appends the name, the changes, the config file and the convention, without a line end. */
void describe_game(const Game *game, Text *text);

/* Appends sentences on the moves, and on what a number stands for. There may be none. */
void describe_play(const Game *game, Text *text);

/* Does as describe_play, for output that has no heading. It adds the convention if that is not the
 * usual one, unless the config has its own description. */
void describe_play_without_heading(const Game *game, Text *text);

/* Appends what a member of the game's subtraction set is called: "prime power", or just "take". */
void describe_take(const Game *game, Text *text);

/* Appends what the host has recognised in the stated moves, or what stood in the way, without a
 * line end. */
void describe_rules(const Game *game, Text *text);
