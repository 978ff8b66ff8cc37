/* The kernel in portable C. Without a byte shuffle, setting one bit for each lane and lag is faster
 * than the planes of vector_mark.h, so this kernel states each operation directly. */
#include "tables/fill.h"

#include <string.h>

enum { TOGETHER = 16 }; /* how many lanes are marked at a time */

/* ORs `count` flags, a multiple of 8, into the bits of words that lie `stride` apart. */
static void pack_flags(const uint8_t *flags, size_t count, uint64_t *words, size_t stride) {
    for (size_t i = 0; i < count; i += 8)
        words[i / 64 * stride] |= load_word(flags + i) * 0x0102040810204080 >> 56 << i % 64;
}

static Cell key_of(const Marking *marking, size_t lag) {
    return marking->keys ? marking->keys[lag] & (marking->width == 1 ? UINT8_MAX : UINT16_MAX) : 0;
}

/* Marks TOGETHER lanes through a byte for each value, since storing a byte is faster than setting a
 * bit in memory. */
SPECIALISED void mark_flags(const Marking *marking, const uint8_t *cells, uint64_t *sets,
                            size_t width) {
    const size_t values = (marking->values + 7) / 8 * 8;
    const size_t room = width == 1 ? UINT8_MAX + 1 : values + 1;
    uint8_t flags[TOGETHER][MARK_MOST_VALUES + 8];
    for (size_t lane = 0; lane < TOGETHER; lane++) memset(flags[lane], 0, room);
    for (size_t lag = 0; lag < marking->lags; lag++) {
        const uint8_t *from = cells - marking->offsets[lag] * width;
        const Cell key = key_of(marking, lag);
        for (size_t lane = 0; lane < TOGETHER; lane++) {
            const size_t bit = cell_load(from, width, (ptrdiff_t)lane) ^ key;
            flags[lane][width == 1 ? bit : min_u64(bit, values)] = 1;
        }
    }
    for (size_t lane = 0; lane < TOGETHER; lane++)
        pack_flags(flags[lane], values, sets + lane, BLOCK_LANES);
}

/* Marks TOGETHER lanes whose sets are one word each. Half of these sets at a time can stay in
 * registers. */
SPECIALISED void mark_words(const Marking *marking, const uint8_t *cells, uint64_t *sets,
                            const uint64_t *bits, bool keyed) {
    for (size_t first = 0; first < TOGETHER; first += TOGETHER / 2) {
        uint64_t words[TOGETHER / 2] = {0};
        for (size_t lag = 0; lag < marking->lags; lag++) {
            const uint8_t *from = cells + first - marking->offsets[lag];
            const size_t key = keyed ? marking->keys[lag] & UINT8_MAX : 0;
            for (size_t lane = 0; lane < TOGETHER / 2; lane++)
                words[lane] |= bits[from[lane] ^ key];
        }
        for (size_t lane = 0; lane < TOGETHER / 2; lane++) sets[first + lane] |= words[lane];
    }
}

/* For each byte of a word, the bit that its low 3 bits name. */
static uint64_t bits_of_cells(uint64_t cells) {
    const uint64_t ones = 0x0101010101010101;
    uint64_t bits = ones + (cells & ones);
    for (unsigned place = 1; place < 3; place++) {
        const uint64_t set = cells >> place & ones;
        const uint64_t moved = bits & ((set << 8) - set);
        bits ^= moved ^ moved << (1U << place);
    }
    return bits;
}

/* Marks a whole block, for cells below 16 and no keys. It treats a word as eight lanes, and a
 * compiler can put these words in any vectors that it has. */
static void mark_small(const Marking *marking, const uint8_t *cells, uint64_t *sets) {
    enum { WORDS = BLOCK_LANES / 8 };
    uint64_t low[WORDS] = {0};
    uint64_t high[WORDS] = {0};
    for (size_t lag = 0; lag < marking->lags; lag++) {
        for (size_t i = 0; i < WORDS; i++) {
            const uint64_t word = load_word(cells - marking->offsets[lag] + 8 * i);
            const uint64_t bits = bits_of_cells(word);
            const uint64_t large = word >> 3 & 0x0101010101010101;
            low[i] |= bits & ~((large << 8) - large);
            high[i] |= bits & ((large << 8) - large);
        }
    }
    for (size_t lane = 0; lane < BLOCK_LANES; lane++) {
        const size_t shift = lane % 8 * 8;
        sets[lane] |= (low[lane / 8] >> shift & UINT8_MAX) | (high[lane / 8] >> shift & UINT8_MAX)
                                                                 << 8;
    }
}

static void mark(const Marking *marking) {
    uint64_t bits[UINT8_MAX + 1] = {0};
    for (size_t bit = 0; bit < min_u64(marking->values, 64); bit++) bits[bit] = UINT64_C(1) << bit;
    for (size_t lane = 0; lane < marking->blocks * BLOCK_LANES; lane += TOGETHER) {
        const uint8_t *cells = marking->cells + lane * marking->width;
        uint64_t *sets = marking->sets + lane / BLOCK_LANES * marking->stride + lane % BLOCK_LANES;
        if (marking->width == 2) {
            mark_flags(marking, cells, sets, 2);
        } else if (marking->values > 64) {
            mark_flags(marking, cells, sets, 1);
        } else if (marking->keys) {
            mark_words(marking, cells, sets, bits, true);
        } else if (marking->values > 16) {
            mark_words(marking, cells, sets, bits, false);
        } else if (lane % BLOCK_LANES == 0) {
            mark_small(marking, cells, sets);
        }
    }
}

SPECIALISED uint64_t find_in(const PairSearch *search, size_t width) {
    const Cell most = width == 1 ? UINT8_MAX : UINT16_MAX;
    for (uint64_t part = search->first; part < search->end; part++) {
        const Cell low = cell_load(search->cells, width, (ptrdiff_t)part);
        const Cell high = cell_load(search->cells, width, (ptrdiff_t)(search->total - part));
        if ((((low - CELL_ZERO) ^ (high - CELL_ZERO)) & most) == search->value) return part;
    }
    return search->end;
}

static uint64_t find(const PairSearch *search) {
    return search->width == 1 ? find_in(search, 1) : find_in(search, 2);
}

static void gather(const Gathering *gathering) {
    const Gathering job = *gathering;
    for (size_t i = 0; i < job.totals; i++) {
        uint8_t seen[GATHER_MOST_VALUES];
        memset(seen, 0, job.bound);
#pragma GCC unroll 8
        for (uint64_t part = job.first; part < job.end; part++)
            seen[job.values[part] ^ job.values[job.total + i - part]] = 1;
        pack_flags(seen, job.bound, job.sets + i * job.bound / 64, 1);
    }
}

static void merge(const uint8_t *bits, const uint64_t *offsets, size_t lags, unsigned shift,
                  uint64_t *words) {
    uint64_t merged[BIT_BLOCK_WORDS + 1] = {0};
    for (size_t lag = 0; lag < lags; lag++)
        for (size_t i = 0; i < COUNT_OF(merged); i++)
            merged[i] |= load_word(bits - 8 - offsets[lag] + 8 * i);
    merge_shifted(merged, shift, words);
}

static size_t seek(const uint8_t *cells, const uint64_t *offsets, size_t lags, uint8_t cell,
                   uint64_t *wanted) {
    size_t lag = 0;
    for (; *wanted && lag < lags; lag++) {
        uint8_t equal[BLOCK_LANES];
        uint64_t found = 0;
        for (size_t lane = 0; lane < BLOCK_LANES; lane++)
            equal[lane] = (cells - offsets[lag])[lane] == cell;
        pack_flags(equal, BLOCK_LANES, &found, 1);
        *wanted &= ~found;
    }
    return lag;
}

const Kernel kernel_portable = {"portable", mark, find, gather, merge, seek};
