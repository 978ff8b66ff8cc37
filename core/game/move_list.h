/* Lists of moves in a whole position. */
#pragma once

#include "game/game.h"

/* The i-th move replaces part number parts.at[i] by the i-th option. A zeroed list is empty. */
typedef struct {
    Words parts;
    Positions options;
} Moves;

void moves_add(Moves *moves, size_t part, Position option);
void moves_clear(Moves *moves);
void moves_free(Moves *moves);

/* Replaces the list by every move. Moves that leave the same position may both be listed. */
bool moves_list_all(Game *game, Position position, Moves *moves, Error *error);

/* Sets `*over` to whether a finished part has ended the game, even if other parts have moves. */
bool position_is_cut_short(Game *game, Position position, bool *over, Error *error);

/* Replaces `result` by the position with an option in place of its index-th part. */
void position_replace_part(const Game *game, Position position, size_t index, Position option,
                           Words *result);

/* Replaces `result` by the position that the index-th move leaves, its parts ascending. */
void moves_result(const Moves *moves, size_t index, const Game *game, Position position,
                  Words *result);

/* Replaces `results` by a number for each move, which is the same for moves that leave the same
 * position. The numbers count from 0 in the order of the moves. Returns how many there are. */
size_t moves_number_results(const Moves *moves, const Game *game, Position position,
                            Words *results);

/* Returns the part of the position that the index-th move is made in. */
Component moves_source(const Moves *moves, size_t index, Position position);

/* Appends the index-th move in words, with the part that it is made in if the position is a sum. */
void moves_describe(const Moves *moves, size_t index, Game *game, Position position, Text *text);
