#include "output/figures/graph_picture.h"

#include "output/figures/layout.h"

#include <math.h>

enum { NAME_WIDTH = 12, NAME_LINES = 4, NAME_LINE = 13 };

/* The layout treats vertices as circles. Scaling each axis by its own `unit` makes them ellipses
 * that hold the longest name, and keeps the edges clear of them. */
typedef struct {
    Point radius, unit, origin; /* in pixels */
} PictureScale;

static void wrap_name(const char *name, Strings *lines) {
    svg_wrap(name, NAME_WIDTH, lines);
    if (lines->count <= NAME_LINES) return;
    while (lines->count >= NAME_LINES) memory_free(lines->at[--lines->count]);
    VEC_PUSH(lines, string_copy("…"));
}

static Point radius_for_names(const Drawing *drawing) {
    Point radius = {11, 11};
    VEC_EACH (vertex, &drawing->vertices) {
        Strings lines = {0};
        wrap_name(vertex->name, &lines);
        const double slack = lines.count > 1 ? 1.3 : 1;
        VEC_EACH (line, &lines)
            radius.x =
                fmax(radius.x, slack * (double)(SVG_CHARACTER * svg_characters(*line)) / 2 + 4);
        radius.y = fmax(radius.y, slack * (double)(NAME_LINE * lines.count) / 2 + 4);
        strings_free(&lines);
    }
    return radius;
}

static Point in_pixels(const PictureScale *scale, Point at) {
    return (Point){scale->origin.x + scale->unit.x * at.x, scale->origin.y + scale->unit.y * at.y};
}

/* Makes room for the vertices, and for the middles of the bent edges. */
static void fit(const Drawing *drawing, PictureScale *scale, Svg *svg) {
    Point low = {0, 0};
    Point high = {0, 0};
    for (size_t i = 0; i < drawing->vertices.count + drawing->edges.count; i++) {
        const bool is_vertex = i < drawing->vertices.count;
        DrawnEdge half =
            is_vertex ? (DrawnEdge){0} : drawing->edges.at[i - drawing->vertices.count];
        half.bend *= 0.6;
        const Point at = is_vertex ? drawing->vertices.at[i].at : edge_control(drawing, &half);
        low = (Point){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (Point){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    scale->origin = (Point){scale->radius.x + 3 - scale->unit.x * low.x,
                            scale->radius.y + 3 - scale->unit.y * low.y};
    svg->width = in_pixels(scale, high).x + scale->radius.x + 3;
    svg->height = in_pixels(scale, high).y + scale->radius.y + 3;
}

static void end_mark(const char *tag, const char *kind, const char *name, bool wins, Svg *svg) {
    text_format(&svg->text, " class=\"%s\" stroke=\"%s\" stroke-width=\"%s\"><title>the %s ",
                wins ? "wins" : "", wins ? SVG_LOSS : SVG_FAINT, wins ? "5" : "1.3", kind);
    svg_escape(&svg->text, name);
    text_format(&svg->text, "%s</title></%s>\n", wins ? ": a winning move" : "", tag);
}

static void add_edge(const Drawing *drawing, const PictureScale *scale, const DrawnEdge *edge,
                     Svg *svg) {
    const Point from = in_pixels(scale, drawing->vertices.at[edge->from].at);
    const Point via = in_pixels(scale, edge_control(drawing, edge));
    const Point to = in_pixels(scale, drawing->vertices.at[edge->to].at);
    Text name = {0};
    drawing_name_edge(drawing, edge, &name);
    text_format(&svg->text, "<path d=\"M%.1f %.1f Q%.1f %.1f %.1f %.1f\" fill=\"none\"", from.x,
                from.y, via.x, via.y, to.x, to.y);
    end_mark("path", "edge", text_string(&name), edge->wins, svg);
    VEC_FREE(&name);
}

static void add_vertex(const PictureScale *scale, const DrawnVertex *vertex, Svg *svg) {
    const Point at = in_pixels(scale, vertex->at);
    text_format(&svg->text,
                "<ellipse cx=\"%.1f\" cy=\"%.1f\" rx=\"%.1f\" ry=\"%.1f\" fill=\"#ffffff\"", at.x,
                at.y, scale->radius.x, scale->radius.y);
    end_mark("ellipse", "vertex", vertex->name, vertex->wins, svg);
    Strings lines = {0};
    wrap_name(vertex->name, &lines);
    for (size_t i = 0; i < lines.count; i++)
        svg_text(svg, (Point){at.x, at.y + NAME_LINE * ((double)i - (double)(lines.count - 1) / 2)},
                 "middle", lines.at[i]);
    strings_free(&lines);
}

void graph_picture(Drawing *drawing, const char *label, Svg *svg) {
    PictureScale scale = {.radius = radius_for_names(drawing)};
    /* `share` is a vertex's radius as a share of the least distance between two vertices. Long
     * names get a larger share, and so less room around them. */
    const double share = scale.radius.x > 2 * SVG_LINE ? 0.36 : 0.26;
    scale.unit = (Point){scale.radius.x / share, scale.radius.y / 0.26};
    drawing_lay_out(drawing, label, share + 0.1);
    fit(drawing, &scale, svg);
    for (int wins = 0; wins < 2; wins++)
        VEC_EACH (edge, &drawing->edges)
            if (edge->wins == wins) add_edge(drawing, &scale, edge, svg);
    VEC_EACH (vertex, &drawing->vertices) add_vertex(&scale, vertex, svg);
}
