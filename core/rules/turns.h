/* The moves of a coin-turning game. */
#pragma once

#include "rules/listing.h"

#include <gamesolve/plugin.h>

typedef struct {
    const gamesolve_turn *at;
    size_t count;
} Turns;

/* The leftmost place that a turn up to `head` can reach. */
static inline uint64_t turn_leftmost(const gamesolve_turn *turn, uint64_t head) {
    return turn->span < head ? head - turn->span + 1 : 1;
}

/* Returns the most coins that a move can turn, if the rightmost is at `head`. */
uint64_t turns_most_coins(Turns turns, uint64_t head);

/* For each way to turn exactly `coins` coins, of which the rightmost is at `head`, lists the places
 * of the others. Returns false if the listing stopped early. */
bool turns_list(Turns turns, uint64_t head, uint64_t coins, SumListing *listing);

/* Does as turns_list for every number of coins, the fewest first. */
bool turns_list_all(Turns turns, uint64_t head, SumListing *listing);
