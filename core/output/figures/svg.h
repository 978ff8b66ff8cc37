/* The pieces of an SVG picture. Its colours are attributes, which every program reads, and which
 * the style sheet of a page overrides by class. */
#pragma once

#include "base/text.h"

#define SVG_INK "#1c2330"
#define SVG_FAINT "#5b6575"
#define SVG_LOSS "#d55e00"

/* Text is 12 pixels high, and no usual character is wider than this. */
enum { SVG_CHARACTER = 7, SVG_LINE = 16 };

typedef struct {
    double x, y;
} Point;

/* A picture under construction: SVG elements whose top left corner is at 0,0. The owner frees
 * `text`. */
typedef struct {
    Text text;
    double width, height;
} Svg;

/* Appends any text, made safe for an element or an attribute. */
void svg_escape(Text *out, const char *text);
/* The number of UTF-8 characters in the text. */
size_t svg_characters(const char *text);

/* `anchor` is "start", "middle" or "end". The point is halfway up the line. */
void svg_text(Svg *svg, Point at, const char *anchor, const char *text);
void svg_box(Svg *svg, Point corner, double width, double height, const char *colour);

/* Breaks a text into lines of at most `width` characters, at spaces where it can. */
void svg_wrap(const char *text, size_t width, Strings *lines);

/* The next two functions add to the bottom of the picture, which grows. */
void svg_add_paragraph(Svg *svg, const char *text, size_t width);
void svg_add_below(Svg *svg, const Svg *part);

/* Adds a picture with its top left corner at a point. */
void svg_place(Svg *svg, const Svg *part, Point corner);

/* Appends the picture as an `svg` element. */
void svg_write(const Svg *svg, Text *out);
