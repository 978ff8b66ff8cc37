/* Values of any code, from the whole set of values that each total has in two and in three parts.
 * Every digit reads the same sets, so a heap costs about as much as the splits of one total. */
#pragma once

#include "tables/codes/triples.h"

/* Some options. */
typedef struct {
    Words numbers; /* a bit for each value */
    bool exist;
    bool finish; /* under SCORE_FINISH_WINS: one has a finished part, and `numbers` is of no use */
} OptionValues;

typedef enum { IN_ONE, IN_TWO, IN_TWO_UNEQUAL, IN_THREE, SPLIT_KINDS } SplitKind;

typedef struct {
    OptionValues in[SPLIT_KINDS];
    Value doubtful; /* if not 0, numbers from this on may be missing */
} Splits;

/* A zeroed Dense is ready. */
typedef struct {
    uint64_t next_total;
    unsigned kinds; /* a bit for each SplitKind that some digit allows */
    /* The splits of the last totals, by total modulo their count. There is one for each digit that
     * does not repeat, and one more. */
    VEC(Splits) recent;
    /* The union of the splits of all earlier totals, by total modulo the digits that repeat. */
    VEC(Splits) earlier;
    SplitValues values;
    Triples triples;
    /* The sums without a small part for a batch of totals, which threads find side by side. */
    Words batch;
    uint64_t batch_first, batch_end;
    size_t batch_words;
    Value batch_doubtful;
    bool wants_all; /* for the next heap, whose value is doubtful */
    OptionValues options;
} Dense;

/* Fills in the next heap. Others may have filled in heaps since the last call. */
bool dense_step(Dense *dense, const Blanks *blanks, Fill *fill, Error *error);

void dense_free(Dense *dense);
