/* The host's end of a gamesolve_sink: it counts and checks what a plugin delivers, and hands it on.
 * Embed a Sink as the first member of a struct that holds the receiver's own state. */
#pragma once

#include "base/error.h"
#include "position/position.h"
#include "rules/rule.h"

/* A block of `results` sums, one after another. Each has `count` components of `length` words. */
typedef struct {
    const uint64_t *words;
    size_t results, count, length;
} Block;

/* The members whose names start with `take` are the receivers. A receiver returns false when it has
 * seen enough, or after it has set `*error` and `failed`. */
typedef struct Sink Sink;
struct Sink {
    gamesolve_sink out;
    bool (*take)(Sink *self, const Component *parts, size_t count);
    bool (*take_block)(Sink *self, Block block);       /* if NULL, `take` gets each result */
    void (*take_label)(Sink *self, const char *text);  /* may be NULL */
    bool (*take_segment)(Sink *self, Segment segment); /* only for game_feed_segments */
    Error *error;
    size_t room;      /* how many more results may come; past that the sink fails */
    bool adds_values; /* as in gamesolve_sink */
    bool stopped, failed;
};

/* Readies a sink, whose receivers are set, for one call of the plugin. */
gamesolve_sink *sink_open(Sink *sink, size_t most_results, Error *error);

/* Hands each result of a block to `take`. */
bool sink_take_each(Sink *sink, Block block);

/* Marks the sink as failed, once its error is set. Returns false. */
static inline bool sink_fail(Sink *sink) {
    sink->failed = true;
    return false;
}

/* A sink that appends to a list. */
typedef struct {
    Sink sink;
    Positions *list;
    size_t most; /* the sink has seen enough once the list is this long */
} ListSink;

ListSink list_sink(Positions *list);
