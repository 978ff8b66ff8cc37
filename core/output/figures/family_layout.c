#include "output/figures/family_layout.h"

#include "base/keyword.h"
#include "output/figures/drawing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    IN_ROWS,
    IN_RING,
    IN_WIDE_RING,
    AROUND_HUB,
    IN_TWO_RINGS,
    IN_TWO_ROWS,
    ON_BOARD,
    IN_CUBES,
    NO_LAYOUT
} LayoutKind;

typedef struct {
    LayoutKind layout;
    uint64_t a, b;
} FamilyGraph;

static const struct {
    const char *name;
    LayoutKind layout;
} LAYOUTS[] = {
    {"path", IN_ROWS},          {"cycle", IN_RING},         {"complete", IN_WIDE_RING},
    {"chords", IN_WIDE_RING},   {"star", AROUND_HUB},       {"wheel", AROUND_HUB},
    {"petersen", IN_TWO_RINGS}, {"bipartite", IN_TWO_ROWS}, {"grid", ON_BOARD},
    {"torus", ON_BOARD},        {"kings", ON_BOARD},        {"rooks", ON_BOARD},
    {"knights", ON_BOARD},      {"queens", ON_BOARD},       {"hypercube", IN_CUBES},
};

static const Point CUBE_STEPS[] = {{2.4, 0},    {0, 2.4},    {1, -0.8}, {5, 1.1},
                                   {-0.6, 5.6}, {10.5, 0.7}, {0.6, 12}};

static FamilyGraph read_word(const char *word) {
    FamilyGraph graph = {NO_LAYOUT, 0, 0};
    const char *colon = strchr(word, ':');
    if (!colon) return graph;
    char *name = string_slice(word, (size_t)(colon - word));
    char *rest = NULL;
    graph.a = strtoull(colon + 1, &rest, 10);
    graph.b = *rest == 'x' || *rest == 'X' ? strtoull(rest + 1, NULL, 10) : graph.a;
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++)
        if (keyword_equal(name, LAYOUTS[i].name)) graph.layout = LAYOUTS[i].layout;
    memory_free(name);
    if (graph.a > MOST_DRAWN_VERTICES || graph.b > MOST_DRAWN_VERTICES) graph.layout = NO_LAYOUT;
    return graph;
}

uint64_t family_vertices(const char *word) {
    const FamilyGraph graph = read_word(word);
    switch (graph.layout) {
    case NO_LAYOUT: return 0;
    case IN_TWO_RINGS:
    case IN_TWO_ROWS: return graph.a + graph.b;
    case ON_BOARD: return graph.a * graph.b;
    case IN_CUBES: return graph.a <= COUNT_OF(CUBE_STEPS) ? UINT64_C(1) << graph.a : 0;
    default: return graph.a;
    }
}

/* The radius at which so many vertices are `gap` apart. */
static double ring_radius(uint64_t count, double gap) {
    return fmax(1.3, count < 2 ? 0 : gap / 2 / sin(M_PI / (double)count));
}

static Point on_ring(uint64_t index, uint64_t count, double radius) {
    const double angle = 2 * M_PI * (double)index / (double)count;
    return (Point){radius * sin(angle), -radius * cos(angle)};
}

/* A long path turns at the end of each row. */
static Point in_rows(uint64_t vertex) {
    enum { ROW = 8 };
    const uint64_t row = vertex / ROW;
    return (Point){1.1 * (double)(row % 2 ? ROW - 1 - vertex % ROW : vertex % ROW),
                   1.1 * (double)row};
}

static Point in_two_rows(FamilyGraph graph, uint64_t vertex) {
    const double depth = fmax(2, (double)(graph.a + graph.b) / 3.5);
    return vertex < graph.a
               ? (Point){1.2 * ((double)vertex - (double)graph.a / 2), 0}
               : (Point){1.2 * ((double)(vertex - graph.a) - (double)graph.b / 2), depth};
}

static Point in_cubes(uint64_t vertex) {
    Point at = {0, 0};
    for (size_t bit = 0; bit < COUNT_OF(CUBE_STEPS); bit++)
        if (vertex >> bit & 1) at = (Point){at.x + CUBE_STEPS[bit].x, at.y + CUBE_STEPS[bit].y};
    return at;
}

Point family_place(const char *word, uint64_t vertex) {
    const FamilyGraph graph = read_word(word);
    const uint64_t count = graph.a;
    const uint64_t row = vertex / (graph.b ? graph.b : 1);
    switch (graph.layout) {
    case IN_RING: return on_ring(vertex, count, ring_radius(count, 1.1));
    case IN_WIDE_RING: return on_ring(vertex, count, ring_radius(count, 1.7));
    case AROUND_HUB:
        return vertex ? on_ring(vertex - 1, count - 1, fmax(1.6, ring_radius(count - 1, 1.1)))
                      : (Point){0, 0};
    case IN_TWO_RINGS:
        return on_ring(vertex % count, count, ring_radius(count, 1.3) + (vertex < count ? 1.3 : 0));
    case IN_TWO_ROWS: return in_two_rows(graph, vertex);
    case ON_BOARD: return (Point){1.3 * (double)(vertex - row * graph.b), 1.3 * (double)row};
    case IN_CUBES: return in_cubes(vertex);
    default: return in_rows(vertex);
    }
}
