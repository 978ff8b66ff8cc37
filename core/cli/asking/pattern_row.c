#include "cli/asking/pattern_row.h"

#include "analysis/pattern/words.h"

const Column PATTERN_COLUMNS[PATTERN_COLUMN_COUNT] = {
    {"status", COLUMN_TEXT},       {"of", COLUMN_TEXT},         {"kind", COLUMN_TEXT},
    {"formula", COLUMN_FORMULA},   {"numeration", COLUMN_TEXT}, {"states", COLUMN_NUMBER},
    {"checked_to", COLUMN_NUMBER}, {"reason", COLUMN_TEXT},     {"counterexample", COLUMN_TEXT},
    {"strategy", COLUMN_FORMULA},
};

void finding_add_cells(PatternFinding *finding, Rows *rows) {
    const Automaton *automaton = finding->by_period ? NULL : finding_automaton(finding);
    rows_add(rows, FINDING_STATUS_NAMES[finding->status]);
    rows_add(rows, MEASURE_NAMES[finding->of]);
    rows_add(rows, PATTERN_KIND_NAMES[finding->kind]);
    rows_add(rows, text_string(&finding->formula));
    rows_add(rows, automaton ? automaton->numeration->name : "");
    Text *states = rows_cell(rows);
    if (automaton) text_add_number(states, automaton_live_states(automaton));
    rows_add_number(rows, span_largest(&finding->checked));
    Text *reason = rows_cell(rows);
    finding_reason(finding, reason);
    finding_add_limits(finding, reason);
    finding_add_counterexample(finding, rows_cell(rows));
}
