#include "output/figures/layout.h"

#include "output/figures/family_layout.h"
#include "output/figures/stress.h"

#include <math.h>
#include <stdlib.h>

/* Some consecutive vertices of a drawing. */
typedef struct {
    DrawnVertex *first, *end;
} VertexRun;

/* Places the vertices as those of the family graph `word`. Returns false unless their names are
 * just that graph's numbers. */
static bool place_as(VertexRun run, const char *word) {
    const uint64_t count = family_vertices(word);
    bool taken[MOST_DRAWN_VERTICES] = {0};
    if (count != (uint64_t)(run.end - run.first)) return false;
    for (DrawnVertex *vertex = run.first; vertex < run.end; vertex++) {
        const uint64_t number = strtoull(vertex->name, NULL, 10);
        if (!string_is_digits(vertex->name) || number >= count || taken[number]) return false;
        taken[number] = true;
        vertex->at = family_place(word, number);
    }
    return true;
}

static double least_distance(VertexRun run) {
    double least = 1;
    for (const DrawnVertex *one = run.first; one < run.end; one++)
        for (const DrawnVertex *other = run.first; other < one; other++)
            least = fmin(least, hypot(one->at.x - other->at.x, one->at.y - other->at.y));
    return fmax(least, 0.1);
}

/* Scales the vertices until none are too near, and moves them so that their least coordinates are
 * 0. Returns the largest coordinates. */
static Point normalise(VertexRun run) {
    const double scale = 1 / least_distance(run);
    Point low = run.first->at;
    Point high = {0, 0};
    for (const DrawnVertex *vertex = run.first; vertex < run.end; vertex++)
        low = (Point){fmin(low.x, vertex->at.x), fmin(low.y, vertex->at.y)};
    for (DrawnVertex *vertex = run.first; vertex < run.end; vertex++) {
        vertex->at = (Point){(vertex->at.x - low.x) * scale, (vertex->at.y - low.y) * scale};
        high = (Point){fmax(high.x, vertex->at.x), fmax(high.y, vertex->at.y)};
    }
    return high;
}

/* The parts of a sum stand side by side, in as many rows as they need. */
static void place_parts(Drawing *drawing, const Strings *words) {
    static const double GAP = 1.3;
    static const double ROW_WIDTH = 8;
    DrawnVertex *const all = drawing->vertices.at;
    Point corner = {0, 0};
    double bottom = 0;
    for (VertexRun run = {all, all}; run.first < all + drawing->vertices.count;
         run.first = run.end) {
        while (run.end < all + drawing->vertices.count && run.end->part == run.first->part)
            run.end++;
        bool placed = place_as(run, drawing->families.at[run.first->part]);
        VEC_EACH (word, words)
            placed = placed || (!string_starts(*word, "path") && !string_starts(*word, "cycle") &&
                                place_as(run, *word));
        if (!placed)
            stress_lay_out(drawing, (size_t)(run.first - all), (size_t)(run.end - run.first));
        const Point size = normalise(run);
        if (corner.x > 0 && corner.x + size.x > ROW_WIDTH) corner = (Point){0, bottom + GAP};
        for (DrawnVertex *vertex = run.first; vertex < run.end; vertex++)
            vertex->at = (Point){vertex->at.x + corner.x, vertex->at.y + corner.y};
        bottom = fmax(bottom, corner.y + size.y);
        corner.x += size.x + GAP;
    }
}

Point edge_control(const Drawing *drawing, const DrawnEdge *edge) {
    const Point from = drawing->vertices.at[edge->from].at;
    const Point to = drawing->vertices.at[edge->to].at;
    const double lift = 2 * edge->bend / (hypot(to.x - from.x, to.y - from.y) + 1e-9);
    return (Point){(from.x + to.x) / 2 + lift * (to.y - from.y),
                   (from.y + to.y) / 2 - lift * (to.x - from.x)};
}

/* How near the edge comes to a vertex other than its ends. The edge is a parabola over its
 * chord. */
static double nearest_vertex(const Drawing *drawing, const DrawnEdge *edge) {
    const Point from = drawing->vertices.at[edge->from].at;
    const Point to = drawing->vertices.at[edge->to].at;
    const double length = hypot(to.x - from.x, to.y - from.y) + 1e-9;
    const Point along = {(to.x - from.x) / length, (to.y - from.y) / length};
    double nearest = INFINITY;
    for (size_t i = 0; i < drawing->vertices.count; i++) {
        const Point apart = {drawing->vertices.at[i].at.x - from.x,
                             drawing->vertices.at[i].at.y - from.y};
        const double share = (apart.x * along.x + apart.y * along.y) / length;
        if (i == edge->from || i == edge->to || share < 0 || share > 1) continue;
        const double left = apart.x * along.y - apart.y * along.x;
        const double slope = 4 * edge->bend * (1 - 2 * share) / length;
        nearest = fmin(nearest,
                       fabs(left - 4 * edge->bend * share * (1 - share)) / sqrt(1 + slope * slope));
    }
    return nearest;
}

/* Gives the edge the least bend that keeps the clearance, or else the bend that comes nearest to
 * it. */
static void bend_edge(const Drawing *drawing, DrawnEdge *edge, double clearance) {
    enum { TRIES = 160 };
    static const double STEP = 0.04;
    double best = 0;
    double widest = -1;
    for (int attempt = 0; attempt < TRIES && widest < clearance; attempt++) {
        const int steps = (attempt + 1) / 2;
        edge->bend = attempt % 2 ? STEP * steps : -STEP * steps;
        const double room = nearest_vertex(drawing, edge);
        if (room > widest) best = edge->bend;
        widest = fmax(widest, room);
    }
    edge->bend = best;
}

void drawing_lay_out(Drawing *drawing, const char *label, double clearance) {
    const VertexRun all = {drawing->vertices.at, drawing->vertices.at + drawing->vertices.count};
    Strings words = {0};
    strings_split(&words, label, "+");
    /* A member of a family may fall into parts, as a small board of knights does. */
    if (words.count != 1 || !place_as(all, label)) place_parts(drawing, &words);
    normalise(all);
    VEC_EACH (edge, &drawing->edges) bend_edge(drawing, edge, clearance);
    strings_free(&words);
}
