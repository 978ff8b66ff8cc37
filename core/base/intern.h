/* An interning table: it gives distinct arrays of words the ids 0, 1, 2, ... in the order in which
 * they first come. It is a hash table with linear probing. Whole keys are compared, so a hash
 * collision costs only time. */
#pragma once

#include "base/vec.h"

typedef uint32_t InternId;

/* A zeroed Intern is empty. */
typedef struct {
    Words keys;      /* one after another */
    Words ends;      /* where the key of each id ends */
    uint64_t *slots; /* 32 bits of the key's hash above id + 1; 0 is a free slot */
    size_t slot_count;
} Intern;

/* Returns the id of a key, which is added if it is new. `key` must not point into the Intern. */
InternId intern_add(Intern *intern, const uint64_t *key, size_t length);

/* Whether the key is there, and its id if so. */
bool intern_find(const Intern *intern, const uint64_t *key, size_t length, InternId *id);

/* These functions do as intern_add and intern_find for a string, whose key is its bytes, padded
 * with zeros. `key` is work space. */
InternId intern_add_text(Intern *intern, const char *text, Words *key);
bool intern_find_text(const Intern *intern, const char *text, Words *key, InternId *id);

/* Returns the key of an id, which stays valid until the next intern_add. */
const uint64_t *intern_key(const Intern *intern, InternId id, size_t *length);

static inline size_t intern_count(const Intern *intern) {
    return intern->ends.count;
}

void intern_free(Intern *intern);

uint64_t hash_words(const uint64_t *words, size_t length);
