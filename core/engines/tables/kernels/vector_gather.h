/* Kernel.gather on vectors.
 *
 * Soon after gathering starts, nearly every sum has been seen before. So it sifts: byte shuffles
 * look the sums up in the set so far, a page of 128 values at a time, and only new ones are stored.
 * The pages are brought up to date between runs of pairs that grow in length. Neighbouring pairs
 * often have the same sums, so a run takes its vectors from all over. */
#pragma once

#include "engines/tables/kernels/vector.h"

enum {
    PAGE_VALUES = 128,
    MOST_PAGES = GATHER_MOST_VALUES / PAGE_VALUES,
    MOST_RUN = 4096,
};

/* With lanes_look_up each page stands alone. */
#ifdef LANES_VBMI
enum { CHAIN_PAGES = 1 };
#else
enum { CHAIN_PAGES = 8 };
#endif

/* What is known of the sums of one total. */
typedef struct {
    _Alignas(LANE_BYTES) uint8_t seen[GATHER_MOST_VALUES];
    /* A bit for each value that is missing, XORed with the page before it in the same chain. */
    uint64_t pages[MOST_PAGES][PAGE_VALUES / 64];
} Sifter;

/* Some vectors of smaller parts. Their lanes descend, so that those of the larger parts ascend. */
typedef struct {
    Lanes eighths[MOST_RUN / LANE_BYTES], remainders[MOST_RUN / LANE_BYTES];
    uint64_t parts[MOST_RUN / LANE_BYTES];
    size_t count; /* `parts` has the part of each first lane */
} PairRun;

/* Goes through all the vectors of a Gathering, in strides. */
typedef struct {
    uint64_t vectors, stride;
    uint64_t next, left;
} Scatter;

/* The vectors of a run that have sums which the pages lack: those lanes, and the first part. */
typedef struct {
    uint64_t lanes[MOST_RUN / LANE_BYTES];
    uint64_t parts[MOST_RUN / LANE_BYTES];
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

/* The byte of the missing values that each eighth names. A shuffle gives 0 for a negative index, so
 * of a chain's pages those up to the right one answer, and all but that one cancel. */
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

LANES_INLINE Lanes byte_sums(Lanes smaller, const uint8_t *bytes, uint64_t total, uint64_t part) {
    return lanes_xor(smaller, lanes_load(bytes + total - part));
}

static inline Scatter scatter_over(const Gathering *job) {
    const uint64_t vectors = (job->end - job->first + LANE_BYTES - 1) / LANE_BYTES;
    return (Scatter){vectors, scattering_stride(vectors), 0, vectors};
}

/* The last vector overlaps the one before it. */
LANES_INLINE void next_run(Scatter *scatter, const Gathering *job, size_t pairs, PairRun *run) {
    run->count = min_u64(pairs / LANE_BYTES, scatter->left);
    scatter->left -= run->count;
    for (size_t i = 0; i < run->count; i++) {
        const uint64_t least =
            min_u64(job->first + scatter->next * LANE_BYTES, job->end - LANE_BYTES);
        run->parts[i] = least + LANE_BYTES - 1;
        run->eighths[i] = lanes_reverse(lanes_load(job->eighths + least), 1);
        run->remainders[i] = lanes_reverse(lanes_load(job->remainders + least), 1);
        scatter->next += scatter->stride;
        scatter->next -= scatter->next >= scatter->vectors ? scatter->vectors : 0;
    }
}

/* Sees every sum of the run's splits of job.total. */
LANES_INLINE void see_all(Sifter *sifter, Gathering job, const PairRun *run) {
    uint8_t eighths[GATHER_MOST_VALUES];
    uint8_t remainders[GATHER_MOST_VALUES];
    for (size_t i = 0; i < run->count; i++) {
        lanes_store(eighths + i * LANE_BYTES,
                    byte_sums(run->eighths[i], job.eighths, job.total, run->parts[i]));
        lanes_store(remainders + i * LANE_BYTES,
                    byte_sums(run->remainders[i], job.remainders, job.total, run->parts[i]));
    }
    const size_t count = run->count * LANE_BYTES;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) sifter->seen[8 * (size_t)eighths[i] + remainders[i]] = 1;
}

/* Looks up the same sums in the pages. */
LANES_INLINE void sift(const Sifter *restrict sifter, Gathering job, const PairRun *restrict run,
                       size_t pages, News *restrict news) {
    size_t count = 0;
    for (size_t i = 0; i < run->count; i++) {
        const uint64_t part = run->parts[i];
        const Lanes missing =
            look_up(sifter, pages, byte_sums(run->eighths[i], job.eighths, job.total, part));
        const Lanes bit = lanes_shuffle(
            bit_table(0), byte_sums(run->remainders[i], job.remainders, job.total, part));
        news->lanes[i] = lanes_equal(lanes_and(missing, bit), bit, 1);
    }
    for (size_t i = 0; i < run->count; i++) {
        const uint64_t lanes = news->lanes[i];
        news->lanes[count] = lanes;
        news->parts[count] = run->parts[i];
        count += lanes != 0;
    }
    news->count = count;
}

/* Takes one new sum from each vector in turn, since no branch could predict how many each has.
 * Storing them in a second loop keeps the loads of the first from waiting for those stores. */
LANES_INLINE void see_news(Sifter *restrict sifter, Gathering job, News *restrict news) {
    uint16_t sums[MOST_RUN];
    size_t count = 0;
    for (size_t vectors = news->count, kept = 0; vectors; vectors = kept, kept = 0) {
        for (size_t i = 0; i < vectors; i++) {
            const uint64_t lanes = news->lanes[i];
            const uint64_t first = news->parts[i];
            sums[count++] = gathering_sum(&job, job.total, first - (size_t)__builtin_ctzll(lanes));
            news->lanes[kept] = lanes & (lanes - 1);
            news->parts[kept] = first;
            kept += (lanes & (lanes - 1)) != 0;
        }
    }
    for (size_t i = 0; i < count; i++) sifter->seen[sums[i]] = 1;
}

/* All totals go through one run before the next, and so find its parts in the nearest cache. */
LANES_INLINE void gather_in(const Gathering *gathering, size_t pages) {
    Sifter sifters[GATHER_MOST_TOTALS];
    News news;
    Gathering job = *gathering;
    PairRun run;
    Scatter scatter = scatter_over(&job);
    for (size_t pairs = pages * PAGE_VALUES; scatter.left;) {
        const bool is_first = scatter.left == scatter.vectors;
        next_run(&scatter, &job, pairs, &run);
        for (size_t i = 0; i < job.totals; i++) {
            job.total = gathering->total + i;
            /* At first most sums are new, and looking them up would be wasted. */
            if (is_first) {
                __builtin_memset(sifters[i].seen, 0, job.values);
                see_all(&sifters[i], job, &run);
            } else {
                update_pages(&sifters[i], pages);
                sift(&sifters[i], job, &run, pages, &news);
                see_news(&sifters[i], job, &news);
            }
        }
        if (!is_first) pairs = min_u64(2 * pairs, MOST_RUN);
    }
    for (size_t i = 0; i < job.totals; i++)
        for (size_t word = 0; word < 2 * pages; word++)
            job.sets[job.values / 64 * i + word] |= ~missing_word(&sifters[i], word);
}

LANES_FUNCTION void vector_gather(const Gathering *gathering) {
    const size_t all = gathering->values / PAGE_VALUES;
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
    default: gather_in(gathering, MOST_PAGES);
    }
}
