/* Rabin-Karp string search. The last terms of the sequence are the pattern, and a window with a
 * rolling hash slides backward until it matches them. The distance that it has moved is the
 * period. */
#include "proof/finder.h"

#include "base/tuning.h"
#include "base/watch.h"

/* A matching hash only says where to compare the terms. The hash works modulo a prime because
 * modulo 2^64 the self-similar sequences that some games have would collide all the time. */
#define PRIME (((uint64_t)1 << 61) - 1)
#define BASE UINT64_C(0x0B3D1F59C2E4A697)

/* Returns a number congruent to the argument modulo PRIME, which is less than 2^62 if the argument
 * is less than 2^125. */
static inline uint64_t fold(Unsigned128 number) {
    const uint64_t once = ((uint64_t)number & PRIME) + (uint64_t)(number >> 61);
    return (once & PRIME) + (once >> 61);
}

/* Reads terms backward, or their differences, in which a saltus cancels. */
typedef struct {
    Cursor cursor;
    bool differences;
    Value later;
} TermReader;

static void reader_start(TermReader *reader, const Sequence *sequence, bool differences) {
    *reader = (TermReader){{.sequence = sequence, .next = sequence->end}, differences, 0};
    if (differences) reader->later = cursor_back(&reader->cursor);
}

static inline uint64_t reader_back(TermReader *reader) {
    const Value term = cursor_back(&reader->cursor);
    if (!reader->differences) return (uint32_t)term;
    const uint64_t difference = reader->later - term;
    reader->later = term;
    return (uint32_t)difference;
}

static bool matches(const Sequence *sequence, uint64_t window, uint64_t period, bool with_saltus,
                    Periodicity *periodicity) {
    const Value last = sequence_at(sequence, sequence->end - 1);
    const Value before = sequence_at(sequence, sequence->end - 1 - period);
    const bool rises = with_saltus && value_is_number(last) && last > before;
    const uint64_t saltus = rises ? last - before : 0;
    const uint64_t preperiod = sequence_repeats_from(sequence, period, saltus);
    if (preperiod + period + window > sequence->end) return false;
    *periodicity = (Periodicity){period, preperiod, saltus};
    return true;
}

bool periodicity_find(const Sequence *sequence, uint64_t window, uint64_t longest, bool with_saltus,
                      Periodicity *periodicity, Error *error) {
    *periodicity = (Periodicity){0};
    const uint64_t count = minus_or_zero(sequence->end, sequence->first);
    if (window == 0 || window >= count) return true;
    longest = min_u64(longest, count - window);
    const uint64_t hashed = window - with_saltus;
    TermReader entering;
    TermReader leaving;
    reader_start(&entering, sequence, with_saltus);
    reader_start(&leaving, sequence, with_saltus);
    const uint64_t drop = PRIME - power_mod(BASE, hashed, PRIME);
    uint64_t hash = 0;
    uint64_t wanted = 0;
    uint64_t meter = 0;
    for (uint64_t step = 0; step < hashed + longest; step++) {
        if (!watch_work(&meter, PERIOD_TERM_STEPS, (Progress){"terms", step, hashed + longest},
                        error))
            return false;
        if (step == hashed) wanted = hash % PRIME;
        const uint64_t old = step < hashed ? 0 : reader_back(&leaving);
        hash = fold((Unsigned128)hash * BASE + (Unsigned128)old * drop + reader_back(&entering));
        if (step >= hashed && (hash == wanted || hash == wanted + PRIME) &&
            matches(sequence, window, step - hashed + 1, with_saltus, periodicity))
            break;
    }
    return true;
}

bool periodicity_observe(const Sequence *sequence, Periodicity *periodicity, Error *error) {
    const uint64_t half = (minus_or_zero(sequence->end, sequence->first) + 1) / 2;
    if (!periodicity_find(sequence, half - half / 3, half / 3, !sequence->outcomes, periodicity,
                          error))
        return false;
    if (periodicity->preperiod > sequence->end - half) *periodicity = (Periodicity){0};
    return true;
}
