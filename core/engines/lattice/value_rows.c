/* There are two ways to find a cell's mex. If the moves are a few single vectors, all values are
 * small, and the options of a cell are gathered as bits of one 32-bit mask, for many cells at once.
 * Otherwise the work goes to line_sets.h. */
#include "engines/lattice/value_rows.h"

#include "base/tuning.h"
#include "base/watch.h"
#include "engines/lattice/line_sets.h"
#include "tables/fill.h"

#include <assert.h>
#include <string.h>

/* With at most MOST_MASKED single vectors, the cells of all options fit as bits in one mask. */
enum { MOST_MASKED = 32 - CELL_ZERO - 1, MASKED_AT_ONCE = 1024 };

struct ValueRows {
    const Lattice *lattice;
    LatticeRow row; /* the next row to compute */
    /* A circular buffer of `ring` rows, and after it one row that stays empty, for moves that are
     * illegal in a whole row. Each row follows a margin of empty cells, so that a move off its left
     * edge needs no test. */
    Cell *cells;
    uint64_t ring, margin;
    LineSets *sets; /* NULL if masks will do */
    /* For each move: the cell that it leads to from the row's column 0. */
    VEC(const Cell *) sources;
    CellRanges finished;
    uint64_t meter;
};

static bool masks_will_do(const Lattice *lattice) {
    return !lattice->moves_with_step && lattice->moves.count <= MOST_MASKED;
}

static uint64_t ring_rows(const Lattice *lattice) {
    uint64_t deepest = 0;
    VEC_EACH (move, &lattice->moves) deepest = max_u64(deepest, move->first_rows);
    return deepest + (masks_will_do(lattice) ? 1 : line_sets_most_rows(lattice));
}

static uint64_t margin_cells(const Lattice *lattice) {
    uint64_t widest = 0;
    VEC_EACH (move, &lattice->moves) widest = max_u64(widest, move->first_across);
    return widest;
}

uint64_t value_rows_largest_cell(const Lattice *lattice) {
    return line_sets_largest_value(lattice) + CELL_ZERO;
}

double value_rows_bytes(const Lattice *lattice) {
    return (double)(ring_rows(lattice) + 1) * (double)(margin_cells(lattice) + lattice->width) *
               sizeof(Cell) +
           (masks_will_do(lattice) ? 0 : line_sets_bytes(lattice));
}

static double cell_steps(const Lattice *lattice) {
    const double moves = (double)lattice->moves.count;
    return masks_will_do(lattice) ? 1 + moves / 4
                                  : moves * (4 + (double)line_sets_largest_value(lattice) / 2048);
}

double value_rows_steps(const Lattice *lattice) {
    return LATTICE_ROW_STEPS + cell_steps(lattice) * (double)lattice->width +
           lattice->terminal_steps;
}

ValueRows *value_rows_new(const Lattice *lattice) {
    ValueRows *rows = NEW(ValueRows);
    *rows = (ValueRows){
        .lattice = lattice, .ring = ring_rows(lattice), .margin = margin_cells(lattice)};
    rows->cells = NEW_ARRAY(Cell, (rows->ring + 1) * (rows->margin + lattice->width));
    if (!masks_will_do(lattice)) rows->sets = line_sets_new(lattice);
    return rows;
}

void value_rows_free(ValueRows *rows) {
    if (!rows) return;
    line_sets_free(rows->sets);
    VEC_FREE(&rows->sources);
    VEC_FREE(&rows->finished);
    memory_free(rows->cells);
    memory_free(rows);
}

static Cell *ring_row(const ValueRows *rows, uint64_t place) {
    return rows->cells + place * (rows->margin + rows->lattice->width) + rows->margin;
}

const Cell *value_rows_at(const ValueRows *rows, uint64_t row) {
    return ring_row(rows, row % rows->ring);
}

uint64_t value_rows_done(const ValueRows *rows) {
    return rows->row.index;
}

static void find_sources(ValueRows *rows) {
    rows->sources.count = 0;
    VEC_EACH (move, &rows->lattice->moves) {
        const Cell *source = row_allows(rows->lattice, &rows->row, move->ray->first)
                                 ? value_rows_at(rows, rows->row.index - move->first_rows)
                                 : ring_row(rows, rows->ring);
        VEC_PUSH(&rows->sources, source - move->first_across);
    }
}

/* Completes the masks with the `near` moves, cell by cell, and turns each mask into its cell. */
SPECIALISED void finish_masks(Scoring scoring, const uint32_t *masks, const Cell *const *near,
                              size_t near_count, Cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t mask = masks[i];
        for (size_t move = 0; move < near_count; move++) mask |= UINT32_C(1) << near[move][i];
        cells[i] = cell_after(scoring, mask);
    }
}

/* Computes `count` cells from the column `first`. Most moves lead to cells that are known already,
 * and are added in loops that the compiler vectorises. Only the near moves, which end among these
 * very cells, must be added in order. */
SPECIALISED void mask_cells(const ValueRows *rows, Cell *row, uint64_t first, size_t count) {
    const Scoring scoring = rows->lattice->scoring;
    uint32_t masks[MASKED_AT_ONCE];
    const Cell *near[MOST_MASKED];
    size_t near_count = 0;
    memset(masks, 0, count * sizeof *masks);
    for (size_t index = 0; index < rows->sources.count; index++) {
        const LatticeMove *move = &rows->lattice->moves.at[index];
        const Cell *source = rows->sources.at[index] + first;
        if (!move->first_rows && move->first_across < count) {
            near[near_count++] = source;
            continue;
        }
        for (size_t i = 0; i < count; i++) masks[i] |= UINT32_C(1) << source[i];
    }
    if (scoring == SCORE_FINISH_WINS || near_count > 2) {
        finish_masks(scoring, masks, near, near_count, row + first, count);
    } else if (near_count == 2) {
        finish_masks(SCORE_NORMAL, masks, near, 2, row + first, count);
    } else if (near_count == 1) {
        finish_masks(SCORE_NORMAL, masks, near, 1, row + first, count);
    } else {
        finish_masks(SCORE_NORMAL, masks, near, 0, row + first, count);
    }
}

SPECIALISED void mask_row(const ValueRows *rows, Cell *row) {
    const Cell finished = (Cell)(value_of_finished(rows->lattice->scoring) + CELL_ZERO);
    const CellRange last = {(uint32_t)rows->lattice->width, 0};
    uint64_t across = 0;
    for (size_t i = 0; i <= rows->finished.count; i++) {
        const CellRange next = i < rows->finished.count ? rows->finished.at[i] : last;
        for (; across < next.first; across += MASKED_AT_ONCE)
            mask_cells(rows, row, across, min_u64(next.first - across, MASKED_AT_ONCE));
        for (across = next.first; across < next.end; across++) row[across] = finished;
    }
}

WITH_AVX2 static void mask_row_with_avx2(const ValueRows *rows, Cell *row) {
    mask_row(rows, row);
}

static bool add_row(ValueRows *rows, Error *error) {
    if (!lattice_find_finished(rows->lattice, &rows->row, &rows->finished, error)) return false;
    Cell *row = ring_row(rows, rows->row.index % rows->ring);
    find_sources(rows);
    if (rows->sets) {
        line_sets_add_row(rows->sets, &rows->row, row, rows->sources.at, &rows->finished);
    } else {
        machine_has_avx2() ? mask_row_with_avx2(rows, row) : mask_row(rows, row);
    }
    lattice_next_row(rows->lattice, &rows->row);
    return true;
}

bool value_rows_advance(ValueRows *rows, Error *error) {
    const Lattice *lattice = rows->lattice;
    assert(rows->row.index < lattice->rows);
    const size_t inner = lattice->axis - 1;
    const uint64_t count = rows->sets ? min_u64(line_sets_most_rows(lattice),
                                                lattice->corner[inner] + 1 - rows->row.at[inner])
                                      : 1;
    for (uint64_t i = 0; i < count; i++)
        if (!add_row(rows, error)) return false;
    const Progress progress = {"rows", rows->row.index, lattice->rows};
    const double steps = (double)count * (value_rows_steps(lattice) - lattice->terminal_steps);
    return (!rows->sets || line_sets_fill(rows->sets, progress, error)) &&
           watch_work(&rows->meter, (uint64_t)steps, progress, error);
}

SPECIALISED void add_cells(Totals *totals, Scoring scoring, const Cell *cells, size_t count) {
    const Cell also_losing = scoring == SCORE_FINISH_WINS ? CELL_FINISHED : CELL_ZERO;
    uint32_t losing = 0;
    uint32_t valued = 0;
    uint64_t sum = 0;
    Cell largest = CELL_ZERO;
    for (size_t i = 0; i < count; i++) {
        const Cell number = cells[i] > CELL_ZERO ? cells[i] : CELL_ZERO;
        losing += (cells[i] == CELL_ZERO) | (cells[i] == also_losing);
        valued += cells[i] >= CELL_ZERO;
        sum += number - CELL_ZERO;
        largest = number > largest ? number : largest;
    }
    totals->positions += count;
    totals->losing += losing;
    totals->valued += valued;
    totals->value_sum += sum;
    totals->largest_value = max_u64(totals->largest_value, largest - CELL_ZERO);
}

WITH_AVX2 static void add_cells_with_avx2(Totals *totals, Scoring scoring, const Cell *cells,
                                          size_t count) {
    add_cells(totals, scoring, cells, count);
}

void totals_add_cells(Totals *totals, Scoring scoring, const Cell *cells, size_t count) {
    machine_has_avx2() ? add_cells_with_avx2(totals, scoring, cells, count)
                       : add_cells(totals, scoring, cells, count);
}
