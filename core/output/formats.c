#include "output/formats.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "output/escape.h"
#include "output/theorems/latex.h"

#include <string.h>

enum { WIDEST_COLUMN = 48 };

static void add_spaces(Text *line, size_t count) {
    static const char spaces[WIDEST_COLUMN + 1] =
        "                                                ";
    for (; count; count -= min_u64(count, WIDEST_COLUMN))
        text_add_bytes(line, spaces, min_u64(count, WIDEST_COLUMN));
}

void slot_widen(Slot *slot) {
    const size_t width = text_width(slot->cell.at, slot->cell.count);
    slot->width = max_u64(slot->width, min_u64(width, WIDEST_COLUMN));
}

static bool is_set_right(const Slot *slot) {
    return slot->column.type == COLUMN_COUNT || slot->column.type == COLUMN_NUMBER;
}

/* Padding is written only before a cell, so that no line ends in spaces. */
static void render_text(Slots *slots, Text *line) {
    size_t owed = 0;
    VEC_EACH (slot, slots) {
        slot_widen(slot);
        const size_t padding =
            minus_or_zero(slot->width, text_width(slot->cell.at, slot->cell.count));
        owed += is_set_right(slot) ? padding : 0;
        if (slot->cell.count) {
            add_spaces(line, owed);
            owed = 0;
            slot->offset = line->count;
            escape_plain(line, slot->cell.at, slot->cell.count, false);
        }
        owed += 2 + (is_set_right(slot) ? 0 : padding);
    }
}

/* Whether a cell needs a leading apostrophe, so that no spreadsheet runs it as a formula. Any cell
 * can hold a user's text, since a plugin or script prints its own positions. A negative number is
 * harmless, and stays a number unless it is a name. */
static bool needs_guard(const Slot *slot, bool is_name) {
    const char *cell = text_string(&slot->cell);
    return looks_like_formula(cell) &&
           (is_name || *cell != '-' || !cell[1] || !string_is_digits(cell + 1));
}

static void render_separated(Slots *slots, char separator, bool are_names, Text *line) {
    Text guarded = {0};
    VEC_EACH (slot, slots) {
        if (slot != slots->at) text_add_bytes(line, &separator, 1);
        const Text *cell = &slot->cell;
        if (needs_guard(slot, are_names || slot->column.type == COLUMN_NAME)) {
            text_clear(&guarded);
            text_format(&guarded, "'%s", text_string(cell));
            cell = &guarded;
        }
        slot->offset = line->count;
        if (separator != ',') {
            escape_plain(line, text_string(cell), cell->count, false);
        } else if (!cell->count && slots->count == 1) {
            text_add(line, "\"\""); /* readers skip a blank line */
        } else {
            escape_csv(line, text_string(cell), cell->count);
        }
    }
    VEC_FREE(&guarded);
}

static void render_csv(Slots *slots, Text *line) {
    render_separated(slots, ',', false, line);
}

static void render_csv_names(Slots *slots, Text *line) {
    render_separated(slots, ',', true, line);
}

static void render_tsv(Slots *slots, Text *line) {
    render_separated(slots, '\t', false, line);
}

static void render_tsv_names(Slots *slots, Text *line) {
    render_separated(slots, '\t', true, line);
}

static void render_bfile(Slots *slots, Text *line) {
    render_separated(slots, ' ', false, line);
}

static void render_term(Slots *slots, Text *line) {
    escape_plain(line, VEC_LAST(slots).cell.at, VEC_LAST(slots).cell.count, false);
}

static void render_list(const Slot *slot, Text *line) {
    const char *separator = "[";
    for (const char *item = text_string(&slot->cell); *item; separator = ",") {
        const size_t length = strcspn(item, " ");
        text_add(line, separator);
        (slot->column.type == COLUMN_TEXTS ? escape_json : text_add_bytes)(line, item, length);
        item += length + (item[length] == ' ');
    }
    text_add(line, "]");
}

static void render_json(Slots *slots, Text *line) {
    VEC_EACH (slot, slots) {
        const ColumnType type = slot->column.type;
        text_add(line, slot == slots->at ? "{" : ",");
        escape_json(line, slot->column.name, strlen(slot->column.name));
        text_add(line, ":");
        slot->offset = line->count + (type != COLUMN_NUMBER);
        if (!slot->cell.count) {
            text_add(line, "null");
        } else if (type == COLUMN_TEXTS || type == COLUMN_NUMBERS) {
            render_list(slot, line);
        } else {
            (type == COLUMN_NUMBER ? text_add_bytes : escape_json)(line, slot->cell.at,
                                                                   slot->cell.count);
        }
    }
    text_add(line, "}");
}

static void open_latex(const Slots *slots, Text *text) {
    text_add(text, "\\begin{tabular}{");
    VEC_EACH (slot, slots) text_add(text, is_set_right(slot) ? "r" : "l");
    text_add(text, "}\n");
}

static void render_latex(Slots *slots, Text *line) {
    VEC_EACH (slot, slots) {
        const char *cell = text_string(&slot->cell);
        if (slot != slots->at) text_add(line, " & ");
        if (is_set_right(slot) && *cell == '-' && string_is_digits(cell + 1)) {
            text_format(line, "$%s$", cell);
        } else if (slot->column.type == COLUMN_FORMULA && *cell &&
                   !string_equal(cell, slot->column.name)) {
            latex_write_formula(cell, line);
        } else {
            escape_latex(line, cell, slot->cell.count);
        }
    }
    text_add(line, " \\\\");
}

static void render_latex_names(Slots *slots, Text *line) {
    render_latex(slots, line);
    text_add(line, "\n\\hline");
}

static void render_markdown(Slots *slots, Text *line) {
    VEC_EACH (slot, slots) {
        text_add(line, "| ");
        escape_markdown(line, text_string(&slot->cell), slot->cell.count);
        text_add(line, " ");
    }
    text_add(line, "|");
}

static void render_markdown_names(Slots *slots, Text *line) {
    render_markdown(slots, line);
    text_add(line, "\n|");
    VEC_EACH (slot, slots) text_add(line, is_set_right(slot) ? " ---: |" : " --- |");
}

const char *const FORMAT_NAMES[] = {"text", "csv",   "tsv",      "json", "bfile",
                                    "oeis", "latex", "markdown", NULL};

const FormatKind FORMATS[] = {
    [FORMAT_TEXT] = {render_text, render_text, .keeps_offsets = true},
    [FORMAT_CSV] = {render_csv, render_csv_names, .keeps_offsets = true},
    [FORMAT_TSV] = {render_tsv, render_tsv_names, .keeps_offsets = true},
    [FORMAT_JSON] = {render_json, .keeps_offsets = true},
    [FORMAT_BFILE] = {render_bfile, .is_sequence = true, .keeps_offsets = true},
    [FORMAT_OEIS] = {render_term, .between = ", ", .is_sequence = true},
    [FORMAT_LATEX] = {render_latex, render_latex_names, open_latex, .closing = "\\end{tabular}\n"},
    [FORMAT_MARKDOWN] = {render_markdown, .render_names = render_markdown_names},
};
