#include "cli/commands/solve_totals.h"

#include "cli/asking/games.h"
#include "cli/asking/headings.h"
#include "cli/process/console.h"

#include <inttypes.h>

static void add_wide_number(Rows *rows, Unsigned128 number) {
    char digits[40];
    size_t first = sizeof digits;
    do digits[--first] = (char)('0' + (int)(number % 10));
    while (number /= 10);
    text_add_bytes(rows_cell(rows), digits + first, sizeof digits - first);
}

static bool print_summary(const Options *options, const Sheet *sheet, const Summary *summary,
                          Error *error) {
    static const Column columns[] = {{"positions", COLUMN_COUNT},
                                     {"p_positions", COLUMN_COUNT},
                                     {"grundy_sum", COLUMN_NUMBER},
                                     {"max_grundy", COLUMN_NUMBER}};
    const Totals *totals = &summary->totals;
    const size_t count = sheet->fields.needs_value ? 4 : 2;
    const Unsigned128 numbers[] = {totals->positions, totals->losing, totals->value_sum,
                                   totals->largest_value};
    Rows rows;
    if (!console_open_rows(&rows, options_style(options), columns, count, error))
        return console_close_rows(&rows, false);
    for (size_t i = 0; i < count; i++) {
        if (i < 2 || (sheet->wants_values && totals->valued && !summary->lacks_values)) {
            add_wide_number(&rows, numbers[i]);
        } else {
            rows_add(&rows, "");
        }
    }
    return console_close_rows(&rows, rows_end(&rows, error));
}

static bool require_end(const Filter *filter, const Question *question, const char *option,
                        Error *error) {
    return !question->span.open || filter->terms ||
           FAIL_INPUT(error, "%s needs a range with an end, or --terms", option);
}

static bool add_to_summary(void *context, const Question *question, Error *error) {
    Summary *summary = context;
    return require_end(summary->filter, question, "--summary", error) &&
           summary_add(summary, question, error);
}

bool solve_summary(const Options *options, Asked *asked, Sheet *sheet, Error *error) {
    if (sheet->fields.work.formulas.count)
        return FAIL_INPUT(error, "--summary has no total of a computed column; use --sum");
    if (sheet->fields.chosen.count > (size_t)sheet->fields.needs_value + 2 ||
        sheet->fields.reads & READS(INPUT_REMOTENESS))
        console_note("note: of --columns, --summary heeds only whether it names grundy; --sum adds "
                     "up others");
    Summary summary = {.filter = &sheet->filter, .wants_values = sheet->wants_values};
    if ((!asked_each(asked, add_to_summary, &summary, error) && error->kind != ERROR_ENOUGH) ||
        !print_summary(options, sheet, &summary, error))
        return false;
    if (summary.unknown)
        console_note("note: the outcome of %" PRIu64
                     " of these positions is U, unknown; --bound may settle it",
                     summary.unknown);
    return true;
}

static bool add_to_sum(void *context, const Question *question, Error *error) {
    RowSum *sum = context;
    Question in_any_order = *question;
    in_any_order.span.by_antidiagonals &= filter_has_memory(sum->rows.filter);
    return require_end(sum->rows.filter, question, "--sum", error) &&
           row_sum_add(sum, &in_any_order, error);
}

static bool print_sum(const Options *options, const RowSum *sum, Error *error) {
    Rows rows;
    print_heading(options, solver_game(sum->term.solver));
    if (!console_open_rows(&rows, options_style(options), &(Column){"sum", COLUMN_COUNT}, 1, error))
        return console_close_rows(&rows, false);
    row_sum_print(sum, options->number[OPTION_MOD], rows_cell(&rows));
    return console_close_rows(&rows, rows_end(&rows, error));
}

static void demand_sum(const RowSum *sum, Asked *asked) {
    const Filter *filter = sum->rows.filter;
    const unsigned reads = sum->term.reads | filter_reads(filter);
    Demand *demand = &asked->demand;
    demand->values = sum->rows.wants_values;
    demand->without_values = NULL;
    demand->remoteness = reads & READS(INPUT_REMOTENESS);
    demand->totals_only = sum->may_use_patterns;
    demand->runs_only = sum->term.suits_runs && (!filter->where.tree || filter->where.suits_runs);
    asked->only_read = !(reads & READS_ANSWERS);
}

bool solve_sum(const Options *options, Asked *asked, Sheet *sheet, Error *error) {
    RowSum sum;
    bool going = row_sum_open(&sum, options->text[OPTION_SUM], &sheet->filter, error) ||
                 FAIL_WITHIN(error, "--sum: ");
    if (going) demand_sum(&sum, asked);
    going = going && (asked_each(asked, add_to_sum, &sum, error) || error->kind == ERROR_ENOUGH) &&
            print_sum(options, &sum, error);
    row_sum_close(&sum);
    return going;
}
