/* Lists the takes of a set, from the plugin or from the digits of the code that the set came
 * from. */
#include "base/numbers.h"
#include "position/sink.h"
#include "shapes/shape.h"

typedef struct {
    Sink sink;
    Words *takes;
    uint64_t most;
} TakeSink;

static bool take_member(Sink *self, const Component *parts, size_t count) {
    TakeSink *sink = (TakeSink *)self;
    if (count != 1 || parts[0].length != 1 || parts[0].words[0] == 0) {
        error_set(self->error, ERROR_INPUT, "the plugin's takes must be numbers from 1 on");
        return sink_fail(self);
    }
    if (parts[0].words[0] <= sink->most) VEC_PUSH(sink->takes, parts[0].words[0]);
    return true;
}

static bool is_ascending(const Words *words) {
    for (size_t i = 1; i < words->count; i++)
        if (words->at[i - 1] >= words->at[i]) return false;
    return true;
}

bool shape_takes(const Shape *shape, uint64_t most, Words *takes, Error *error) {
    takes->count = 0;
    most = min_u64(most, shape->largest_take);
    if (shape->digit_count) {
        const bool banned = shape->kind->listing == LISTS_BANNED_TAKES;
        for (uint64_t take = 1; take <= most; take++)
            if (!(shape_digit(shape, take) & DIGIT_PARTS) == banned) VEC_PUSH(takes, take);
        return true;
    }
    TakeSink sink = {.sink.take = take_member, .takes = takes, .most = most};
    shape->plugin->takes(shape->instance, most, sink_open(&sink.sink, SIZE_MAX, error));
    if (!is_ascending(takes)) words_make_set(takes);
    return !sink.sink.failed;
}

bool shape_take_classes(const Shape *shape, uint64_t modulus, bool *classes) {
    if (!shape->digit_count)
        return shape->plugin->take_classes &&
               shape->plugin->take_classes(shape->instance, modulus, classes);
    for (uint64_t take = 1; take < shape->digit_count + shape->repeating * modulus; take++)
        if (shape_digit(shape, take) & DIGIT_PARTS) classes[take % modulus] = true;
    return true;
}
