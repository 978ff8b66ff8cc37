#include "cli/asking/period_row.h"

#include "analysis/period/words.h"

const Column PERIOD_COLUMNS[PERIOD_COLUMN_COUNT] = {
    {"status", COLUMN_TEXT},      {"of", COLUMN_TEXT},          {"period", COLUMN_NUMBER},
    {"preperiod", COLUMN_NUMBER}, {"saltus", COLUMN_NUMBER},    {"checked_to", COLUMN_NUMBER},
    {"reason", COLUMN_TEXT},      {"residues", COLUMN_NUMBERS}, {"exceptions", COLUMN_NUMBERS},
};

static void add_numbers(const Words *numbers, Text *cell) {
    VEC_EACH (number, numbers) {
        if (cell->count) text_add(cell, " ");
        text_add_number(cell, *number);
    }
}

void period_add_cells(const Period *period, Rows *rows) {
    const uint64_t pattern[] = {period->periodicity.period, period->periodicity.preperiod,
                                period->periodicity.saltus};
    rows_add(rows, PERIOD_STATUS_NAMES[period->status]);
    rows_add(rows, MEASURE_NAMES[period->of]);
    for (size_t i = 0; i < COUNT_OF(pattern); i++) {
        Text *cell = rows_cell(rows);
        if (period->status != PERIOD_NONE) text_add_number(cell, pattern[i]);
    }
    rows_add_number(rows, period->checked_to);
    period_reason(period, rows_cell(rows));
    add_numbers(&period->residues, rows_cell(rows));
    add_numbers(&period->exceptions, rows_cell(rows));
}
