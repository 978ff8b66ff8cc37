#include "tables/sets/classes.h"

#include <math.h>

enum {
    CYCLE = 5040, /* the counts are by classes modulo this, which every modulus divides */
    MOST_MODULUS = 63,
    USUAL_TRIES = 16, /* the tries that find common witnesses for a word of heaps */
};

/* The counts of one cell, or of the takes, under one modulus. */
typedef struct {
    uint64_t counts[MOST_MODULUS];
    ClassSet common;
    uint64_t rare; /* how many lie outside the common classes */
} ClassCensus;

static void count_new(HeapClasses *classes, const Takes *takes, const Fill *fill) {
    words_pad(&classes->heap_counts, ((size_t)fill->largest + 1) * CYCLE);
    words_pad(&classes->take_counts, CYCLE);
    for (uint64_t heap = classes->counted_heaps; heap < fill->end; heap++)
        classes->heap_counts.at[(size_t)classes_cell(classes, fill, heap) * CYCLE + heap % CYCLE]++;
    classes->counted_heaps = fill->end;
    const size_t count = words_below(&takes->list, fill->end);
    while (classes->counted_takes < count)
        classes->take_counts.at[takes->list.at[classes->counted_takes++] % CYCLE]++;
}

/* Counts the members of each class, and decides which classes are common. A list of r rare members
 * costs r tries, and to meet one of them by chance costs heaps / r. So a class is common from the
 * square root on. */
static ClassCensus take_census(const uint64_t *counts, uint64_t modulus, uint64_t heaps) {
    ClassCensus census = {0};
    for (size_t first = 0; first < CYCLE; first += modulus)
        for (size_t i = 0; i < modulus; i++) census.counts[i] += counts[first + i];
    const uint64_t many = isqrt(heaps / modulus);
    for (size_t i = 0; i < modulus; i++) {
        if (census.counts[i] > many) {
            census.common |= UINT64_C(1) << i;
        } else {
            census.rare += census.counts[i];
        }
    }
    return census;
}

/* Returns the sumset of two sets of classes. */
static ClassSet add_classes(ClassSet one, ClassSet other, uint64_t modulus) {
    ClassSet sums = 0;
    for (size_t i = 0; i < modulus; i++)
        if (one >> i & 1) sums |= other << i | other >> (modulus - i);
    return sums & ((UINT64_C(1) << modulus) - 1);
}

/* Sets the common classes under this modulus, and forecasts the tries for 64 heaps. */
static double try_modulus(HeapClasses *classes, const Fill *fill, uint64_t modulus) {
    const ClassCensus takes = take_census(classes->take_counts.at, modulus, fill->end);
    classes->modulus = modulus;
    classes->takes = takes.common;
    double tries = 0;
    for (Cell cell = CELL_FINISHED; cell <= fill->largest; cell++) {
        const ClassCensus heaps =
            take_census(classes->heap_counts.at + (size_t)cell * CYCLE, modulus, fill->end);
        classes->heaps[cell] = heaps.common;
        /* A heap of the cell that lies in a class which reaches the cell must try every take. */
        const ClassSet reaching = classes_reaching(classes, cell);
        uint64_t unlucky = 0;
        for (size_t i = 0; i < modulus; i++) unlucky += reaching >> i & 1 ? heaps.counts[i] : 0;
        tries += (double)(USUAL_TRIES + takes.rare + heaps.rare) +
                 fmin(1, 64 * (double)unlucky / (double)fill->end) * (double)classes->counted_takes;
    }
    return tries;
}

double classes_update(HeapClasses *classes, const Takes *takes, const Fill *fill) {
    count_new(classes, takes, fill);
    uint64_t best = 1;
    double fewest = INFINITY;
    for (uint64_t modulus = 1; modulus <= MOST_MODULUS; modulus++) {
        const double tries = CYCLE % modulus ? INFINITY : try_modulus(classes, fill, modulus);
        if (tries >= fewest) continue;
        fewest = tries;
        best = modulus;
    }
    return try_modulus(classes, fill, best);
}

ClassSet classes_reaching(const HeapClasses *classes, Cell cell) {
    return add_classes(classes->takes, classes->heaps[cell], classes->modulus);
}

void classes_free(HeapClasses *classes) {
    VEC_FREE(&classes->heap_counts);
    VEC_FREE(&classes->take_counts);
}
