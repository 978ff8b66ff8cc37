/* Growing arrays. A zeroed VEC is empty. The macros evaluate their array argument more than
 * once. */
#pragma once

#include "base/memory.h"

#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *at;                                                                                  \
        size_t count, room;                                                                        \
    }

typedef VEC(uint64_t) Words;

/* Returns storage for at least `needed` items, and updates `*room`. */
__attribute__((returns_nonnull)) void *vec_grown(void *items, size_t *room, size_t needed,
                                                 size_t item_bytes);

#define VEC_RESERVE(vec, needed)                                                                   \
    ((needed) > (vec)->room || !(vec)->at                                                          \
         ? (void)((vec)->at = vec_grown((vec)->at, &(vec)->room, needed, sizeof *(vec)->at))       \
         : (void)0)

#define VEC_PUSH(vec, ...)                                                                         \
    (VEC_RESERVE(vec, (vec)->count + 1), (vec)->at[(vec)->count] = (__VA_ARGS__),                  \
     (void)(vec)->count++)

#define VEC_LAST(vec) ((vec)->at[(vec)->count - 1])

#define VEC_FREE(vec) (memory_free((vec)->at), (vec)->at = NULL, (vec)->count = (vec)->room = 0)

/* `item` points at each item in turn. */
#define VEC_EACH(item, vec)                                                                        \
    for (__typeof__((vec)->at + 0) item = (vec)->at; (item) && (item) < (vec)->at + (vec)->count;  \
         (item)++)

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

void words_append(Words *words, const uint64_t *more, size_t count);

/* Appends zeros until there are `count` words. */
void words_pad(Words *words, size_t count);

/* Sorts ascending. */
void words_sort(Words *words);

/* Sorts ascending and drops repeats. */
void words_make_set(Words *words);

/* How many of the sorted words are below `value`. */
size_t words_below(const Words *sorted, uint64_t value);

bool words_contain(const Words *sorted, uint64_t value);

bool words_equal(const Words *left, const Words *right);
