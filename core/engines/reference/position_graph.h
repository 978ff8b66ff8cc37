/* The reference for whole positions: it visits every position that play can reach, sums included,
 * and works back from the ends. It solves any game under any convention, and uses no theorem. */
#pragma once

#include "engines/reference/sum_graph.h"
#include "game/outcome.h"

typedef struct PositionGraph PositionGraph;

/* All that the graph knows about one position. */
typedef struct {
    Outcome outcome;
    uint64_t remoteness;   /* NO_REMOTENESS for D and U, and where the bound could change it */
    uint64_t within;       /* for P and N: the game surely ends within this many moves */
    uint64_t soonest_loss; /* no wider bound could show a loss in fewer moves */
    bool cyclic;           /* a cycle can be reached */
    bool endless;          /* a cycle or a position past the bound can be reached */
} Verdict;

/* The arguments are those of sum_graph_start. */
PositionGraph *position_graph_new(Game *game, Bound bound, bool canonical);

/* Accepts NULL. */
void position_graph_free(PositionGraph *graph);

/* Solves a position. At the end of a budget, what is solved is kept. */
bool position_graph_solve(PositionGraph *graph, Position position, Verdict *verdict, Error *error);

SumGraph *position_graph_sums(PositionGraph *graph);
