#include "engines/lattice/solution.h"

#include "base/budget.h"
#include "base/machine.h"

#include <assert.h>
#include <string.h>

enum { SMALL_BYTES = 1 << 24, MOST_BYTES_A_CELL = 256 };

bool solution_plan(LatticeSolution *solution, Game *game, const uint64_t *corner,
                   LatticeContent content, double most_steps) {
    const Lattice *lattice = &solution->lattice;
    *solution = (LatticeSolution){.content = content};
    if (!lattice_start(&solution->lattice, game, corner)) return false;
    const uint64_t largest = content == LATTICE_LOSSES ? 0 : value_rows_largest_cell(lattice);
    solution->cell_width = largest > UINT16_MAX ? 4 : largest > UINT8_MAX ? 2 : 1;
    double bytes = content == LATTICE_LOSSES ? losses_bytes(lattice) : value_rows_bytes(lattice);
    /* Each column has a set with room for every value. With few but long rows, the sets would take
     * far more memory than the cells. */
    if (content != LATTICE_LOSSES && lattice->moves_with_step &&
        bytes > SMALL_BYTES + MOST_BYTES_A_CELL * (double)lattice->rows * (double)lattice->width)
        return false;
    if (content == LATTICE_VALUES)
        bytes += (double)lattice->rows * (double)(lattice->width * solution->cell_width);
    return largest < UINT32_MAX && bytes <= (double)memory_available() &&
           solution_steps_needed(solution, lattice->rows) <= most_steps;
}

void solution_free(LatticeSolution *solution) {
    losses_free(solution->losses);
    value_rows_free(solution->rows);
    memory_free(solution->cells);
    lattice_free(&solution->lattice);
    *solution = (LatticeSolution){0};
}

uint64_t solution_rows_done(const LatticeSolution *solution) {
    return solution->losses ? losses_rows_done(solution->losses)
           : solution->rows ? value_rows_done(solution->rows)
                            : 0;
}

double solution_steps_needed(const LatticeSolution *solution, uint64_t end) {
    const uint64_t rows = minus_or_zero(end, solution_rows_done(solution));
    if (!rows) return 0;
    return (double)rows * (solution->content == LATTICE_LOSSES
                               ? losses_row_steps(&solution->lattice)
                               : value_rows_steps(&solution->lattice));
}

static bool reach_losses(LatticeSolution *solution, uint64_t end, Error *error) {
    if (!solution->losses) solution->losses = losses_new(&solution->lattice);
    return losses_reach(solution->losses, end, error);
}

SPECIALISED void keep_row(LatticeSolution *solution, uint64_t row, size_t cell_width) {
    const uint64_t width = solution->lattice.width;
    const Cell *cells = value_rows_at(solution->rows, row);
    uint8_t *kept = (uint8_t *)solution->cells + row * width * cell_width;
    for (size_t i = 0; i < width; i++) cell_store(kept, cell_width, (ptrdiff_t)i, cells[i]);
}

static bool reach_values(LatticeSolution *solution, uint64_t end, Error *error) {
    const Lattice *lattice = &solution->lattice;
    const size_t width = solution->cell_width;
    if (!solution->rows) {
        solution->rows = value_rows_new(lattice);
        solution->cells = memory_resize(NULL, lattice->rows * lattice->width * width);
    }
    for (uint64_t row = value_rows_done(solution->rows); row < end;) {
        if (!budget_lasts(error) || !value_rows_advance(solution->rows, error)) return false;
        for (; row < value_rows_done(solution->rows); row++)
            width == 1 ? keep_row(solution, row, 1) : keep_row(solution, row, width);
    }
    return true;
}

bool solution_value(LatticeSolution *solution, const uint64_t *tuple, Value *value, Error *error) {
    assert(solution->content != LATTICE_STREAMED_VALUES);
    const Lattice *lattice = &solution->lattice;
    const uint64_t row = lattice_row_of(lattice, tuple);
    const uint64_t across = tuple[lattice->axis];
    if (solution->content == LATTICE_LOSSES) {
        if (!reach_losses(solution, row + 1, error)) return false;
        *value = !losses_hold(solution->losses, row, across);
        return true;
    }
    if (!reach_values(solution, row + 1, error)) return false;
    *value = cell_value(cell_load(solution->cells, solution->cell_width,
                                  (ptrdiff_t)(row * lattice->width + across)));
    return true;
}

static bool total_values(LatticeSolution *solution, const uint64_t *low, Totals *totals,
                         Error *error) {
    const Lattice *lattice = &solution->lattice;
    const uint64_t first = low[lattice->axis];
    Totals own = *totals;
    solution->rows = value_rows_new(lattice);
    for (LatticeRow row = {0}; row.index < lattice->rows; lattice_next_row(lattice, &row)) {
        if (row.index == value_rows_done(solution->rows) &&
            !value_rows_advance(solution->rows, error))
            return false;
        if (row_allows(lattice, &row, low))
            totals_add_cells(&own, lattice->scoring,
                             value_rows_at(solution->rows, row.index) + first,
                             lattice->width - first);
    }
    *totals = own;
    return true;
}

bool solution_total(LatticeSolution *solution, const uint64_t *low, Totals *totals, Error *error) {
    if (solution->content != LATTICE_LOSSES) return total_values(solution, low, totals, error);
    const Lattice *lattice = &solution->lattice;
    const uint64_t first = low[lattice->axis];
    if (!reach_losses(solution, lattice->rows, error)) return false;
    for (LatticeRow row = {0}; row.index < lattice->rows; lattice_next_row(lattice, &row)) {
        if (!row_allows(lattice, &row, low)) continue;
        size_t count = 0;
        const CellRange *lost = losses_in_row(solution->losses, row.index, &count);
        totals->positions += lattice->width - first;
        for (size_t i = 0; i < count; i++)
            totals->losing += minus_or_zero(lost[i].end, max_u64(lost[i].first, first));
    }
    return true;
}

bool solution_visit_losses(LatticeSolution *solution, const uint64_t *low, PositionVisit *visit,
                           void *context, Error *error) {
    assert(solution->content == LATTICE_LOSSES);
    const Lattice *lattice = &solution->lattice;
    const size_t axis = lattice->axis;
    uint64_t words[1 + MOST_VECTOR_COORDINATES] = {axis + 1};
    uint64_t *across = &words[1 + axis];
    if (!reach_losses(solution, lattice->rows, error)) return false;
    for (LatticeRow row = {0}; row.index < lattice->rows; lattice_next_row(lattice, &row)) {
        if (!row_allows(lattice, &row, low)) continue;
        size_t count = 0;
        const CellRange *lost = losses_in_row(solution->losses, row.index, &count);
        memcpy(words + 1, row.at, axis * sizeof *words);
        for (size_t i = 0; i < count; i++)
            for (*across = max_u64(lost[i].first, low[axis]); *across < lost[i].end; ++*across)
                if (!visit(context, (Position){words, axis + 2}, NULL, error)) return false;
    }
    return true;
}

/* Writes 0 for each lost cell and 1 for each other, for `count` columns from `first`. `*next` is
 * the index of the row's first range of losses that may still matter, and is moved on. */
static void read_losses(const LatticeSolution *solution, uint64_t row, uint64_t first, size_t count,
                        size_t *next, Value *values) {
    size_t parts = 0;
    const CellRange *lost = losses_in_row(solution->losses, row, &parts);
    for (size_t i = 0; i < count; i++) values[i] = 1;
    for (; *next < parts && lost[*next].first < first + count; ++*next) {
        const uint64_t end = min_u64(lost[*next].end, first + count);
        for (uint64_t at = max_u64(lost[*next].first, first); at < end; at++)
            values[at - first] = 0;
        if (end < lost[*next].end) break;
    }
}

bool solution_visit_runs(LatticeSolution *solution, const RangeQuery *range, Error *error) {
    const uint64_t *low = range->span->low;
    const Lattice *lattice = &solution->lattice;
    const bool of_losses = solution->content == LATTICE_LOSSES;
    uint64_t *tuple = range->next;
    Value values[LONGEST_RUN];
    ValueRun run = {{tuple, lattice->axis + 1}, values, 0};
    if (of_losses && !reach_losses(solution, lattice->rows, error)) return false;
    if (!of_losses) solution->rows = value_rows_new(lattice);
    for (LatticeRow row = {0}; row.index < lattice->rows; lattice_next_row(lattice, &row)) {
        if (row.index == solution_rows_done(solution) && !value_rows_advance(solution->rows, error))
            return false;
        if (!row_allows(lattice, &row, low)) continue;
        const Cell *cells = of_losses ? NULL : value_rows_at(solution->rows, row.index);
        size_t next = 0;
        for (uint64_t first = low[lattice->axis]; first < lattice->width; first += run.count) {
            run.count = min_u64(LONGEST_RUN, lattice->width - first);
            if (of_losses) read_losses(solution, row.index, first, run.count, &next, values);
            for (size_t i = 0; cells && i < run.count; i++)
                values[i] = cell_value(cells[first + i]);
            if (!range->visit_run(range->context, run, error)) return false;
            tuple[lattice->axis] += run.count - 1;
            span_next(range->span, tuple);
        }
    }
    return true;
}
