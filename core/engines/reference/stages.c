#include "engines/reference/stages.h"

#include <assert.h>

static bool is_within(Bound inner, Bound outer) {
    return inner.coordinate <= outer.coordinate && inner.parts <= outer.parts;
}

/* Returns the narrowest stage between two bounds, which it widens or makes if there is none. A memo
 * with a bound wider than `full` is of no use: it may know answers that must be unknown to this
 * question. */
static const Stage *stage_for(Stages *stages, Bound least, Bound full) {
    const Stage *narrowest = NULL;
    VEC_EACH (stage, &stages->list)
        if (is_within(least, stage->bound) && is_within(stage->bound, full) &&
            (!narrowest || is_within(stage->bound, narrowest->bound)))
            narrowest = stage;
    if (narrowest) return narrowest;
    VEC_EACH (stage, &stages->list) {
        if (!is_within(stage->bound, least) || !stages->kind->widen(stage->memo, least)) continue;
        stage->bound = least;
        return stage;
    }
    VEC_PUSH(&stages->list, (Stage){least, stages->kind->create(stages->host, least)});
    return &VEC_LAST(&stages->list);
}

Reply stages_answer(Stages *stages, const Query *query, Answer *answer, Error *error) {
    const Game *game = stages->host->game;
    uint64_t wanted = 2 * position_largest(game, query->position);
    for (;;) {
        const Stage *stage =
            stage_for(stages, bound_stage(game, query->bound, wanted), query->bound);
        assert(is_within(stage->bound, query->bound));
        if (!stages->kind->ask(stage->memo, query, answer, error)) return reply_for(false, error);
        if (!answer->left_open || is_within(query->bound, stage->bound)) return REPLY_ANSWERED;
        wanted = stage->bound.coordinate + 1;
    }
}

void stages_free(Stages *stages) {
    VEC_EACH (stage, &stages->list) stages->kind->free(stage->memo);
    VEC_FREE(&stages->list);
}

void stages_explain(const Stages *stages, Text *text) {
    if (!stages->list.count) return;
    const bool asked = host_allows_reference_only(stages->host);
    text_format(text, "%s, %s%s\n", stages->kind->method, asked ? "as --engine asks" : "since ",
                asked ? "" : stages->kind->reason);
}
