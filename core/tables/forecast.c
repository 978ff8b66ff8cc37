#include "tables/forecast.h"

#include "base/tuning.h"
#include "game/moves.h"

#include <math.h>

typedef struct {
    Sink sink;
    double options;
} CountingSink;

static bool count_block(Sink *sink, Block block) {
    enum { ENOUGH = 1 << 20 };
    CountingSink *self = (CountingSink *)sink;
    self->options += (double)block.results;
    return self->options < ENOUGH;
}

static bool count_option(Sink *sink, const Component *parts, size_t count) {
    (void)parts;
    return count_block(sink, (Block){.results = 1, .count = count});
}

/* The options along a line cost no more than a few others. */
static bool count_segment(Sink *sink, Segment segment) {
    enum { LINE_OPTIONS = 50 };
    return count_block(sink,
                       (Block){.results = segment.parts == 1 ? LINE_OPTIONS : segment.length});
}

/* Returns the mean number of options of a few heaps up to `last`. An error is ignored here, since
 * the filler will meet it and report it. */
static double options_near(Game *game, uint64_t last) {
    enum { SAMPLES = 6 };
    double sum = 0;
    for (uint64_t i = 0; i < SAMPLES && last >= game->traits.smallest + i; i++) {
        const uint64_t heap = last - i;
        CountingSink counter = {
            {.take = count_option, .take_block = count_block, .adds_values = true}, 0};
        counter.sink.take_segment = count_segment;
        Error ignored;
        if (game_feed_segments(game, (Component){&heap, 1}, &counter.sink, &ignored))
            sum += counter.options;
    }
    return sum / SAMPLES;
}

static double takes_up_to(Game *game, uint64_t most) {
    Words takes = {0};
    Error ignored;
    const double count =
        shape_takes(&game->shape, most, &takes, &ignored) ? (double)takes.count : 0;
    VEC_FREE(&takes);
    return count;
}

/* Estimates count(game, last). Past `sample`, it fits a power law to the counts at `sample` and at
 * a quarter of `sample`. */
static double extrapolate(double (*count)(Game *, uint64_t), Game *game, uint64_t sample,
                          uint64_t last) {
    if (last <= sample) return count(game, last);
    const double high = count(game, sample) + 1;
    const double power = log(high / (count(game, sample / 4) + 1)) / log(4);
    return high * pow((double)last / (double)sample, fmin(fmax(power, 0), 3));
}

double forecast_options(Game *game, uint64_t heap) {
    enum { SAMPLE = 1 << 10 };
    return extrapolate(options_near, game, SAMPLE, heap);
}

double forecast_takes(Game *game, uint64_t heap) {
    enum { SAMPLE = 1 << 16 };
    return extrapolate(takes_up_to, game, SAMPLE, min_u64(heap, game->shape.largest_take));
}

typedef struct {
    Sink sink;
    double on_lines; /* the options that lie on segments of one part */
    double looks;    /* one for each such segment, and one for each other option */
} LineCounter;

enum { ENOUGH_LOOKS = 1 << 16 };

static bool count_look(Sink *sink, const Component *parts, size_t count) {
    (void)parts, (void)count;
    return ++((LineCounter *)sink)->looks < ENOUGH_LOOKS;
}

static bool count_line(Sink *sink, Segment segment) {
    LineCounter *counter = (LineCounter *)sink;
    *(segment.parts == 1 ? &counter->on_lines : &counter->looks) += (double)segment.length;
    return ++counter->looks < ENOUGH_LOOKS;
}

bool forecast_lines_pay(Game *game, const uint64_t *tuple) {
    LineCounter counter = {.sink = {.take = count_look, .take_segment = count_line}};
    return game_has_segments(game) &&
           game_feed_segments(game, (Component){tuple, game->traits.coordinates}, &counter.sink,
                              &(Error){0}) &&
           counter.on_lines > OPTIONS_FOR_A_LINE * (counter.looks + 1);
}
