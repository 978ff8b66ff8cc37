/* Iterative widening of a default bound.
 *
 * A default bound admits about a million positions, but most answers are certain within far fewer.
 * So a question is first solved within a narrow bound, a stage, and only if the answer is left open
 * does it go on to a wider one. The answer is always the one that the full bound gives. Each stage
 * has a memo of its own, since what a memo holds depends on its bound. */
#pragma once

#include "engines/engine.h"

/* One of the reference's searches, as the stages use it. */
typedef struct {
    uint32_t asks;               /* as in Engine */
    const char *method, *reason; /* for --explain: "METHOD, since REASON" */
    void *(*create)(const EngineHost *host, Bound bound);
    /* Gives the memo a wider bound and returns true, unless play has already met its present bound.
     */
    bool (*widen)(void *memo, Bound bound);
    /* Sets `left_open` in the answer, unless every wider bound would give the same answer. */
    bool (*ask)(void *memo, const Query *query, Answer *answer, Error *error);
    void (*free)(void *memo);
} MemoKind;

extern const MemoKind value_memo_kind, position_graph_kind, genus_kind, breadth_first_kind;

/* A memo, with the bound under which it was filled. */
typedef struct {
    Bound bound;
    void *memo;
} Stage;

/* All the stages of one kind of search. Set the first two members, and zero the rest. */
typedef struct {
    const EngineHost *host;
    const MemoKind *kind;
    VEC(Stage) list;
} Stages;

/* Answers the query within ever wider stages, until the answer is certain or the stage has the
 * query's own bound. */
Reply stages_answer(Stages *stages, const Query *query, Answer *answer, Error *error);

/* Appends a line for --explain, if any question was asked. */
void stages_explain(const Stages *stages, Text *text);

void stages_free(Stages *stages);
