/* Stress majorisation: moves the vertices until their distances on the page are close to their
 * distances in the graph. The best of a few starting layouts is kept. */
#include "output/figures/stress.h"

#include <math.h>
#include <string.h>

static const double EDGE_LENGTH = 1.4;

typedef struct {
    size_t count;
    double *wanted; /* a count by count matrix of the distances that are wanted */
    Point *points;
} StressLayout;

/* Finds the distances in the graph by the Floyd-Warshall algorithm. */
static void measure_distances(const Drawing *drawing, size_t first, const StressLayout *layout) {
    const size_t count = layout->count;
    double *wanted = layout->wanted;
    /* A dense graph needs more room than its distances would give it. */
    size_t edges = 0;
    VEC_EACH (edge, &drawing->edges) edges += edge->from - first < count;
    const double length = fmax(EDGE_LENGTH, sqrt(2 * (double)edges / (double)count));
    for (size_t i = 0; i < count * count; i++)
        wanted[i] = i % (count + 1) ? length * (double)count : 0;
    VEC_EACH (edge, &drawing->edges)
        if (edge->from - first < count)
            wanted[(edge->from - first) * count + edge->to - first] =
                wanted[(edge->to - first) * count + edge->from - first] = length;
    for (size_t via = 0; via < count; via++)
        for (size_t from = 0; from < count; from++)
            for (size_t to = 0; to < count; to++)
                wanted[from * count + to] =
                    fmin(wanted[from * count + to],
                         wanted[from * count + via] + wanted[via * count + to]);
}

/* Moves each vertex to the weighted mean of the places that its distances to the others call for.
 * Returns the stress that the vertices were under. */
static double relax(const StressLayout *layout) {
    Point *points = layout->points;
    double stress = 0;
    for (size_t from = 0; from < layout->count; from++) {
        Point sum = {0, 0};
        double weights = 0;
        for (size_t to = 0; to < layout->count; to++) {
            if (to == from) continue;
            const Point apart = {points[from].x - points[to].x, points[from].y - points[to].y};
            const double length = sqrt(apart.x * apart.x + apart.y * apart.y) + 1e-9;
            const double goal = layout->wanted[from * layout->count + to];
            const double weight = 1 / (goal * goal);
            sum.x += weight * (points[to].x + goal * apart.x / length);
            sum.y += weight * (points[to].y + goal * apart.y / length);
            weights += weight;
            stress += weight * (length - goal) * (length - goal);
        }
        if (weights > 0) points[from] = (Point){sum.x / weights, sum.y / weights};
    }
    return stress;
}

/* Pushes apart the vertices that are nearer than 1. */
static void make_room(DrawnVertex *vertices, size_t count) {
    enum { ROUNDS = 100 };
    for (size_t round = 0; round < ROUNDS; round++) {
        for (DrawnVertex *one = vertices; one < vertices + count; one++) {
            for (DrawnVertex *other = vertices; other < one; other++) {
                const Point apart = {one->at.x - other->at.x + 1e-6, one->at.y - other->at.y};
                const double square = apart.x * apart.x + apart.y * apart.y;
                if (square >= 1) continue;
                const double share = (1.05 / sqrt(square) - 1) / 2;
                one->at = (Point){one->at.x + share * apart.x, one->at.y + share * apart.y};
                other->at = (Point){other->at.x - share * apart.x, other->at.y - share * apart.y};
            }
        }
    }
}

/* Turns the part so that its edges lie as near the axes as they can, which stands a grid upright.
 */
static void level(Drawing *drawing, size_t first, size_t count) {
    DrawnVertex *vertices = drawing->vertices.at;
    Point sum = {0, 0};
    VEC_EACH (edge, &drawing->edges) {
        if (edge->from - first >= count) continue;
        const double angle = 4 * atan2(vertices[edge->to].at.y - vertices[edge->from].at.y,
                                       vertices[edge->to].at.x - vertices[edge->from].at.x);
        sum = (Point){sum.x + cos(angle), sum.y + sin(angle)};
    }
    const double turn = atan2(sum.y, sum.x) / 4;
    for (DrawnVertex *vertex = vertices + first; vertex < vertices + first + count; vertex++) {
        const Point at = vertex->at;
        vertex->at =
            (Point){at.x * cos(turn) + at.y * sin(turn), at.y * cos(turn) - at.x * sin(turn)};
    }
}

void stress_lay_out(Drawing *drawing, size_t first, size_t count) {
    enum { EFFORT = 6000 };
    const double turns[] = {1 / (double)count, 0.382, 0.293, 0.171};
    const StressLayout layout = {count, NEW_ARRAY(double, count *count), NEW_ARRAY(Point, count)};
    measure_distances(drawing, first, &layout);
    double least = INFINITY;
    for (size_t attempt = 0; attempt < COUNT_OF(turns); attempt++) {
        for (size_t i = 0; i < count; i++) {
            const double angle = 2 * M_PI * turns[attempt] * (double)i;
            const double radius = 1 + (double)i / (double)count;
            layout.points[i] = (Point){radius * sin(angle), -radius * cos(angle)};
        }
        double stress = 0;
        for (size_t round = 0; round < EFFORT / (count + 10); round++) stress = relax(&layout);
        for (size_t i = 0; stress < least && i < count; i++)
            drawing->vertices.at[first + i].at = layout.points[i];
        least = fmin(least, stress);
    }
    make_room(drawing->vertices.at + first, count);
    level(drawing, first, count);
    memory_free(layout.wanted);
    memory_free(layout.points);
}
