/* How each format writes the cells of one row. */
#pragma once

#include "analysis/rows/heading.h"
#include "base/text.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_CSV,
    FORMAT_TSV,
    FORMAT_JSON,
    FORMAT_BFILE,
    FORMAT_OEIS,
    FORMAT_LATEX,
    FORMAT_MARKDOWN
} Format;

/* The names are in the order of Format, and end with NULL. */
extern const char *const FORMAT_NAMES[];

typedef struct {
    Format format;
    bool header;
    int64_t offset; /* the first index of a b-file with one column */
    bool crlf;      /* lines end as on Windows */
} Style;

/* One column of the row that is being written. */
typedef struct {
    Column column;
    Text cell;
    size_t width;
    size_t offset; /* where the cell began in the row that was rendered last */
} Slot;

typedef VEC(Slot) Slots;

/* The descriptor of a format. */
typedef struct {
    /* Appends the cells, without a line end. */
    void (*render)(Slots *slots, Text *line);
    /* Appends the header, whose cells hold the names of the columns. NULL if the format has no
     * header. */
    void (*render_names)(Slots *slots, Text *line);
    /* `open` appends what comes before the table, and `closing` is what comes after it. Either may
     * be NULL. */
    void (*open)(const Slots *slots, Text *text);
    const char *closing;
    const char *between; /* the separator of rows if they share one line, and otherwise NULL */
    bool is_sequence;    /* there is one column of values, and perhaps one of indices before it */
    bool keeps_offsets;  /* `render` sets Slot.offset, which stencils need */
} FormatKind;

extern const FormatKind FORMATS[];

/* Makes the column as wide as its cell, up to a limit. */
void slot_widen(Slot *slot);
