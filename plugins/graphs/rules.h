/* The moves that a graph game allows. */
#pragma once

#include "formula/evaluator.h"

#include <gamesolve/plugin.h>

typedef enum {
    DELETE_EDGE, /* an edge goes and its ends stay */
    DELETE_VERTEX,
    CONTRACT_EDGE,      /* the ends of an edge become one, with the name of the first */
    TAKE_NEIGHBOURHOOD, /* a vertex and its neighbours go */
    TAKE_EDGE_ENDS,     /* both ends of an edge go */
    DELETE_SAFE_EDGE,   /* as DELETE_EDGE, unless that isolates a vertex */
} GraphMove;

typedef struct {
    const char *phrase; /* the words before the edge or vertex: "delete the edge" */
    bool on_vertex;     /* the move is made on a vertex, and not on an edge */
    bool takes_vertices;
    /* On a path, the move at the vertex p, or the edge after it, leaves p + 1 - before vertices on
     * one side, and all but p + after on the other. */
    uint8_t before, after;
    uint8_t digits[4]; /* the move on a path, as an octal code */
} MoveKind;

extern const MoveKind MOVE_KINDS[];

/* The numbers that a condition reads. For a move on a vertex, both degrees are that vertex's. */
enum { SLOT_MIN_DEGREE, SLOT_MAX_DEGREE, SLOT_VERTICES, SLOT_EDGES, CONDITION_SLOTS };

typedef struct {
    GraphMove move;
    const char *source; /* the text of the rule's line; NULL if it has no condition */
    Program condition;
} GraphRule;

/* A zeroed GraphRules has no rule. */
typedef struct {
    VEC(GraphRule) list;
    Scope scope;
    Evaluator evaluator;
} GraphRules;

void graph_rules_free(GraphRules *rules);

/* Returns whether `move`, without a condition, is the only rule. */
static inline bool rules_have_only(const GraphRules *rules, GraphMove move) {
    return rules->list.count == 1 && rules->list.at[0].move == move && !rules->list.at[0].source;
}

/* Where a move is made. */
typedef struct {
    uint64_t degrees[2]; /* the degrees of the two ends, or the vertex's degree in both */
    uint64_t vertices, edges;
} MoveSite;

/* Returns whether the rule allows a move at this site. A fault in the condition is reported to
 * `out`, unless that is NULL. */
bool rule_allows(GraphRules *rules, const GraphRule *rule, MoveSite site, gamesolve_sink *out);
