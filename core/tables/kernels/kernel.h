/* The inner loops of the table engines, once for each instruction set. All give the same results.
 *
 * Subtracting k, and splitting off a part k, both ask for the cell k places back, the second with
 * the part's value added. Such an (offset, key) pair is a row. A kernel applies rows to a block of
 * consecutive heaps at once, one heap in each lane. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    BLOCK_LANES = 64,
    MARK_MOST_BLOCKS = 16,
    MARK_MOST_VALUES = 1024,
    GATHER_MOST_VALUES = 1 << 16,
    SIFT_MOST_VALUES = 2048, /* past these, all kernels gather as the portable one does */
    GATHER_MOST_TOTALS = 8,
    BIT_BLOCK_WORDS = 31, /* with the word before it, a whole number of vectors */
};

/* For each lane, and each row, sets bit (cell ^ key) of the lane's set if it is below `values`.
 * Bits from there up to the next multiple of 16 may be set in the same way. */
typedef struct {
    const uint8_t *cells; /* the cell of the first lane */
    size_t width;         /* 1 or 2; wide cells and keys are below 2^15 - 16 */
    const uint64_t *offsets;
    /* From kernel_key. NULL: all are 0, and every cell is below `values`. */
    const uint32_t *keys;
    size_t rows;
    size_t values; /* at most 256 for cells of one byte */
    size_t blocks;
    /* Word w of a lane's set is sets[block * stride + w * BLOCK_LANES + lane]. */
    uint64_t *sets;
    size_t stride;
} Marking;

static inline uint32_t kernel_key(uint32_t key, size_t width) {
    return key * (width == 1 ? 0x01010101U : 0x00010001U);
}

/* Seeks a part p, from `first` up to `end`, for which the cells p and total - p, each less 2, add
 * up to `value` in the arithmetic of their width. Up to BLOCK_LANES more pairs are read. */
typedef struct {
    const uint8_t *cells; /* the cell of heap 0 */
    size_t width;         /* 1 or 2 */
    uint64_t total, first, end;
    uint32_t value;
} PairSearch;

/* For each of some consecutive totals, sets bit (a ^ b) of its set for the values a and b of the
 * heaps p and total - p, for each p from `first` up to `end`. There are at least BLOCK_LANES. */
typedef struct {
    const uint16_t *values;              /* of each heap */
    const uint8_t *eighths, *remainders; /* of each value, divided by 8; only for sifting */
    uint64_t total;                      /* the first */
    size_t totals;
    uint64_t first, end;
    size_t bound;   /* a power of two above all values, from 128 to GATHER_MOST_VALUES */
    uint64_t *sets; /* one after another, with `bound` bits each */
    size_t wanted;  /* sums from this on, which is from 1 to `bound`, may be left out */
} Gathering;

typedef struct {
    const char *name;
    void (*mark)(const Marking *marking);
    /* The first such part, or `end`. */
    uint64_t (*find)(const PairSearch *search);
    void (*gather)(const Gathering *gathering);
    /* ORs into BIT_BLOCK_WORDS words the bits that lie 8 * offset + shift bits before `bits`, for
     * each offset. `shift` is below 8. */
    void (*merge)(const uint8_t *bits, const uint64_t *offsets, size_t rows, unsigned shift,
                  uint64_t *words);
    /* For each offset in turn, clears the bits of `*wanted` whose lanes have this cell so far back.
     * Stops when no bit is left, and returns how many offsets it tried. */
    size_t (*seek)(const uint8_t *cells, const uint64_t *offsets, size_t rows, uint8_t cell,
                   uint64_t *wanted);
} Kernel;

/* The last step of `merge`. merged[0] is the word before the block. */
static inline void merge_shifted(const uint64_t *restrict merged, unsigned shift,
                                 uint64_t *restrict words) {
    for (size_t i = 0; i < BIT_BLOCK_WORDS; i++)
        words[i] |= merged[i + 1] << shift | merged[i] >> 1 >> (63 - shift);
}

extern const Kernel kernel_portable;
#ifdef __x86_64__
extern const Kernel kernel_avx2, kernel_avx512;
/* The same but for `gather`, the only operation that gains from the byte permutations of VBMI. */
extern const Kernel kernel_avx512_vbmi;
void gather_with_vbmi(const Gathering *gathering);
#endif

/* The kernels that this processor can run, the best first; NULL past the last. */
const Kernel *kernel_available(size_t index);

/* The kernel that new tables get: the best one, unless another has been set. */
const Kernel *kernel_chosen(void);
void kernel_set(const Kernel *kernel);

/* Sets the available kernel of this name, or for NULL or "" the best. */
bool kernel_choose(const char *name, Error *error);
