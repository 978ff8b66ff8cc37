#include "tables/codes/dense.h"

#include "base/workers.h"

/* A batch is worth its cost from the total BATCHED_TOTAL on. */
enum { BATCH = 64, BATCHED_TOTAL = 512 };

static unsigned kinds_of(uint8_t digit) {
    const SplitKind two = digit & GAMESOLVE_UNEQUAL ? IN_TWO_UNEQUAL : IN_TWO;
    return (digit & DIGIT_ONE ? 1U << IN_ONE : 0) | (digit & DIGIT_TWO ? 1U << two : 0) |
           (digit & DIGIT_THREE ? 1U << IN_THREE : 0);
}

static void options_reset(OptionValues *options, bool exist, bool finish, size_t words) {
    options->exist = exist;
    options->finish = finish;
    options->numbers.count = 0;
    words_pad(&options->numbers, words);
}

static void options_add_value(OptionValues *options, Value value) {
    options->exist = true;
    options->finish |= value == VALUE_FINISHED;
    if (!value_is_number(value)) return;
    words_pad(&options->numbers, value / 64 + 1);
    bits_set(options->numbers.at, value);
}

static void or_words(uint64_t *restrict to, const uint64_t *restrict from, size_t count) {
    for (size_t i = 0; i < count; i++) to[i] |= from[i];
}

static void options_add(OptionValues *options, const OptionValues *more) {
    options->exist |= more->exist;
    options->finish |= more->finish;
    words_pad(&options->numbers, more->numbers.count);
    or_words(options->numbers.at, more->numbers.at, more->numbers.count);
}

static uint64_t smallest_part(const Fill *fill) {
    return fill->game->shape.smallest_part;
}

typedef struct {
    Dense *dense;
    Filled heaps;
} Batch;

static void gather_totals(void *context, size_t index) {
    const Batch *batch = context;
    const Dense *dense = batch->dense;
    const size_t first = index * GATHER_MOST_TOTALS;
    splits_gather(batch->heaps, dense->batch_first + first,
                  max_u64(BATCH, smallest_part(batch->heaps.fill)),
                  dense->batch.at + first * dense->batch_words);
}

/* Where only the last totals are ever read, only a new record needs the sums past the old one. */
static bool reads_only_last_totals(const Dense *dense, const Fill *fill) {
    return !fill->game->shape.repeating && !(dense->kinds >> IN_THREE);
}

/* With a part of at least BATCH, the other part of any total in the batch is filled in. */
static const uint64_t *batched_sums(Dense *dense, const Blanks *blanks, const Fill *fill,
                                    uint64_t total) {
    if (total >= dense->batch_end) {
        dense->batch_first = total;
        dense->batch_end = total + BATCH;
        dense->batch_words = splits_bound(fill) / 64;
        dense->batch.count = 0;
        words_pad(&dense->batch, BATCH * dense->batch_words);
        split_values_update(&dense->values, fill);
        const size_t usual = (cell_value(fill->largest) / 128 + 1) * 128;
        const bool all =
            dense->wants_all || !reads_only_last_totals(dense, fill) || usual >= splits_bound(fill);
        dense->batch_doubtful = all ? 0 : usual;
        Batch batch = {dense, {fill, blanks, &dense->values, all ? splits_bound(fill) : usual}};
        workers_run(BATCH / GATHER_MOST_TOTALS, gather_totals, &batch);
    }
    return dense->batch.at + (total - dense->batch_first) * dense->batch_words;
}

/* Whether a finished part leaves at least `rest` of the total, and is not `but`. */
static bool can_finish(const Blanks *blanks, const Fill *fill, uint64_t total, uint64_t rest,
                       uint64_t but) {
    for (size_t i = 0; fill->scoring == SCORE_FINISH_WINS && i < COUNT_OF(blanks->finished); i++) {
        const uint64_t part = blanks->finished[i];
        if (part && part != but && part + rest <= total) return true;
    }
    return false;
}

static void split_in_two(Dense *dense, const Blanks *blanks, const Fill *fill, uint64_t total,
                         Splits *splits) {
    const uint64_t least = smallest_part(fill);
    const uint64_t half = total % 2 ? 0 : total / 2;
    OptionValues *unequal = &splits->in[IN_TWO_UNEQUAL];
    options_reset(unequal, (total + 1) / 2 > least, can_finish(blanks, fill, total, least, half),
                  splits_bound(fill) / 64);
    splits->doubtful = 0;
    if (!unequal->finish) {
        uint64_t end = (total + 1) / 2;
        if (total >= BATCHED_TOTAL) {
            const uint64_t *sums = batched_sums(dense, blanks, fill, total);
            or_words(unequal->numbers.at, sums, dense->batch_words);
            splits->doubtful = dense->batch_doubtful;
            end = BATCH;
        }
        splits_add(fill, total, least, end, unequal->numbers.at);
    }
    OptionValues *any = &splits->in[IN_TWO];
    options_reset(any, false, false, 0);
    options_add(any, unequal);
    if (half >= least)
        options_add_value(any, value_add(fill_value(fill, half), fill_value(fill, half)));
}

static void split_in_three(Dense *dense, const Blanks *blanks, const Fill *fill, uint64_t total,
                           OptionValues *options) {
    const uint64_t least = smallest_part(fill);
    options_reset(options, total / 3 >= least, can_finish(blanks, fill, total, 2 * least, 0),
                  splits_bound(fill) / 64);
    if (!options->finish) triples_add(&dense->triples, fill, &options->numbers);
}

static Splits *recent_splits(const Dense *dense, uint64_t total) {
    return &dense->recent.at[total % dense->recent.count];
}

static void add_one_part(OptionValues *options, const Fill *fill, uint64_t total) {
    if (total >= smallest_part(fill)) options_add_value(options, fill_value(fill, total));
}

/* From now on this total is reached only by digits that repeat. */
static void retire_total(Dense *dense, const Fill *fill, uint64_t total) {
    Splits *earlier = &dense->earlier.at[total % dense->earlier.count];
    add_one_part(&earlier->in[IN_ONE], fill, total);
    for (SplitKind kind = IN_TWO; kind < SPLIT_KINDS; kind++)
        options_add(&earlier->in[kind], &recent_splits(dense, total)->in[kind]);
}

static bool learn_total(Dense *dense, const Blanks *blanks, Fill *fill, Error *error) {
    const uint64_t total = dense->next_total++;
    const uint64_t head = dense->recent.count - 1;
    Splits *splits = recent_splits(dense, total);
    const size_t words = splits_bound(fill) / 64;
    uint64_t work = BLOCK_LANES + words;
    if (dense->kinds >> IN_TWO) {
        split_in_two(dense, blanks, fill, total, splits);
        work += total / 8;
    }
    if (dense->kinds >> IN_THREE) {
        if (!triples_keep_pairs(&dense->triples, &splits->in[IN_TWO].numbers, error)) return false;
        split_in_three(dense, blanks, fill, total, &splits->in[IN_THREE]);
        work += total * words / 2;
    }
    if (dense->earlier.count && total >= head) retire_total(dense, fill, total - head);
    return fill_watch(fill, work, error);
}

static void start(Dense *dense, const Shape *shape) {
    for (size_t take = 0; take < shape->digit_count; take++)
        dense->kinds |= kinds_of(shape->digits[take]);
    while (dense->recent.count <= shape->digit_count - shape->repeating)
        VEC_PUSH(&dense->recent, (Splits){0});
    while (dense->earlier.count < shape->repeating) VEC_PUSH(&dense->earlier, (Splits){0});
}

static Value next_value(Dense *dense, const Fill *fill) {
    const Shape *shape = &fill->game->shape;
    const uint64_t heap = fill->end;
    OptionValues *options = &dense->options;
    options_reset(options, false, false, 0);
    if (shape_digit(shape, heap) & DIGIT_NOTHING)
        options_add_value(options, value_of_finished(fill->scoring));
    for (uint64_t take = 0; take < shape->digit_count && take <= heap; take++) {
        const uint64_t total = heap - take;
        const bool repeats = take >= shape->digit_count - shape->repeating;
        const Splits *splits = repeats ? &dense->earlier.at[total % dense->earlier.count]
                                       : recent_splits(dense, total);
        const unsigned kinds = kinds_of(shape->digits[take]);
        if (kinds & 1U << IN_ONE) add_one_part(options, fill, total);
        for (SplitKind kind = IN_ONE; kind < SPLIT_KINDS; kind++)
            if (kinds >> kind & 1) options_add(options, &splits->in[kind]);
    }
    if (!options->exist || fill_is_terminal(fill, heap)) return value_of_finished(fill->scoring);
    if (options->finish && fill->scoring == SCORE_FINISH_WINS) return VALUE_WINS_AT_ONCE;
    return bits_first_clear(options->numbers.at, options->numbers.count);
}

static bool is_doubtful(const Dense *dense, Value value) {
    VEC_EACH (splits, &dense->recent)
        if (splits->doubtful && value_is_number(value) && value >= splits->doubtful) return true;
    return false;
}

bool dense_step(Dense *dense, const Blanks *blanks, Fill *fill, Error *error) {
    const Shape *shape = &fill->game->shape;
    if (!dense->recent.count) start(dense, shape);
    if (reads_only_last_totals(dense, fill))
        dense->next_total =
            max_u64(dense->next_total, minus_or_zero(fill->end, shape->digit_count));
    while (dense->next_total <= fill->end)
        if (!learn_total(dense, blanks, fill, error)) return false;
    const Value value = next_value(dense, fill);
    dense->wants_all = is_doubtful(dense, value);
    if (!dense->wants_all) return fill_append(fill, value, error);
    dense->next_total = dense->batch_end = 0;
    return dense_step(dense, blanks, fill, error);
}

static void free_splits(Splits *splits) {
    for (SplitKind kind = IN_ONE; kind < SPLIT_KINDS; kind++) VEC_FREE(&splits->in[kind].numbers);
}

void dense_free(Dense *dense) {
    VEC_EACH (splits, &dense->recent) free_splits(splits);
    VEC_EACH (splits, &dense->earlier) free_splits(splits);
    VEC_FREE(&dense->recent);
    VEC_FREE(&dense->earlier);
    split_values_free(&dense->values);
    triples_free(&dense->triples);
    VEC_FREE(&dense->batch);
    VEC_FREE(&dense->options.numbers);
}
