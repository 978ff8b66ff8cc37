/* The filler for take-and-break codes, such as octal and hexadecimal games. It fills the table in
 * stages. A stage uses the sparse-space method (sparse_state.h) if the values so far have few rare
 * heaps, and otherwise computes all splits (all_splits.h). */
#include "tables/codes/all_splits.h"
#include "tables/codes/sparse.h"
#include "tables/codes/sparse_plan.h"

typedef struct {
    NonNumbers non_numbers;
    AllSplits all_splits;
    Sparse sparse;
} CodeFilling;

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    CodeFilling *code = state;
    Sparse *sparse = &code->sparse;
    while (fill->end < end) {
        non_numbers_update(&code->non_numbers, fill);
        if (fill->end >= sparse->stage_end && !sparse_plan(sparse, &code->non_numbers, fill, error))
            return false;
        if (!(sparse->pays ? sparse_run(sparse, fill, end, error)
                           : all_splits_step(&code->all_splits, &code->non_numbers, fill, error)))
            return false;
    }
    return true;
}

static void clear(void *state) {
    CodeFilling *code = state;
    all_splits_free(&code->all_splits);
    sparse_free(&code->sparse);
}

/* Returns whether the game is a code whose digits alone determine its values. */
static bool suits(Fill *fill, TableContent content) {
    (void)content;
    const Shape *shape = &fill->game->shape;
    if (shape->kind != &code_shape) return false;
    if (!game_values_add(fill->game) &&
        (shape_most_parts(shape) > 1 || shape->flags & GAMESOLVE_EMPTY_HEAPS))
        return false;
    for (size_t take = 0; take < shape->digit_count; take++)
        if ((shape->digits[take] & DIGIT_THREE) && (shape->digits[take] & GAMESOLVE_UNEQUAL))
            return false;
    return true;
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    const Shape *shape = &fill->game->shape;
    const uint64_t parts = shape_most_parts(shape);
    if (parts == 3) return 100 + 2 * (double)heap;
    if (parts == 1) return shape->repeating ? 50 + (double)heap / 200 : 50;
    /* Most octal games have a sparse space, and then a heap costs the same however large it is. */
    return shape->repeating ? 100 + (double)heap / 10 : 300;
}

const Filler code_filler = {
    .name = "codes",
    .description = "the splitting kernel",
    .uses_kernel = true,
    .suits = suits,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(CodeFilling),
    .run = run,
    .clear = clear,
};
