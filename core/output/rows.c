#include "output/rows.h"

#include "base/unicode.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HELD_ROWS = 1000 };

bool rows_open(Rows *rows, Stream *out, Style style, const Column *columns, size_t count,
               Error *error) {
    *rows = (Rows){.out = out, .style = style};
    for (size_t i = 0; i < count; i++) {
        const size_t width =
            style.header ? text_width(columns[i].name, strlen(columns[i].name)) : 0;
        VEC_PUSH(&rows->slots, (Slot){.column = columns[i], .width = width});
    }
    return !FORMATS[style.format].is_sequence || count <= 2 ||
           FAIL_INPUT(error,
                      "%s has one or two columns, but here are %zu; choose another "
                      "--format, or fewer --columns",
                      style.format == FORMAT_BFILE ? "a b-file" : "a sequence", count);
}

Text *rows_cell(Rows *rows) {
    assert(rows->filled < rows->slots.count);
    Text *cell = &rows->slots.at[rows->filled++].cell;
    text_clear(cell);
    return cell;
}

void rows_add(Rows *rows, const char *text) {
    text_add(rows_cell(rows), text);
}

void rows_add_number(Rows *rows, uint64_t number) {
    text_add_number(rows_cell(rows), number);
}

static void end_line(const Rows *rows, Text *line) {
    text_add(line, rows->style.crlf ? "\r\n" : "\n");
}

void rows_render(Rows *rows, Text *line) {
    const FormatKind *format = &FORMATS[rows->style.format];
    rows->filled = 0;
    if (format->between && rows->count > rows->skipped + 1) text_add(line, format->between);
    format->render(&rows->slots, line);
    if (!format->between) end_line(rows, line);
}

/* A row may be half filled when rows_start is called, so the function works on slots of its own. */
void rows_start(Rows *rows) {
    if (rows->started) return;
    rows->started = true;
    Rows copy = {.style = rows->style};
    VEC_EACH (slot, &rows->slots)
        VEC_PUSH(&copy.slots, (Slot){.column = slot->column, .width = slot->width});
    VEC_EACH (slot, &copy.slots) text_add(&slot->cell, slot->column.name);
    const FormatKind *format = &FORMATS[rows->style.format];
    if (format->open) format->open(&copy.slots, &rows->out->buffer);
    if (rows->style.header && format->render_names) {
        format->render_names(&copy.slots, &rows->out->buffer);
        end_line(rows, &rows->out->buffer);
    }
    VEC_EACH (cell, &rows->held) {
        rows_add(&copy, *cell);
        if (copy.filled == copy.slots.count) rows_render(&copy, &rows->out->buffer);
    }
    strings_free(&rows->held);
    VEC_EACH (slot, &copy.slots) VEC_FREE(&slot->cell);
    VEC_FREE(&copy.slots);
}

static void note_flaw(Rows *rows) {
    const bool has_index = rows->slots.count == 2;
    const uint64_t index = has_index ? strtoull(rows->slots.at[0].cell.at, NULL, 10) : 0;
    const bool follows = !has_index || rows->count - rows->skipped == 1 ||
                         index == rows->last_index + 1 ||
                         (rows->skipped && index > rows->last_index);
    rows->last_index = index;
    const char *value = VEC_LAST(&rows->slots).cell.at;
    if (rows->flaw) return;
    if (!string_is_digits(value + (*value == '-'))) {
        rows->flaw = "its values are not all whole numbers";
    } else if (!follows) {
        rows->flaw = "its indices do not rise one by one";
    }
}

bool rows_would_skip(const Rows *rows) {
    return FORMATS[rows->style.format].is_sequence &&
           (!rows->slots.at[0].cell.count || !VEC_LAST(&rows->slots).cell.count);
}

static bool end_sequence_row(Rows *rows, Error *error) {
    const char *index = text_string(&rows->slots.at[0].cell);
    if (rows_would_skip(rows)) {
        rows->skipped++;
        return true;
    }
    if (rows->slots.count == 1 && rows->style.format == FORMAT_BFILE) {
        text_format(&rows->out->buffer, "%" PRId64 " ",
                    (int64_t)((uint64_t)rows->style.offset + rows->count - 1));
    } else if (rows->slots.count == 2 && !string_is_digits(index + (*index == '-'))) {
        return FAIL_INPUT(error,
                          "a b-file's index must be a number, not '%.80s'; give one column, "
                          "as in --columns grundy, and --offset for its first index",
                          index);
    }
    note_flaw(rows);
    rows_render(rows, &rows->out->buffer);
    return true;
}

bool rows_end(Rows *rows, Error *error) {
    rows->filled = 0;
    rows->count++;
    if (rows->style.format == FORMAT_TEXT && !rows->started && rows->count < HELD_ROWS) {
        VEC_EACH (slot, &rows->slots) {
            slot_widen(slot);
            VEC_PUSH(&rows->held, string_copy(text_string(&slot->cell)));
        }
        return true;
    }
    rows_start(rows);
    if (!FORMATS[rows->style.format].is_sequence) {
        rows_render(rows, &rows->out->buffer);
    } else if (!end_sequence_row(rows, error)) {
        return false;
    }
    return stream_flush_if_full(rows->out, error);
}

void rows_close(Rows *rows, bool succeeded) {
    if (rows->out && (succeeded || rows->count)) {
        const FormatKind *format = &FORMATS[rows->style.format];
        rows_start(rows);
        if (format->closing) text_add(&rows->out->buffer, format->closing);
        if (format->between && rows->count > rows->skipped) end_line(rows, &rows->out->buffer);
    }
    VEC_EACH (slot, &rows->slots) VEC_FREE(&slot->cell);
    VEC_FREE(&rows->slots);
    strings_free(&rows->held);
    rows->out = NULL;
}
