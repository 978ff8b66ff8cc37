/* Three fillers for games whose options are a range of heaps, perhaps less a few. They keep the mex
 * of a sliding window: the range of one heap is close to that of the last, so the values in the
 * range are kept in a multiset (see bag.h), and only its ends are moved. */
#include "base/tuning.h"
#include "game/moves.h"
#include "tables/dense/dense.h"
#include "tables/sets/bag.h"
#include "tables/sets/takes.h"

typedef struct {
    Bag bag;
    uint64_t first, end; /* the heaps in the bag */
    Takes banned;        /* for all_but_filler: the takes that are not allowed */
    MexSet seen;
} Window;

static uint64_t distance(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

/* Moves the window to the heaps from `first` up to `end`, and returns the work that this took. */
static uint64_t slide(Window *window, const Cells *cells, uint64_t first, uint64_t end) {
    Bag *bag = &window->bag;
    uint64_t work = WINDOW_HEAP_STEPS;
    if (first >= window->end || end <= window->first) {
        work += window->end - window->first;
        while (window->first < window->end) bag_remove(bag, cells_get(cells, window->first++));
        window->first = window->end = first;
    }
    work += distance(first, window->first) + distance(end, window->end);
    while (window->end < end) bag_add(bag, cells_get(cells, window->end++));
    while (window->first > first) bag_add(bag, cells_get(cells, --window->first));
    while (window->end > end) bag_remove(bag, cells_get(cells, --window->end));
    while (window->first < first) bag_remove(bag, cells_get(cells, window->first++));
    return work;
}

static bool step_window(Window *window, Fill *fill, Error *error) {
    const uint64_t heap = fill->end;
    uint64_t least = 1;
    uint64_t most = 0;
    if (!fill_is_terminal(fill, heap) && !shape_window(&fill->game->shape, heap, &least, &most))
        return dense_fill_next(&window->seen, fill, error);
    if (least > most) return fill_append(fill, value_of_finished(fill->scoring), error);
    const uint64_t work = slide(window, &fill->cells, heap - most, heap - least + 1);
    return fill_append(fill, bag_value(&window->bag, fill->scoring), error) &&
           fill_watch(fill, work, error);
}

static bool run_window(void *state, Fill *fill, uint64_t end, Error *error) {
    while (fill->end < end)
        if (!step_window(state, fill, error)) return false;
    return true;
}

/* The window never reaches back past the largest take, so that the table can forget. */
static bool run_interval(void *state, Fill *fill, uint64_t end, Error *error) {
    Window *window = state;
    const uint64_t smallest = fill->game->traits.smallest;
    while (fill->end < end) {
        const uint64_t heap = fill->end;
        Value value = value_of_finished(fill->scoring);
        if (heap - smallest >= fill->least_take) {
            const uint64_t first = max_u64(smallest, minus_or_zero(heap, fill->most_take));
            slide(window, &fill->cells, first, heap - fill->least_take + 1);
            if (!fill_is_terminal(fill, heap)) value = bag_value(&window->bag, fill->scoring);
            if (heap - first == fill->most_take)
                bag_remove(&window->bag, cells_get(&fill->cells, window->first++));
        }
        if (!fill_append(fill, value, error) || !fill_watch(fill, WINDOW_HEAP_STEPS, error))
            return false;
    }
    return true;
}

static bool step_all_but(Window *window, Fill *fill, Error *error) {
    const uint64_t heap = fill->end;
    const uint64_t smallest = fill->game->traits.smallest;
    const uint64_t *banned = window->banned.list.at;
    const size_t count = words_below(&window->banned.list, heap - smallest + 1);
    if (fill_is_terminal(fill, heap) || count == heap - smallest)
        return fill_append(fill, value_of_finished(fill->scoring), error);
    const uint64_t work = slide(window, &fill->cells, smallest, heap);
    Bag *bag = &window->bag;
    for (size_t i = 0; i < count; i++) bag_remove(bag, cells_get(&fill->cells, heap - banned[i]));
    const Value value = bag_value(bag, fill->scoring);
    for (size_t i = 0; i < count; i++) bag_add(bag, cells_get(&fill->cells, heap - banned[i]));
    return fill_append(fill, value, error) && fill_watch(fill, work + count, error);
}

static bool run_all_but(void *state, Fill *fill, uint64_t end, Error *error) {
    Window *window = state;
    if (!takes_reach(&window->banned, fill, end, error)) return false;
    while (fill->end < end)
        if (!step_all_but(window, fill, error)) return false;
    return true;
}

static void clear(void *state) {
    Window *window = state;
    bag_free(&window->bag);
    VEC_FREE(&window->banned.list);
    VEC_FREE(&window->seen.marks);
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    (void)fill, (void)heap;
    return WINDOW_HEAP_STEPS;
}

static bool suits_window(Fill *fill, TableContent content) {
    (void)content;
    return fill->game->shape.kind == &window_shape;
}

const Filler window_filler = {
    .name = "window",
    .description = "a sliding window of options",
    .suits = suits_window,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(Window),
    .run = run_window,
    .clear = clear,
};

/* Returns whether the game's set is a long finite interval, as in "take up to 1000", and then notes
 * its ends in the Fill. */
static bool suits_interval(Fill *fill, TableContent content) {
    enum { SHORTEST = 32, LARGEST = 1 << 24 };
    (void)content;
    const Shape *shape = &fill->game->shape;
    const uint64_t largest = shape->largest_take;
    Words takes = {0};
    Error unused;
    const bool found = shape->kind == &subtraction_shape && largest >= SHORTEST &&
                       largest <= LARGEST && 16 * largest < memory_available() &&
                       shape_takes(shape, largest, &takes, &unused) && takes.count >= SHORTEST &&
                       VEC_LAST(&takes) - takes.at[0] < takes.count;
    if (found) {
        fill->least_take = takes.at[0];
        fill->most_take = VEC_LAST(&takes);
    }
    VEC_FREE(&takes);
    return found;
}

const Filler interval_filler = {
    .name = "interval",
    .description = "a sliding window over consecutive takes",
    .suits = suits_interval,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(Window),
    .run = run_interval,
    .clear = clear,
};

static bool suits_all_but(Fill *fill, TableContent content) {
    (void)content;
    return fill->game->shape.kind == &all_but_shape;
}

/* Nearly every smaller heap is an option, so values grow in step with the heaps. */
static size_t all_but_cell_bytes(const Fill *fill, uint64_t end) {
    if (fill->scoring == SCORE_FINISH_WINS) return 1;
    const uint64_t value = end / 2 / (min_u64(fill->game->shape.largest_take, end) / 2 + 1);
    return value > UINT16_MAX ? 4 : value > UINT8_MAX ? 2 : 1;
}

const Filler all_but_filler = {
    .name = "all_but",
    .description = "a running mex of all smaller heaps but a few",
    .suits = suits_all_but,
    .heap_steps = heap_steps,
    .cell_bytes = all_but_cell_bytes,
    .state_bytes = sizeof(Window),
    .run = run_all_but,
    .clear = clear,
};
