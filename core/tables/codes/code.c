/* Take-and-break codes: each stage of the table goes to the method that suits its values. */
#include "tables/codes/dense.h"
#include "tables/codes/sparse.h"

typedef struct {
    Blanks blanks;
    Dense dense;
    Sparse sparse;
} CodeFilling;

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    CodeFilling *code = state;
    Sparse *sparse = &code->sparse;
    while (fill->end < end) {
        blanks_update(&code->blanks, fill);
        if (fill->end >= sparse->stage_end && !sparse_plan(sparse, &code->blanks, fill, error))
            return false;
        if (!(sparse->pays ? sparse_run(sparse, fill, end, error)
                           : dense_step(&code->dense, &code->blanks, fill, error)))
            return false;
    }
    return true;
}

static void clear(void *state) {
    CodeFilling *code = state;
    dense_free(&code->dense);
    sparse_free(&code->sparse);
}

/* Whether the digits say all that the values depend on. */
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
