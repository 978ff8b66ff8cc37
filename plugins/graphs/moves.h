/* The moves on a decoded graph. */
#pragma once

#include "graphs/graph_game.h"

/* Decodes a board, a matrix or a list into game->graph, with its degrees. */
void load_graph(GraphGame *game, Component component);

/* A move is named by the index of a vertex or of an edge, as its rule has it. */
static inline size_t move_count(const GraphGame *game, const GraphRule *rule) {
    return MOVE_KINDS[rule->move].on_vertex ? game->graph.vertices : game->graph.edges.count;
}

/* Leaves the parts that remain of game->graph in game->split, but may append small ones to `small`
 * instead, unless that is NULL. Returns false if the rule forbids the move. `out` is as in
 * rule_allows. */
bool play_move(GraphGame *game, const GraphRule *rule, size_t move, SmallGraphs *small,
               gamesolve_sink *out);
