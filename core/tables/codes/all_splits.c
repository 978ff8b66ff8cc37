#include "tables/codes/all_splits.h"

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
    AllSplits *self;
    SplitSource heaps;
} Batch;

static void gather_totals(void *context, size_t index) {
    const Batch *batch = context;
    const AllSplits *self = batch->self;
    const size_t first = index * GATHER_MOST_TOTALS;
    splits_gather(batch->heaps, self->batch_first + first,
                  max_u64(BATCH, smallest_part(batch->heaps.fill)),
                  self->batch.at + first * self->batch_words);
}

/* Returns whether each heap reads only the two-part splits of the last few totals. Then sums above
 * the largest value so far may be left out, since only a heap with a new largest value needs
 * them. */
static bool reads_only_last_totals(const AllSplits *self, const Fill *fill) {
    return !fill->game->shape.repeating && !(self->kinds >> IN_THREE);
}

/* Returns the sums of the splits of `total` whose smaller part is at least BATCH, and starts a new
 * batch if needed. The larger part of such a split is filled in for every total of the batch. */
static const uint64_t *batched_sums(AllSplits *self, const NonNumbers *non_numbers,
                                    const Fill *fill, uint64_t total) {
    if (total >= self->batch_end) {
        self->batch_first = total;
        self->batch_end = total + BATCH;
        self->batch_words = splits_bound(fill) / 64;
        self->batch.count = 0;
        words_pad(&self->batch, BATCH * self->batch_words);
        split_values_update(&self->values, fill);
        const size_t usual = (cell_value(fill->largest) / 128 + 1) * 128;
        const bool all =
            self->wants_all || !reads_only_last_totals(self, fill) || usual >= splits_bound(fill);
        self->batch_doubtful = all ? 0 : usual;
        Batch batch = {self, {fill, non_numbers, &self->values, all ? splits_bound(fill) : usual}};
        workers_run(BATCH / GATHER_MOST_TOTALS, gather_totals, &batch);
    }
    return self->batch.at + (total - self->batch_first) * self->batch_words;
}

/* Under SCORE_FINISH_WINS, returns whether some finished heap other than `but` can be a part of
 * `total` and leave at least `rest` for the other parts. */
static bool can_finish(const NonNumbers *non_numbers, const Fill *fill, uint64_t total,
                       uint64_t rest, uint64_t but) {
    for (size_t i = 0; fill->scoring == SCORE_FINISH_WINS && i < COUNT_OF(non_numbers->finished);
         i++) {
        const uint64_t part = non_numbers->finished[i];
        if (part && part != but && part + rest <= total) return true;
    }
    return false;
}

static void split_in_two(AllSplits *self, const NonNumbers *non_numbers, const Fill *fill,
                         uint64_t total, Splits *splits) {
    const uint64_t least = smallest_part(fill);
    const uint64_t half = total % 2 ? 0 : total / 2;
    OptionValues *unequal = &splits->in[IN_TWO_UNEQUAL];
    options_reset(unequal, (total + 1) / 2 > least,
                  can_finish(non_numbers, fill, total, least, half), splits_bound(fill) / 64);
    splits->doubtful = 0;
    if (!unequal->finish) {
        uint64_t end = (total + 1) / 2;
        if (total >= BATCHED_TOTAL) {
            const uint64_t *sums = batched_sums(self, non_numbers, fill, total);
            or_words(unequal->numbers.at, sums, self->batch_words);
            splits->doubtful = self->batch_doubtful;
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

static void split_in_three(AllSplits *self, const NonNumbers *non_numbers, const Fill *fill,
                           uint64_t total, OptionValues *options) {
    const uint64_t least = smallest_part(fill);
    options_reset(options, total / 3 >= least, can_finish(non_numbers, fill, total, 2 * least, 0),
                  splits_bound(fill) / 64);
    if (!options->finish) triples_add(&self->triples, fill, &options->numbers);
}

static Splits *recent_splits(const AllSplits *self, uint64_t total) {
    return &self->recent.at[total % self->recent.count];
}

static void add_one_part(OptionValues *options, const Fill *fill, uint64_t total) {
    if (total >= smallest_part(fill)) options_add_value(options, fill_value(fill, total));
}

/* Merges the splits of a total into `earlier`, once only the digits that repeat can reach it. */
static void retire_total(AllSplits *self, const Fill *fill, uint64_t total) {
    Splits *earlier = &self->earlier.at[total % self->earlier.count];
    add_one_part(&earlier->in[IN_ONE], fill, total);
    for (SplitKind kind = IN_TWO; kind < SPLIT_KINDS; kind++)
        options_add(&earlier->in[kind], &recent_splits(self, total)->in[kind]);
}

/* Computes the splits of the next total. */
static bool learn_total(AllSplits *self, const NonNumbers *non_numbers, Fill *fill, Error *error) {
    const uint64_t total = self->next_total++;
    const uint64_t head = self->recent.count - 1;
    Splits *splits = recent_splits(self, total);
    const size_t words = splits_bound(fill) / 64;
    uint64_t work = BLOCK_LANES + words;
    if (self->kinds >> IN_TWO) {
        split_in_two(self, non_numbers, fill, total, splits);
        work += total / 8;
    }
    if (self->kinds >> IN_THREE) {
        if (!triples_keep_pairs(&self->triples, &splits->in[IN_TWO].numbers, error)) return false;
        split_in_three(self, non_numbers, fill, total, &splits->in[IN_THREE]);
        work += total * words / 2;
    }
    if (self->earlier.count && total >= head) retire_total(self, fill, total - head);
    return fill_watch(fill, work, error);
}

static void start(AllSplits *self, const Shape *shape) {
    for (size_t take = 0; take < shape->digit_count; take++)
        self->kinds |= kinds_of(shape->digits[take]);
    while (self->recent.count <= shape->digit_count - shape->repeating)
        VEC_PUSH(&self->recent, (Splits){0});
    while (self->earlier.count < shape->repeating) VEC_PUSH(&self->earlier, (Splits){0});
}

static Value next_value(AllSplits *self, const Fill *fill) {
    const Shape *shape = &fill->game->shape;
    const uint64_t heap = fill->end;
    OptionValues *options = &self->options;
    options_reset(options, false, false, 0);
    if (shape_digit(shape, heap) & DIGIT_NOTHING)
        options_add_value(options, value_of_finished(fill->scoring));
    for (uint64_t take = 0; take < shape->digit_count && take <= heap; take++) {
        const uint64_t total = heap - take;
        const bool repeats = take >= shape->digit_count - shape->repeating;
        const Splits *splits =
            repeats ? &self->earlier.at[total % self->earlier.count] : recent_splits(self, total);
        const unsigned kinds = kinds_of(shape->digits[take]);
        if (kinds & 1U << IN_ONE) add_one_part(options, fill, total);
        for (SplitKind kind = IN_ONE; kind < SPLIT_KINDS; kind++)
            if (kinds >> kind & 1) options_add(options, &splits->in[kind]);
    }
    if (!options->exist || fill_is_terminal(fill, heap)) return value_of_finished(fill->scoring);
    if (options->finish && fill->scoring == SCORE_FINISH_WINS) return VALUE_WINS_AT_ONCE;
    return bits_first_clear(options->numbers.at, options->numbers.count);
}

/* Returns whether `value` may be wrong, because it is among the sums that were left out. */
static bool is_doubtful(const AllSplits *self, Value value) {
    VEC_EACH (splits, &self->recent)
        if (splits->doubtful && value_is_number(value) && value >= splits->doubtful) return true;
    return false;
}

bool all_splits_step(AllSplits *self, const NonNumbers *non_numbers, Fill *fill, Error *error) {
    const Shape *shape = &fill->game->shape;
    if (!self->recent.count) start(self, shape);
    if (reads_only_last_totals(self, fill))
        self->next_total = max_u64(self->next_total, minus_or_zero(fill->end, shape->digit_count));
    while (self->next_total <= fill->end)
        if (!learn_total(self, non_numbers, fill, error)) return false;
    const Value value = next_value(self, fill);
    self->wants_all = is_doubtful(self, value);
    if (!self->wants_all) return fill_append(fill, value, error);
    self->next_total = self->batch_end = 0;
    return all_splits_step(self, non_numbers, fill, error);
}

static void free_splits(Splits *splits) {
    for (SplitKind kind = IN_ONE; kind < SPLIT_KINDS; kind++) VEC_FREE(&splits->in[kind].numbers);
}

void all_splits_free(AllSplits *self) {
    VEC_EACH (splits, &self->recent) free_splits(splits);
    VEC_EACH (splits, &self->earlier) free_splits(splits);
    VEC_FREE(&self->recent);
    VEC_FREE(&self->earlier);
    split_values_free(&self->values);
    triples_free(&self->triples);
    VEC_FREE(&self->batch);
    VEC_FREE(&self->options.numbers);
}
