/* One thread's share of a search.
 *
 * All workers answer the same probe, each on a stack of its own, and learn from each other
 * through the memo. A worker puts off an option that another is busy with, which spreads them over
 * the tree. When one needs something that can only be done alone, all pause. */
#pragma once

#include "engines/search/memo.h"

#include <pthread.h>

enum { BUSY_SLOTS = 1 << 12, WORK_BETWEEN_TICKS = 1 << 16 };

/* What the workers share. */
typedef struct {
    Memo memo;
    bool has_heap_source;
    bool shared;      /* more than one worker is running */
    pthread_t asker;  /* the thread that may look at the clock */
    double round_end; /* the others pause by then, since the asker may be only waiting for them */
    _Atomic bool pause, failed;
    _Atomic bool thorough; /* the workers ask only for values */
    char apart[64];
    _Atomic uint64_t positions;
    _Atomic uint64_t busy[BUSY_SLOTS]; /* hashes of components on the stacks; only a hint */
} Team;

/* A canonical component in an option. */
typedef struct {
    size_t start; /* in the worker's words */
    uint32_t length, difficulty;
    uint64_t hash;
    Knowledge known;
} Piece;

/* An option whose value is still open: that of its pieces, the hardest last, plus `rest`. */
typedef struct {
    size_t first, count;
    Value rest;
    uint64_t difficulty;
} OpenOption;

/* Where a frame's data starts on the worker's stacks. */
typedef struct {
    size_t words, pieces, options, ruled_out;
} Marks;

/* A probe about one piece. Its data lies from `marks` to the tops of the stacks. */
typedef struct {
    size_t piece;
    Probe probe;
    Marks marks;
    uint64_t positions_before;
    bool expanded, heap_declined;
    /* No option before `cursor` has the value `candidate`, unless it was put off. The candidate is
     * the probe's while `aiming`, and otherwise the least that is not ruled out. */
    Value candidate;
    size_t cursor;
    bool aiming, put_off, second_pass, tried_one;
} Frame;

typedef enum { NEEDS_NOTHING, NEEDS_ROOM, NEEDS_HEAP, HAS_ANSWER, HAS_FAILED } Status;

typedef struct {
    Team *team;
    size_t number; /* from 0 */
    Game *game;
    Scoring scoring;
    Status status;
    Error error;
    uint64_t positions, reported, meter;
    uint64_t value_sum; /* of the numbers that it has found */
    /* In the current sample: lists of options made, and those made again for a large candidate. */
    uint64_t listed, listed_again;

    VEC(Frame) frames;
    Words words;
    VEC(Piece) pieces;
    VEC(OpenOption) options;
    Words ruled_out; /* for each frame, a bit for each value that its piece does not have */
    Words form;
    VEC(uint16_t) found; /* while listing: the direct cell of each option of one word, or 0 */
} Worker;

static inline Component piece_key(const Worker *worker, const Piece *piece) {
    return (Component){worker->words.at + piece->start, piece->length};
}

/* The piece of the top frame: what NEEDS_ROOM and NEEDS_HEAP are about. */
static inline Piece *worker_piece(const Worker *worker) {
    return &worker->pieces.at[VEC_LAST(&worker->frames).piece];
}

static inline bool is_thorough(const Worker *worker) {
    return atomic_load_explicit(&worker->team->thorough, memory_order_relaxed);
}

static inline Progress team_progress(Team *team) {
    return (Progress){"positions", team->positions, 0};
}

/* Drops any earlier probe. The answer will be in the first piece. */
void worker_ask(Worker *worker, Component canonical, Probe probe);

/* Works until the team pauses, or for about `most_positions`. If it stops with a status other than
 * NEEDS_NOTHING, it makes the team pause. */
void worker_run(Worker *worker, uint64_t most_positions);

/* The slow part of worker_tick. */
bool worker_report(Worker *worker);

/* Counts work as watch_work does, and now and then looks at the clock if this thread may. Returns
 * false, with `error` set if the fault is this worker's, once the search has failed. */
static inline bool worker_tick(Worker *worker, uint64_t work) {
    worker->meter += work;
    return worker->meter < WORK_BETWEEN_TICKS || worker_report(worker);
}

/* Leaves the game alone. */
void worker_free(Worker *worker);
