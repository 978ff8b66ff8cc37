/* A stretch of values to look for patterns in, wherever they are kept. */
#pragma once

#include "game/value.h"

/* A view of the terms from `first` up to, but not including, `end`. */
typedef struct {
    void (*read)(const void *source, uint64_t first, size_t count, Value *values);
    const void *source;
    uint64_t first, end;
    Scoring scoring;
    bool outcomes; /* a term is read as 0 if the player to move loses, and as 1 for a win */
} Sequence;

/* From `preperiod` on, the term `period` later is larger by `saltus`. A term that is no number
 * repeats unchanged. */
typedef struct {
    uint64_t period, preperiod, saltus;
} Periodicity;

static inline Value value_raised(Value value, uint64_t by) {
    return value_is_number(value) ? value + by : value;
}

Value sequence_at(const Sequence *sequence, uint64_t index);

enum { CURSOR_TERMS = 512 };

/* Reads a sequence backward. Start with {.sequence = ..., .next = one past the first to read}. */
typedef struct {
    const Sequence *sequence;
    uint64_t next;
    size_t held;
    Value terms[CURSOR_TERMS];
} Cursor;

void cursor_refill(Cursor *cursor);

/* Lowers `cursor->next` by one, and returns the term there, which must lie in the sequence. */
static inline Value cursor_back(Cursor *cursor) {
    if (!cursor->held) cursor_refill(cursor);
    cursor->next--;
    return cursor->terms[--cursor->held];
}

/* The first index from which the terms repeat with this period and saltus up to the end. */
uint64_t sequence_repeats_from(const Sequence *sequence, uint64_t period, uint64_t saltus);
