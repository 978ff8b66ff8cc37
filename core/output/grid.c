#include "output/grid.h"

#include "base/tuning.h"
#include "base/watch.h"

#include <inttypes.h>

enum { WIDEST_GRID = 100000 };

bool grid_heading(GridHeading *heading, const Sheet *sheet, const Question *question, Format format,
                  Error *error) {
    const Game *game = solver_game(sheet->filter.solver);
    const Span *span = &question->span;
    if (span->dimensions != 2)
        return FAIL_INPUT(error, "--grid needs one range of pairs, such as 0..9,0..9");
    if (sheet->fields.chosen.count != 1)
        return FAIL_INPUT(error, "the cells of --grid hold one column, but --columns names %zu",
                          sheet->fields.chosen.count);
    if (FORMATS[format].is_sequence)
        return FAIL_INPUT(
            error,
            "a grid is no sequence; with --format %s, use --order antidiagonals in place of --grid",
            FORMAT_NAMES[format]);
    if (span->high[1] - span->low[1] >= WIDEST_GRID)
        return FAIL(error, ERROR_SIZE, "the grid has more columns than the limit of %d",
                    WIDEST_GRID);
    const char *const *variables = game->traits.variables;
    const bool is_for_people =
        format == FORMAT_TEXT || format == FORMAT_LATEX || format == FORMAT_MARKDOWN;
    VEC_PUSH(&heading->names, is_for_people ? string_format("%s\\%s", variables[0], variables[1])
                                            : string_copy(variables[0]));
    VEC_PUSH(&heading->columns, (Column){heading->names.at[0], COLUMN_COUNT});
    for (uint64_t second = span->low[1]; second <= span->high[1]; second++) {
        VEC_PUSH(&heading->names, string_format("%" PRIu64, second));
        VEC_PUSH(&heading->columns,
                 (Column){VEC_LAST(&heading->names), sheet->fields.columns.at[0].type});
    }
    return true;
}

void grid_heading_free(GridHeading *heading) {
    strings_free(&heading->names);
    VEC_FREE(&heading->columns);
}

static bool add_cell(void *context, Position position, const char *label, Error *error) {
    Sheet *sheet = context;
    Rows *rows = &sheet->rows;
    Subject subject = {.position = position, .label = label};
    bool kept = false;
    if (!rows->filled) rows_add_number(rows, position.words[1]);
    Text *cell = rows_cell(rows);
    return watch_work(&sheet->meter, GRID_CELL_STEPS, (Progress){"positions", ++sheet->seen, 0},
                      error) &&
           filter_keeps(&sheet->filter, &subject, &kept, error) &&
           (!kept || fields_fill(&sheet->fields, 0, &subject, cell, error)) &&
           (rows->filled < rows->slots.count || rows_end(rows, error));
}

bool grid_add_question(void *context, const Question *question, Error *error) {
    Sheet *sheet = context;
    const bool added =
        question_each(solver_game(sheet->filter.solver), question, add_cell, context, error);
    sheet->filter.lacked_answer |= sheet->fields.work.lacked_answer;
    return added;
}
