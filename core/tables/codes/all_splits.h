/* The values of any take-and-break code, computed from all splits.
 *
 * A total is the number of counters that a move leaves. For each total, this method finds the set
 * of the nim sums of all its splits into two parts, and into three. Every digit of the code reads
 * the same sets, so a heap costs about as much as the splits of one total. sparse_state.h is faster
 * where it applies. */
#pragma once

#include "tables/codes/triples.h"

/* The values of a set of options. */
typedef struct {
    Words numbers; /* a bit for each value */
    bool exist;    /* the set has at least one option */
    /* Under SCORE_FINISH_WINS: an option has a finished part, so `numbers` is not used. */
    bool finish;
} OptionValues;

typedef enum { IN_ONE, IN_TWO, IN_TWO_UNEQUAL, IN_THREE, SPLIT_KINDS } SplitKind;

/* The values of the splits of one total, for each kind of split. */
typedef struct {
    OptionValues in[SPLIT_KINDS];
    Value doubtful; /* if not 0, the values from this one on may be missing from the sets */
} Splits;

/* The state of the method. A zeroed AllSplits is ready for use. */
typedef struct {
    uint64_t next_total; /* the splits of the totals below this are known */
    unsigned kinds;      /* a bit for each SplitKind that some digit allows */
    /* A ring buffer of the splits of the last totals. It has an entry for each digit that does not
     * repeat, and one more. */
    VEC(Splits) recent;
    /* The union of the splits of all earlier totals, indexed by the total modulo the number of
     * digits that repeat. */
    VEC(Splits) earlier;
    SplitValues values;
    Triples triples;
    /* For a batch of consecutive totals, the sums of the splits that have no small part. Threads
     * find these in parallel. */
    Words batch;
    uint64_t batch_first, batch_end;
    size_t batch_words;
    Value batch_doubtful; /* as Splits.doubtful, for the batch */
    bool wants_all;       /* the next heap's value was doubtful, so no sum may be left out */
    OptionValues options;
} AllSplits;

/* Fills in the next heap. Another method may have filled in heaps since the last call. */
bool all_splits_step(AllSplits *self, const NonNumbers *non_numbers, Fill *fill, Error *error);

void all_splits_free(AllSplits *self);
