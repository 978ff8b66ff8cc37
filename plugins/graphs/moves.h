/* The moves on a decoded graph. */
#pragma once

#include "graphs/graph_game.h"

/* Decodes a board, a matrix or a list into game->graph, with its degrees. */
void load_graph(GraphGame *game, Component component);

/* Returns how many moves of a rule there are to try. A move is named by the index of a vertex or of
 * an edge, whichever the rule is made on. */
static inline size_t move_count(const GraphGame *game, const GraphRule *rule) {
    return MOVE_KINDS[rule->move].on_vertex ? game->graph.vertices : game->graph.edges.count;
}

/* Makes a move in game->graph, and leaves the parts that remain in game->split. Unless `small` is
 * NULL, small parts may be appended to it instead. Returns false if the rule forbids the move.
 * `out` is as in rule_allows. */
bool play_move(GraphGame *game, const GraphRule *rule, size_t move, SmallGraphs *small,
               gamesolve_sink *out);
