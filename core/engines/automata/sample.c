#include "engines/automata/sample.h"

#include "base/budget.h"
#include "engines/lattice/solution.h"
#include "game/span.h"

#include <string.h>

static Value cell_for(const Sample *sample, Value value) {
    return sample->of_values ? value : !value_loses(game_scoring(sample->game), value);
}

static bool fill_heaps(Sample *sample, uint64_t end, Error *error) {
    if (!sample->table)
        sample->table = table_new(sample->game, sample->of_values ? TABLE_VALUES : TABLE_OUTCOMES);
    for (uint64_t heap = sample->cells.count; heap < end; heap++) {
        if (heap >= table_end(sample->table) &&
            (!budget_lasts(error) ||
             !table_extend(sample->table, min_u64(end, heap + heap / 8 + 64), error)))
            return false;
        VEC_PUSH(&sample->cells, heap < sample->game->traits.smallest
                                     ? VALUE_NONE
                                     : cell_for(sample, table_value(sample->table, heap)));
        sample->extents[0] = heap + 1;
    }
    return true;
}

static bool solve_cell(Sample *sample, Solution *lattice, const uint64_t *cell, Value *value,
                       Error *error) {
    Game *game = sample->game;
    *value = VALUE_NONE;
    for (size_t i = 0; i < game->traits.coordinates; i++)
        if (cell[i] < game->traits.smallest) return true;
    if (!lattice && !sample->walk)
        sample->walk = line_walk_new(game, !sample->of_values, true, NULL);
    if (lattice ? !solution_value(lattice, cell, value, error)
                : !line_walk_solve(sample->walk, cell, value, error))
        return false;
    *value = cell_for(sample, *value);
    steps_add(10);
    return budget_lasts(error);
}

static bool fill_box(Sample *sample, const uint64_t *corner, Error *error) {
    Game *game = sample->game;
    Span span = {.dimensions = game->traits.coordinates};
    memcpy(span.high, corner, span.dimensions * sizeof *corner);
    Solution lattice = {0};
    const bool has_rays =
        game->rules && game->rules->rays.count && !game->plugin.numbers &&
        solution_plan(&lattice, game, corner, sample->of_values ? LATTICE_VALUES : LATTICE_LOSSES,
                      HOURS_STEPS);
    uint64_t cell[MAX_COORDINATES] = {0};
    Words cells = {0};
    bool going = true;
    do {
        VEC_PUSH(&cells, 0);
        going = solve_cell(sample, has_rays ? &lattice : NULL, cell, &VEC_LAST(&cells), error);
    } while (going && span_next(&span, cell));
    solution_free(&lattice);
    VEC_FREE(going ? &sample->cells : &cells);
    if (going) sample->cells = cells;
    for (size_t i = 0; going && i < span.dimensions; i++) sample->extents[i] = corner[i] + 1;
    return going;
}

/* A table declines moves that lead upward, which the walk can follow. */
bool sample_fill(Sample *sample, const uint64_t *corner, Error *error) {
    if (sample->game->traits.coordinates == 1 && !sample->walk) {
        if (fill_heaps(sample, corner[0] + 1, error)) return true;
        if (error->kind != ERROR_DECLINED) return false;
    }
    return fill_box(sample, corner, error);
}

Span sample_span(const Sample *sample) {
    Span span = {.dimensions = sample->cells.count ? sample->coordinates : 0};
    for (size_t i = 0; i < span.dimensions; i++) {
        span.high[i] = sample->extents[i] - 1;
        span.low[i] = min_u64(sample->game->traits.smallest, span.high[i]);
    }
    return span;
}

void sample_free(Sample *sample) {
    VEC_FREE(&sample->cells);
    table_free(sample->table);
    line_walk_free(sample->walk);
    *sample = (Sample){
        .game = sample->game, .coordinates = sample->coordinates, .of_values = sample->of_values};
}
