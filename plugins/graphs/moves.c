/* Plays moves on a graph, and lists and describes its options under the user's names for the
 * vertices. */
#include "graphs/moves.h"

#include "graphs/paths.h"

#include <string.h>

void load_graph(GraphGame *game, Component component) {
    decode_graph(component, &game->graph);
    const Part whole = graph_as_part(&game->graph);
    VEC_RESERVE(&game->degrees, whole.vertices);
    part_degrees(&whole, game->degrees.at);
    bool takes_vertices = false;
    VEC_EACH (rule, &game->rules.list) takes_vertices |= MOVE_KINDS[rule->move].takes_vertices;
    if (takes_vertices) bit_rows_load(&game->rows, &game->graph);
}

static void mark_neighbourhood(const Graph *graph, Vertex vertex, bool *marks) {
    marks[vertex] = true;
    VEC_EACH (edge, &graph->edges)
        if (edge->from == vertex || edge->to == vertex) marks[edge->from] = marks[edge->to] = true;
}

/* Contracts an edge: its first end gains the neighbours of the second, which is left without edges.
 * `marks` must be clear, and is left clear. */
static void contract(const Graph *graph, Edge joined, bool *marks, Graph *result) {
    mark_neighbourhood(graph, joined.from, marks);
    result->vertices = graph->vertices;
    result->edges.count = 0;
    VEC_EACH (edge, &graph->edges) {
        const Vertex other = edge->from == joined.to ? edge->to : edge->from;
        if (edge->from != joined.to && edge->to != joined.to) {
            VEC_PUSH(&result->edges, *edge);
        } else if (!marks[other]) {
            VEC_PUSH(&result->edges, (Edge){joined.from, other});
        }
    }
    memset(marks, 0, graph->vertices);
}

bool play_move(GraphGame *game, const GraphRule *rule, size_t move, SmallGraphs *small,
               gamesolve_sink *out) {
    const Graph *graph = &game->graph;
    const MoveKind *kind = &MOVE_KINDS[rule->move];
    const Edge ends = kind->on_vertex ? (Edge){(Vertex)move, (Vertex)move} : graph->edges.at[move];
    const MoveSite site = {{game->degrees.at[ends.from], game->degrees.at[ends.to]},
                           graph->vertices,
                           graph->edges.count};
    if (!rule_allows(&game->rules, rule, site, out)) return false;
    if (!kind->takes_vertices) {
        graph_split(graph, (Cut){.edge = &graph->edges.at[move]}, &game->split);
        return true;
    }
    if (game->rows.width && rule->move != CONTRACT_EDGE) {
        bit_rows_split(&game->rows, (Taken){ends, rule->move == TAKE_NEIGHBOURHOOD}, small,
                       &game->split);
        return true;
    }
    bool gone[MAX_VERTICES];
    memset(gone, 0, graph->vertices);
    if (rule->move == TAKE_NEIGHBOURHOOD) mark_neighbourhood(graph, ends.from, gone);
    if (rule->move == CONTRACT_EDGE) {
        contract(graph, ends, gone, &game->changed);
        graph = &game->changed;
    }
    gone[ends.from] = rule->move != CONTRACT_EDGE;
    gone[ends.to] = true;
    graph_split(graph, (Cut){.gone = gone}, &game->split);
    return true;
}

/* Builds the option in game->sum. Returns false if the rule forbids the move. */
static bool build_named_option(GraphGame *game, const GraphRule *rule, size_t move,
                               gamesolve_sink *out) {
    sum_clear(&game->sum);
    if (!play_move(game, rule, move, NULL, out)) return false;
    VEC_EACH (part, &game->split.parts) {
        encode_named(part, game->names.at, &game->sum.words);
        sum_end_part(&game->sum);
    }
    return true;
}

void graph_options(void *instance, Component from, gamesolve_sink *out) {
    GraphGame *game = instance;
    if (form_of(from) <= FORM_CYCLE) {
        put_path_or_cycle_options(&game->rules, from, out);
        return;
    }
    load_graph(game, from);
    decode_names(from, &game->names);
    VEC_EACH (rule, &game->rules.list) {
        for (size_t move = 0; move < move_count(game, rule); move++) {
            out->worked(out, MOVE_STEPS_A_VERTEX * (uint64_t)game->graph.vertices);
            if (build_named_option(game, rule, move, out) && !sum_put(&game->sum, out)) return;
        }
    }
}

/* Returns whether `sum` has exactly these parts, in any order. No two parts are equal, since their
 * vertices have different names. */
static bool is_built_option(Sum *sum, const Component *parts, size_t count) {
    if (sum->parts.count != count) return false;
    const Component *built = sum_parts(sum);
    size_t matches = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < count; j++) matches += components_equal(built[i], parts[j]);
    return matches == count;
}

static void describe_moves(GraphGame *game, Component from, const Component *parts, size_t count,
                           bool all, gamesolve_text *out) {
    if (form_of(from) <= FORM_CYCLE) {
        describe_path_or_cycle_move(&game->rules, from, parts, count, all, out);
        return;
    }
    load_graph(game, from);
    decode_names(from, &game->names);
    const char *const *names = game->names.at;
    VEC_EACH (rule, &game->rules.list) {
        const MoveKind *kind = &MOVE_KINDS[rule->move];
        for (size_t move = 0; move < move_count(game, rule); move++) {
            if (!build_named_option(game, rule, move, NULL) ||
                !is_built_option(&game->sum, parts, count))
                continue;
            out->add(out, "%s %s", kind->phrase,
                     names[kind->on_vertex ? move : game->graph.edges.at[move].from]);
            if (!kind->on_vertex) out->add(out, "-%s", names[game->graph.edges.at[move].to]);
            if (!all) return;
            out->add(out, "\n");
        }
    }
}

void graph_describe_move(void *instance, Component from, const Component *parts, size_t count,
                         gamesolve_text *out) {
    describe_moves(instance, from, parts, count, false, out);
}

void graph_describe_equal_moves(void *instance, Component from, const Component *parts,
                                size_t count, gamesolve_text *out) {
    describe_moves(instance, from, parts, count, true, out);
}
