#include "graphs/paths.h"

#include "base/numbers.h"

#include <inttypes.h>

enum { SPLITS_IN_BLOCK = 256 };

/* What a move leaves: up to two paths, or a cycle. */
typedef struct {
    uint64_t lengths[2];
    size_t count;
    bool is_cycle;
} Remains;

uint64_t taken_from_cycle(GraphMove move) {
    return move == CONTRACT_EDGE ? 1
                                 : (uint64_t)MOVE_KINDS[move].before + MOVE_KINDS[move].after - 1;
}

static Remains remains_of(GraphMove move, Component from, uint64_t place) {
    const uint64_t vertices = vertices_of(from);
    const bool is_cycle = form_of(from) == FORM_CYCLE;
    Remains remains = {{vertices - taken_from_cycle(move), 0},
                       0,
                       is_cycle && move == CONTRACT_EDGE && vertices > 3};
    if (!is_cycle && move != CONTRACT_EDGE) {
        remains.lengths[0] = minus_or_zero(place + 1, MOVE_KINDS[move].before);
        remains.lengths[1] = minus_or_zero(vertices, place + MOVE_KINDS[move].after);
    }
    if (!remains.lengths[0]) remains = (Remains){{remains.lengths[1], 0}, 0, false};
    remains.count = (size_t)(remains.lengths[0] > 0) + (remains.lengths[1] > 0);
    return remains;
}

static uint64_t count_places(const GraphRule *rule, Component from) {
    return MOVE_KINDS[rule->move].on_vertex ? vertices_of(from) : edges_of(from);
}

static uint64_t degree_at(Component from, uint64_t vertex) {
    return form_of(from) == FORM_CYCLE ? 2
                                       : (uint64_t)(vertex > 0) + (vertex + 1 < vertices_of(from));
}

static bool is_allowed(GraphRules *rules, const GraphRule *rule, Component from, uint64_t place,
                       gamesolve_sink *out) {
    const MoveSite site = {
        {degree_at(from, place), degree_at(from, place + !MOVE_KINDS[rule->move].on_vertex)},
        vertices_of(from),
        edges_of(from)};
    return place < count_places(rule, from) && rule_allows(rules, rule, site, out);
}

static bool put_remains(Remains remains, gamesolve_sink *out) {
    if (remains.is_cycle)
        return out->put(
            out,
            &(Component){(uint64_t[]){header_word(FORM_CYCLE, 0, 0, 0), remains.lengths[0]}, 2}, 1);
    return remains.count ? out->put_block(out, remains.lengths, 1, remains.count, 1)
                         : out->put(out, NULL, 0);
}

/* Delivers `splits` pairs of paths, from `first` on. Each has one vertex more on the left than the
 * one before. */
static bool put_splits(Remains first, uint64_t splits, gamesolve_sink *out) {
    uint64_t block[2 * SPLITS_IN_BLOCK];
    for (uint64_t done = 0; done < splits;) {
        size_t count = 0;
        for (; count < SPLITS_IN_BLOCK && done < splits; count++, done++) {
            block[2 * count] = first.lengths[0] + done;
            block[2 * count + 1] = first.lengths[1] - done;
        }
        if (!out->put_block(out, block, count, 2, 1)) return false;
    }
    return true;
}

/* Delivers the options of one rule, using symmetry. All places of a cycle are alike. The second
 * half of a path mirrors the first, and a condition cannot tell its inner places apart. */
static bool put_options_of(GraphRules *rules, const GraphRule *rule, Component from,
                           gamesolve_sink *out) {
    const uint64_t half = (count_places(rule, from) + 1) / 2;
    if (is_allowed(rules, rule, from, 0, out) && !put_remains(remains_of(rule->move, from, 0), out))
        return false;
    if (form_of(from) == FORM_CYCLE || half < 2 || !is_allowed(rules, rule, from, 1, out))
        return true;
    return put_remains(remains_of(rule->move, from, 1), out) &&
           (rule->move == CONTRACT_EDGE ||
            put_splits(remains_of(rule->move, from, 2), half - 2, out));
}

void put_path_or_cycle_options(GraphRules *rules, Component from, gamesolve_sink *out) {
    VEC_EACH (rule, &rules->list)
        if (!put_options_of(rules, rule, from, out)) return;
}

/* Two paths may come in either order. */
static bool leaves_parts(Remains remains, const Component *parts, size_t count) {
    const size_t swap = count == 2 && vertices_of(parts[0]) != remains.lengths[0];
    bool same = remains.count == count;
    for (size_t i = 0; same && i < count; i++)
        same = vertices_of(parts[i]) == remains.lengths[i ^ swap] &&
               (form_of(parts[i]) == FORM_CYCLE) == remains.is_cycle;
    return same;
}

/* Lists the places at which a move may leave these parts, ascending. Where all places are alike, a
 * very long graph has only those near its ends listed. */
static void list_places(const GraphRule *rule, Component from, const Component *parts, size_t count,
                        bool all, Words *places) {
    const uint64_t total = count_places(rule, from);
    const bool alike = form_of(from) == FORM_CYCLE || rule->move == CONTRACT_EDGE;
    places->count = 0;
    for (uint64_t place = 0; place < min_u64(total, all && alike ? MAX_VERTICES : 2); place++) {
        VEC_PUSH(places, place);
        VEC_PUSH(places, total - 1 - place);
    }
    for (size_t i = 0; count == 2 && i < 2; i++)
        VEC_PUSH(places, vertices_of(parts[i]) + MOVE_KINDS[rule->move].before - 1);
    words_make_set(places);
}

void describe_path_or_cycle_move(GraphRules *rules, Component from, const Component *parts,
                                 size_t count, bool all, gamesolve_text *out) {
    Words places = {0};
    bool done = false;
    VEC_EACH (rule, &rules->list) {
        const MoveKind *kind = &MOVE_KINDS[rule->move];
        list_places(rule, from, parts, count, all, &places);
        VEC_EACH (place, &places) {
            if (done || !is_allowed(rules, rule, from, *place, NULL) ||
                !leaves_parts(remains_of(rule->move, from, *place), parts, count))
                continue;
            out->add(out, "%s %" PRIu64, kind->phrase, *place);
            if (!kind->on_vertex) out->add(out, "-%" PRIu64, (*place + 1) % vertices_of(from));
            if (all) out->add(out, "\n");
            done = !all;
        }
    }
    VEC_FREE(&places);
}
