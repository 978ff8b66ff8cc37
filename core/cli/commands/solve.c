/* The command `solve`, which is the default: a row for each position, or a grid. Totals are in
 * solve_totals.c. */
#include "cli/asking/games.h"
#include "cli/asking/headings.h"
#include "cli/asking/sheets.h"
#include "cli/commands/solve_totals.h"
#include "cli/options/command.h"
#include "cli/process/console.h"
#include "output/grid.h"

static bool check_options(const Options *options, Error *error) {
    static const struct {
        OptionId one, other;
        const char *why;
    } contradictions[] = {
        {OPTION_SUM, OPTION_SUMMARY, "each prints a row of its own"},
        {OPTION_SUM, OPTION_COLUMNS, "its only column is the sum"},
        {OPTION_SUM, OPTION_GRID, "it prints one number"},
        {OPTION_SUMMARY, OPTION_GRID, "it prints one row"},
        {OPTION_TERMS, OPTION_GRID, "the range gives a grid its size"},
        {OPTION_ORDER, OPTION_GRID, "a grid goes row by row"},
    };
    for (size_t i = 0; i < COUNT_OF(contradictions); i++)
        if (!options_refuse_both(options, contradictions[i].one, contradictions[i].other,
                                 contradictions[i].why, error))
            return false;
    return !options_have(options, OPTION_MOD) || options_have(options, OPTION_SUM) ||
           FAIL_INPUT(error,
                      "--mod needs --sum; for a remainder in each row, use a computed column");
}

/* Tells the solver the demand. If only the outcomes can be had, the default columns go without
 * values. */
static bool announce_demand(Sheet *sheet, Demand *demand, Error *error) {
    Solver *solver = sheet->filter.solver;
    if (solver_expect(solver, demand, error)) return true;
    if (!demand->values || !sheet->fields.work.by_default ||
        filter_reads(&sheet->filter) & READS(INPUT_GRUNDY) ||
        (error->kind != ERROR_SIZE && error->kind != ERROR_MEMORY))
        return false;
    demand->values = sheet->wants_values = false;
    if (!solver_expect(solver, demand, &(Error){0})) return false;
    fields_give_up_values(&sheet->fields, 0, error);
    return true;
}

static bool print_grid(const Options *options, Asked *asked, Sheet *sheet, Error *error) {
    const Style style = options_style(options);
    GridHeading heading = {0};
    const Question *question = asked->questions.count == 1 ? asked->questions.at : &(Question){0};
    const bool going =
        grid_heading(&heading, sheet, question, style.format, error) &&
        console_open_rows(&sheet->rows, style, heading.columns.at, heading.columns.count, error) &&
        asked_each(asked, grid_add_question, sheet, error);
    console_close_rows(&sheet->rows, going);
    grid_heading_free(&heading);
    return going;
}

static bool answer(const Options *options, Asked *asked, Sheet *sheet, Error *error) {
    if (options_have(options, OPTION_SUM)) return solve_sum(options, asked, sheet, error);
    const bool summary = options_have(options, OPTION_SUMMARY);
    const bool grid = options_have(options, OPTION_GRID);
    Demand *demand = &asked->demand;
    sheet_demand(sheet, demand);
    demand->remoteness = (filter_reads(&sheet->filter) | (summary ? 0 : sheet->fields.reads)) &
                         READS(INPUT_REMOTENESS);
    demand->totals_only = summary && filter_keeps_all(&sheet->filter);
    demand->runs_only = !grid && sheet_reads_runs(sheet) && asked->questions.count == 1 &&
                        question_is_tuples(solver_game(asked->solver), asked->questions.at);
    if (!announce_demand(sheet, demand, error)) return false;
    print_heading(options, solver_game(asked->solver));
    if (summary) return solve_summary(options, asked, sheet, error);
    return grid ? print_grid(options, asked, sheet, error)
                : asked_each(asked, sheet_add_question, sheet, error);
}

static bool solve(const Options *options, Solver *solver, Error *error) {
    Asked asked = {0};
    Sheet sheet;
    const bool going = sheet_open(&sheet, options, false, solver, error) &&
                       asked_read(&asked, options, solver, error) &&
                       answer(options, &asked, &sheet, error);
    asked_free(&asked);
    return sheet_close(&sheet, options, going, error);
}

static bool run(const Options *options, Error *error) {
    return check_options(options, error) && with_one_game(options, solve, error);
}

const Command solve_command = {
    .name = "solve",
    .usage = "GAME [POSITION...]",
    .help = "who wins each position, and how (the default)",
    .example = "gamesolve --config prime.ini 1..24 7+13",
    .options = GAME_OPTIONS | ROW_OPTIONS | SHEET_OPTIONS | OPTION(ORDER) | OPTION(SUMMARY) |
               OPTION(SUM) | OPTION(MOD) | OPTION(GRID) | OPTION(TABLE),
    .run = run,
};
