/* Steinhaus's remoteness: the length of a game in which the winner hurries and the loser delays.
 * Its parity tells who wins, so one number for each position is enough. */
#pragma once

#include "game/game.h"

/* The rank of a position without options, which is worse than that of any option. */
#define NO_OPTION_RANK (UINT64_C(1) << 62)

/* Orders the options as the player to move prefers them. The lowest rank is the opponent's quickest
 * loss, or if there is none, the opponent's slowest win. */
static inline uint64_t remoteness_rank(const Game *game, uint64_t remoteness) {
    return remoteness % 2 == game->misere ? remoteness : NO_OPTION_RANK - 1 - remoteness;
}

/* The remoteness of a position, from the lowest rank among its options. */
static inline uint64_t remoteness_after(uint64_t rank) {
    return rank < NO_OPTION_RANK / 2 ? rank + 1 : NO_OPTION_RANK - rank;
}
