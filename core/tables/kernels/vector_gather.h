/* Kernel.gather on vectors.
 *
 * Soon after gathering starts, nearly every sum has been seen before. So the loop sifts the sums:
 * byte shuffles look them up in a bitset of the missing values, a page of 128 values at a time, and
 * only the new sums are stored. The pages are brought up to date between runs of pairs.
 * Neighbouring pairs often have the same sums, so a run takes its blocks from all over the range of
 * parts. */
#pragma once

#include "tables/kernels/vector.h"

enum {
    PAGE_VALUES = 128,
    MOST_PAGES = SIFT_MOST_VALUES / PAGE_VALUES,
    RUN_BLOCKS = 32, /* with more, a run and its larger parts outgrow the nearest cache */
    RUN_PAIRS = RUN_BLOCKS * BLOCK_LANES,
};

/* A chain is the pages that one series of shuffles looks up (see look_up). With lanes_look_up each
 * page stands alone. */
#ifdef LANES_VBMI
enum { CHAIN_PAGES = 1 };
#else
enum { CHAIN_PAGES = 8 };
#endif

/* What is known of the sums of one total. */
typedef struct {
    _Alignas(LANE_BYTES) uint8_t seen[SIFT_MOST_VALUES];
    /* A bit for each value that is missing, XORed with the page before it in the same chain. */
    uint64_t pages[MOST_PAGES][PAGE_VALUES / 64];
} Sifter;

/* Some blocks of smaller parts. Their lanes descend, so that those of the larger parts ascend. */
typedef struct {
    _Alignas(LANE_BYTES) uint16_t values[RUN_PAIRS];
    uint8_t eighths[RUN_PAIRS], remainders[RUN_PAIRS];
    uint64_t parts[RUN_BLOCKS]; /* the part in the first lane of each block */
    size_t blocks;
} PairRun;

/* An iterator that visits every block of a Gathering once, in long strides. */
typedef struct {
    uint64_t blocks, stride;
    uint64_t next, left;
} Scatter;

/* The lanes of one block and total whose sums the pages lack. */
typedef struct {
    uint64_t lanes;
    const uint16_t *smaller, *larger;
    uint8_t *seen;
} BlockNews;

/* The blocks that still have new sums to be stored. */
typedef struct {
    BlockNews at[GATHER_MOST_TOTALS * RUN_BLOCKS];
    size_t count;
} News;

LANES_INLINE uint64_t missing_word(const Sifter *sifter, size_t word) {
    uint64_t bits = 0;
    for (size_t i = 0; i < 64; i += LANE_BYTES)
        bits |= lanes_equal(lanes_load(sifter->seen + 64 * word + i), lanes_repeat(0), 1) << i;
    return bits;
}

LANES_INLINE void update_pages(Sifter *sifter, size_t pages) {
    for (size_t half = 0; half < 2; half++) {
        uint64_t before = 0;
        for (size_t page = 0; page < pages; page++) {
            const uint64_t missing = missing_word(sifter, 2 * page + half);
            sifter->pages[page][half] = page % CHAIN_PAGES ? missing ^ before : missing;
            before = missing;
        }
    }
}

/* Returns, for each lane, the byte of the bitset of missing values that `eighths` indexes. A
 * shuffle gives 0 for a negative index, so of a chain's pages only those up to the right one
 * contribute. Each page is stored XORed with the one before it, so all but the right one cancel. */
LANES_INLINE Lanes look_up(const Sifter *sifter, size_t pages, Lanes eighths) {
#ifdef LANES_VBMI
    return lanes_look_up((const uint8_t *)sifter->pages, pages * PAGE_VALUES / 8, eighths);
#else
    Lanes missing = lanes_repeat(0);
    /* With pages left out, a sum past the last gets a negative index from the start. */
    const uint32_t lift = pages & (pages - 1) ? 16 * (CHAIN_PAGES - (uint32_t)pages) : 0;
    Lanes index = lift ? lanes_add_capped(eighths, lanes_repeat(kernel_key(lift, 1))) : eighths;
#pragma GCC unroll 16
    for (size_t page = 0; page < pages; page++) {
        if (page == CHAIN_PAGES) index = lanes_xor(eighths, lanes_repeat(kernel_key(0x80, 1)));
        const Lanes table = lanes_table((const uint8_t *)sifter->pages[page]);
        missing = lanes_xor(missing, lanes_shuffle(table, index));
        index = lanes_subtract_signed(index, lanes_repeat(kernel_key(page ? 16 : 16 + lift, 1)));
    }
    return missing;
#endif
}

static inline Scatter scatter_over(const Gathering *job) {
    const uint64_t blocks = (job->end - job->first + BLOCK_LANES - 1) / BLOCK_LANES;
    return (Scatter){blocks, scattering_stride(blocks), 0, blocks};
}

/* Copies the block that ends before `end`. */
LANES_INLINE void copy_reversed(void *to, const void *end, size_t width) {
    for (size_t at = 0; at < BLOCK_LANES * width; at += LANE_BYTES)
        lanes_store((uint8_t *)to + at,
                    lanes_reverse(lanes_load((const uint8_t *)end - at - LANE_BYTES), width));
}

/* Copies the next `blocks` blocks into `run`. The last block of the range overlaps the one before
 * it, so that every block is full. */
LANES_INLINE void next_run(Scatter *scatter, const Gathering *job, size_t blocks, PairRun *run) {
    run->blocks = min_u64(blocks, scatter->left);
    scatter->left -= run->blocks;
    for (size_t i = 0; i < run->blocks; i++) {
        const uint64_t end = min_u64(job->first + (scatter->next + 1) * BLOCK_LANES, job->end);
        run->parts[i] = end - 1;
        copy_reversed(run->values + i * BLOCK_LANES, job->values + end, 2);
        copy_reversed(run->eighths + i * BLOCK_LANES, job->eighths + end, 1);
        copy_reversed(run->remainders + i * BLOCK_LANES, job->remainders + end, 1);
        scatter->next += scatter->stride;
        scatter->next -= scatter->next >= scatter->blocks ? scatter->blocks : 0;
    }
}

LANES_INLINE Lanes load_sums(const void *smaller, const void *larger) {
    return lanes_xor(lanes_load(smaller), lanes_load(larger));
}

/* Resets `seen` to the sums of the run's splits of a total, without sifting. */
LANES_INLINE void see_all(Sifter *sifter, const Gathering *job, uint64_t total,
                          const PairRun *run) {
    _Alignas(LANE_BYTES) uint16_t sums[RUN_PAIRS];
    __builtin_memset(sifter->seen, 0, job->bound);
    for (size_t i = 0; i < run->blocks; i++) {
        const uint16_t *larger = job->values + total - run->parts[i];
        for (size_t lane = 0; lane < BLOCK_LANES; lane += LANE_BYTES / 2)
            lanes_store(sums + i * BLOCK_LANES + lane,
                        load_sums(run->values + i * BLOCK_LANES + lane, larger + lane));
    }
    const size_t count = run->blocks * BLOCK_LANES;
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++) sifter->seen[sums[i]] = 1;
}

/* The lanes of one of the run's blocks whose sums are missing from the pages. */
LANES_INLINE uint64_t sift_block(const Sifter *sifter, size_t pages, const Gathering *job,
                                 uint64_t total, const PairRun *run, size_t block) {
    uint64_t lanes = 0;
#pragma GCC unroll 2
    for (size_t lane = 0; lane < BLOCK_LANES; lane += LANE_BYTES) {
        const size_t smaller = block * BLOCK_LANES + lane;
        const uint64_t larger = total - run->parts[block] + lane;
        const Lanes missing =
            look_up(sifter, pages, load_sums(run->eighths + smaller, job->eighths + larger));
        const Lanes bit = lanes_shuffle(
            bit_table(0), load_sums(run->remainders + smaller, job->remainders + larger));
        lanes |= lanes_equal(lanes_and(missing, bit), bit, 1) << lane;
    }
    return lanes;
}

/* Stores the first `sums` new sums of a block. If the block has more, it stays at `kept`, and the
 * next free slot is returned. No branch could predict how many sums a block has, so where it has
 * too few, the sum of its last lane stands in. */
LANES_INLINE BlockNews *see_some(BlockNews block, size_t sums, BlockNews *kept) {
#pragma GCC unroll 4
    for (size_t i = 0; i < sums; i++) {
        const size_t lane = (size_t)__builtin_ctzll(block.lanes | UINT64_C(1) << (BLOCK_LANES - 1));
        block.seen[block.smaller[lane] ^ block.larger[lane]] = 1;
        block.lanes &= block.lanes - 1;
    }
    *kept = block;
    return kept + (block.lanes != 0);
}

/* Stores the first new sum of each block of the run, and adds the blocks that have more to
 * `news`. */
LANES_INLINE void sift(Sifter *sifter, size_t pages, const Gathering *job, uint64_t total,
                       const PairRun *run, News *news) {
    uint64_t lanes[RUN_BLOCKS];
    uint64_t blocks = 0;
    for (size_t i = run->blocks; i--;) {
        lanes[i] = sift_block(sifter, pages, job, total, run, i);
        blocks = 2 * blocks + (lanes[i] != 0);
    }
    const uint16_t *at_total = job->values + total;
    BlockNews *end = news->at + news->count;
    for (; blocks; blocks &= blocks - 1) {
        const size_t i = (size_t)__builtin_ctzll(blocks);
        const BlockNews block = {lanes[i], run->values + i * BLOCK_LANES, at_total - run->parts[i],
                                 sifter->seen};
        end = see_some(block, 1, end);
    }
    news->count = (size_t)(end - news->at);
}

/* Stores all the remaining new sums. It goes round the blocks of all totals together, because the
 * end of a loop for each block would be mispredicted. */
LANES_INLINE void see_news(News *news) {
    enum { SUMS_A_ROUND = 3 };
    while (news->count) {
        BlockNews *end = news->at;
        for (size_t i = 0, count = news->count; i < count; i++)
            end = see_some(news->at[i], SUMS_A_ROUND, end);
        news->count = (size_t)(end - news->at);
    }
}

/* All totals go through one run before the next, and so find its parts in the nearest cache. */
LANES_INLINE void gather_in(const Gathering *gathering, size_t pages) {
    const Gathering job = *gathering;
    Sifter sifters[GATHER_MOST_TOTALS];
    PairRun run;
    News news;
    news.count = 0;
    Scatter scatter = scatter_over(&job);
    /* At first most sums are new, and looking them up would be wasted. */
    size_t blocks = min_u64(pages * PAGE_VALUES / BLOCK_LANES, RUN_BLOCKS);
    next_run(&scatter, &job, blocks, &run);
    for (size_t i = 0; i < job.totals; i++) see_all(&sifters[i], &job, job.total + i, &run);
    for (; scatter.left; blocks = min_u64(2 * blocks, RUN_BLOCKS)) {
        next_run(&scatter, &job, blocks, &run);
        for (size_t i = 0; i < job.totals; i++) update_pages(&sifters[i], pages);
        for (size_t i = 0; i < job.totals; i++)
            sift(&sifters[i], pages, &job, job.total + i, &run, &news);
        see_news(&news);
    }
    for (size_t i = 0; i < job.totals; i++)
        for (size_t word = 0; word < 2 * pages; word++)
            job.sets[job.bound / 64 * i + word] |= ~missing_word(&sifters[i], word);
}

LANES_FUNCTION void vector_gather(const Gathering *gathering) {
    const size_t all = gathering->bound / PAGE_VALUES;
    const size_t wanted = (gathering->wanted + PAGE_VALUES - 1) / PAGE_VALUES;
    switch (all <= CHAIN_PAGES && 2 * wanted > all ? wanted : all) {
    case 1: gather_in(gathering, 1); break;
    case 2: gather_in(gathering, 2); break;
    case 4: gather_in(gathering, 4); break;
#ifndef LANES_VBMI
    case 3: gather_in(gathering, 3); break;
    case 5: gather_in(gathering, 5); break;
    case 6: gather_in(gathering, 6); break;
    case 7: gather_in(gathering, 7); break;
#endif
    case 8: gather_in(gathering, 8); break;
    case MOST_PAGES: gather_in(gathering, MOST_PAGES); break;
    default: kernel_portable.gather(gathering); /* past SIFT_MOST_VALUES */
    }
}
