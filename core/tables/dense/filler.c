/* The filler that suits every table. It goes through the places in order, and chooses for each
 * stretch how the moves are listed: for a whole block of positions at once where the rules have few
 * moves, and otherwise position by position. */
#include "base/tuning.h"
#include "tables/dense/blocks.h"
#include "tables/dense/dense.h"
#include "tables/forecast.h"

typedef struct {
    bool has_started;
    MexSet seen;
    LineMex lines;   /* its `read` is NULL where sets along lines would not pay */
    MoveBlock block; /* its `book` is NULL where the rules do not suit blocks */
} DenseFiller;

static Value read_cell(void *context, const uint64_t *position) {
    const Fill *fill = context;
    return fill_value(fill, box_place(&fill->box, position, fill->box.coordinates));
}

static bool suits_blocks(const Fill *fill) {
    const Box *box = &fill->box;
    return fill->game->rules && rule_book_suits_blocks(&fill->game->rules->book) &&
           box->highest_rise == UINT64_MAX &&
           box->extents[box->coordinates - 1] >= DENSE_SHORTEST_BLOCK;
}

static bool suits_lines(const Fill *fill) {
    const Box *box = &fill->box;
    uint64_t corner[MAX_COORDINATES];
    for (size_t i = 0; i < box->coordinates; i++) corner[i] = box->origin + box->extents[i] - 1;
    return game_has_segments(fill->game) && fill->content != TABLE_REMOTENESS &&
           (box->coordinates == 1 || forecast_lines_pay(fill->game, corner));
}

static void start(DenseFiller *self, Fill *fill) {
    const Box *box = &fill->box;
    self->has_started = true;
    if (suits_lines(fill))
        self->lines =
            (LineMex){.coordinates = box->coordinates, .read = read_cell, .context = fill};
    if (suits_blocks(fill))
        self->block =
            move_block_start(&fill->game->rules->book, box->coordinates > 1 ? box->extents : NULL);
}

/* Returns false if these positions have to be solved one by one. */
static bool list_block(DenseFiller *self, const Fill *fill, const uint64_t *first, size_t count) {
    const MoveBlock *block = &self->block;
    return block->book && move_block_list(&self->block, first, count) &&
           (fill_adds_values(fill) || block->left.count == block->parts.count);
}

static uint64_t block_steps(const MoveBlock *block) {
    uint64_t dearest = 0;
    VEC_EACH (rule, &block->book->rules) dearest = max_u64(dearest, rule->cost);
    return block->count * (1 + block->left.count * dearest / 2);
}

/* Fills in `count` positions of one row, and moves `position` past them. */
static bool fill_stretch(DenseFiller *self, Fill *fill, uint64_t *position, size_t count,
                         Error *error) {
    if (list_block(self, fill, position, count)) {
        box_advance(&fill->box, position, count);
        return fill_block(fill, &self->seen, &self->block, error) &&
               fill_watch(fill, block_steps(&self->block), error);
    }
    LineMex *lines = self->lines.read ? &self->lines : NULL;
    const size_t most_lines =
        fill->box.coordinates == 1 ? DENSE_MOST_HEAP_LINES : DENSE_MOST_TUPLE_LINES;
    for (size_t i = 0; i < count; i++, box_advance(&fill->box, position, 1)) {
        if (self->lines.windows.count > most_lines) line_mex_clear(&self->lines);
        if (!dense_fill_position(&self->seen, lines, fill, position, error)) return false;
    }
    return true;
}

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    DenseFiller *self = state;
    const Box *box = &fill->box;
    const size_t last = box->coordinates - 1;
    uint64_t position[MAX_COORDINATES];
    if (!self->has_started) start(self, fill);
    box_position(box, fill->end, position);
    while (fill->end < end) {
        const uint64_t left_in_row = box->extents[last] - (position[last] - box->origin);
        const size_t count = min_u64(min_u64(end - fill->end, left_in_row), BLOCK_HEAPS);
        if (!fill_stretch(self, fill, position, count, error)) return false;
    }
    return true;
}

static void clear(void *state) {
    DenseFiller *self = state;
    VEC_FREE(&self->seen.marks);
    line_mex_clear(&self->lines);
    move_block_free(&self->block);
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    const double overhead = suits_blocks(fill) ? 0 : fill->game->rules ? DENSE_RULE_STEPS : 50;
    return overhead + 3 * forecast_options(fill->game, heap);
}

const Filler dense_filler = {
    .name = "dense",
    .description = "a table filled from the moves",
    .heap_steps = heap_steps,
    .state_bytes = sizeof(DenseFiller),
    .run = run,
    .clear = clear,
};
