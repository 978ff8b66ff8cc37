/* Adapts the reference's searches for values, whole positions and the genus to the interface
 * MemoKind of stages.h. */
#include "engines/reference/genus.h"
#include "engines/reference/position_graph.h"
#include "engines/reference/stages.h"
#include "engines/reference/value_memo.h"

static void *create_values(const EngineHost *host, Bound bound) {
    return value_memo_new(host->game, bound);
}

static bool widen_values(void *memo, Bound bound) {
    if (value_memo_met_bound(memo)) return false;
    value_memo_widen(memo, bound);
    return true;
}

static bool ask_values(void *memo, const Query *query, Answer *answer, Error *error) {
    if (!value_memo_get(memo, position_first(query->position), &answer->value, error)) return false;
    answer->left_open = !value_memo_is_certain(memo);
    return true;
}

static void free_values(void *memo) {
    value_memo_free(memo);
}

const MemoKind value_memo_kind = {
    .asks = ASKS(ASK_PART_VALUE),
    .method = "values: the retrograde engine with a memo",
    .reason = "few positions are reached or no table suits the moves",
    .create = create_values,
    .widen = widen_values,
    .ask = ask_values,
    .free = free_values,
};

static void *create_graph(const EngineHost *host, Bound bound) {
    return position_graph_new(host->game, bound, !host_allows_reference_only(host));
}

static bool widen_graph(void *graph, Bound bound) {
    return sum_graph_widen(position_graph_sums(graph), bound);
}

static bool ask_graph(void *graph, const Query *query, Answer *answer, Error *error) {
    Verdict verdict;
    if (!position_graph_solve(graph, query->position, &verdict, error)) return false;
    answer->outcome = verdict.outcome;
    answer->remoteness = verdict.remoteness;
    answer->ends_within = verdict.within;
    if (query->ask == ASK_QUICK_LOSS) {
        answer->holds = verdict.outcome == OUTCOME_P && verdict.within <= query->deadline;
        answer->left_open = !answer->holds && verdict.soonest_loss <= query->deadline;
    } else if (query->ask == ASK_ENDLESS) {
        answer->holds = verdict.endless;
        answer->left_open = verdict.endless && !verdict.cyclic;
    } else if (query->ask == ASK_REMOTENESS) {
        answer->left_open = verdict.outcome != OUTCOME_D && verdict.remoteness == NO_REMOTENESS;
    } else {
        answer->left_open = verdict.outcome == OUTCOME_U;
    }
    return true;
}

static void free_graph(void *graph) {
    position_graph_free(graph);
}

const MemoKind position_graph_kind = {
    .asks = ASKS(ASK_OUTCOME) | ASKS(ASK_REMOTENESS) | ASKS(ASK_QUICK_LOSS) | ASKS(ASK_ENDLESS),
    .method = "whole positions: exact retrograde search",
    .reason = "misère sums, cycles and remoteness have no values that add",
    .create = create_graph,
    .widen = widen_graph,
    .ask = ask_graph,
    .free = free_graph,
};

static void *create_genus(const EngineHost *host, Bound bound) {
    return genus_search_new(host->game, bound, !host_allows_reference_only(host));
}

static bool widen_genus(void *search, Bound bound) {
    return sum_graph_widen(genus_search_sums(search), bound);
}

static bool ask_genus(void *search, const Query *query, Answer *answer, Error *error) {
    if (!genus_search(search, query->position, query->genus, error)) return false;
    answer->left_open = !query->genus->count && sum_graph_met_bound(genus_search_sums(search));
    return true;
}

static void free_genus(void *search) {
    genus_search_free(search);
}

const MemoKind genus_kind = {
    .asks = ASKS(ASK_GENUS),
    .method = "genus: a search of whole positions",
    .reason = "they are not known to be tame",
    .create = create_genus,
    .widen = widen_genus,
    .ask = ask_genus,
    .free = free_genus,
};
