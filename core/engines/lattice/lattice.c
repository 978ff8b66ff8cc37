#include "engines/lattice/lattice.h"

#include "base/budget.h"
#include "base/tuning.h"

#include <string.h>

enum { WIDEST = 1 << 30 };
static const double MOST_ROWS = 1e15;

bool lattice_holds(const Lattice *lattice, const uint64_t *tuple) {
    for (size_t i = 0; i <= lattice->axis; i++)
        if (tuple[i] > lattice->corner[i]) return false;
    return lattice->rows != 0;
}

uint64_t lattice_row_of(const Lattice *lattice, const uint64_t *tuple) {
    uint64_t index = 0;
    for (size_t i = 0; i < lattice->axis; i++) index = index * (lattice->corner[i] + 1) + tuple[i];
    return index;
}

void lattice_next_row(const Lattice *lattice, LatticeRow *row) {
    row->index++;
    for (size_t i = lattice->axis; i-- > 0 && ++row->at[i] > lattice->corner[i];) row->at[i] = 0;
}

static void add_move(Lattice *lattice, const Ray *ray) {
    if (!lattice_holds(lattice, ray->first)) return;
    LatticeMove move = {ray, lattice_row_of(lattice, ray->first), ray->first[lattice->axis], 0, 0};
    if (lattice_holds(lattice, ray->step)) {
        move.step_rows = lattice_row_of(lattice, ray->step);
        move.step_across = ray->step[lattice->axis];
    }
    lattice->moves_with_step += move_has_step(&move);
    VEC_PUSH(&lattice->moves, move);
}

/* Evaluates `terminal` at the column `across` of the row `at`. Sets `*length` to how many cells
 * from there on have the same result. Returns false at a fault. */
static bool test_cells(const Lattice *lattice, const uint64_t *at, uint64_t across,
                       uint64_t *length, bool *holds) {
    Terminal *terminal = &lattice->game->terminal;
    for (size_t i = 0; i < lattice->axis; i++) terminal->evaluator.registers.at[i] = (int64_t)at[i];
    terminal->evaluator.registers.at[lattice->axis] = (int64_t)across;
    *length = lattice->width - across;
    return evaluator_run_truth(&terminal->evaluator, terminal->program, lattice->axis, length,
                               holds) == FAULT_NONE;
}

/* Estimates how many calls of test_cells a row takes, from the first few in the last row. */
static double forecast_tests(const Lattice *lattice) {
    enum { PROBES = 64 };
    uint64_t across = 0;
    uint64_t length = 0;
    double tests = 0;
    while (tests < PROBES && across < lattice->width &&
           test_cells(lattice, lattice->corner, across, &length, &(bool){0})) {
        across += length;
        tests++;
    }
    return tests * (double)lattice->width / (double)max_u64(across, 1);
}

bool lattice_start(Lattice *lattice, Game *game, const uint64_t *corner) {
    const size_t axis = game->traits.coordinates - 1;
    *lattice = (Lattice){.game = game, .scoring = game_scoring(game), .axis = axis};
    memcpy(lattice->corner, corner, (axis + 1) * sizeof *corner);
    double rows = 1;
    for (size_t i = 0; i < axis; i++) rows *= (double)corner[i] + 1;
    if (rows > MOST_ROWS || corner[axis] >= WIDEST) return false;
    lattice->width = corner[axis] + 1;
    lattice->rows = lattice_row_of(lattice, corner) + 1;
    VEC_EACH (ray, &game->rules->rays) add_move(lattice, ray);
    if (game->terminal.source)
        lattice->terminal_steps = LATTICE_TEST_STEPS * forecast_tests(lattice);
    return true;
}

void lattice_free(Lattice *lattice) {
    VEC_FREE(&lattice->moves);
    lattice->rows = 0;
}

/* Adds a range, and joins it to the last if they touch. Ranges must come in the order of their
 * starts. */
static void add_range(CellRanges *list, uint64_t first, uint64_t end) {
    if (!list->count || VEC_LAST(list).end < first)
        VEC_PUSH(list, (CellRange){(uint32_t)first, (uint32_t)end});
    if (VEC_LAST(list).end < end) VEC_LAST(list).end = (uint32_t)end;
}

bool lattice_find_finished(const Lattice *lattice, const LatticeRow *row, CellRanges *finished,
                           Error *error) {
    uint64_t first_with_move = lattice->width;
    VEC_EACH (move, &lattice->moves)
        if (move->first_across < first_with_move && row_allows(lattice, row, move->ray->first))
            first_with_move = move->first_across;
    finished->count = 0;
    if (first_with_move) add_range(finished, 0, first_with_move);
    uint64_t length = 0;
    for (uint64_t across = 0; lattice->game->terminal.source && across < lattice->width;
         across += length) {
        bool holds = false;
        if (!test_cells(lattice, row->at, across, &length, &holds))
            return FAIL(error, ERROR_DECLINED, "the terminal condition faults");
        if (holds) add_range(finished, across, across + length);
        steps_add(LATTICE_TEST_STEPS);
    }
    return true;
}
