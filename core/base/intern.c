#include "base/intern.h"

#include "base/numbers.h"

#include <string.h>

uint64_t hash_words(const uint64_t *words, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ words[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return mix_bits(hash);
}

const uint64_t *intern_key(const Intern *intern, InternId id, size_t *length) {
    const size_t start = id ? intern->ends.at[id - 1] : 0;
    *length = intern->ends.at[id] - start;
    return intern->keys.at + start;
}

static bool has_key(const Intern *intern, InternId id, const uint64_t *key, size_t length) {
    size_t stored_length = 0;
    const uint64_t *stored = intern_key(intern, id, &stored_length);
    if (stored_length != length) return false;
    for (size_t i = 0; i < length; i++)
        if (stored[i] != key[i]) return false;
    return true;
}

static void grow(Intern *intern) {
    const size_t count = intern->slot_count ? 2 * intern->slot_count : 64;
    /* Ids have 32 bits. Past that, a request for SIZE_MAX slots reports the limit as a lack of
     * memory. */
    uint64_t *slots = NEW_ARRAY(uint64_t, count > (size_t)1 << 32 ? SIZE_MAX : count);
    for (size_t i = 0; i < intern->slot_count; i++) {
        if (!intern->slots[i]) continue;
        size_t at = (intern->slots[i] >> 32) & (count - 1);
        while (slots[at]) at = (at + 1) & (count - 1);
        slots[at] = intern->slots[i];
    }
    memory_free(intern->slots);
    intern->slots = slots;
    intern->slot_count = count;
}

/* Returns the slot that has the key, or the free slot where it belongs. */
static inline size_t slot_for(const Intern *intern, uint64_t tag, const uint64_t *key,
                              size_t length) {
    const size_t mask = intern->slot_count - 1;
    size_t at = tag & mask;
    while (intern->slots[at] && (intern->slots[at] >> 32 != tag ||
                                 !has_key(intern, (InternId)intern->slots[at] - 1, key, length)))
        at = (at + 1) & mask;
    return at;
}

bool intern_find(const Intern *intern, const uint64_t *key, size_t length, InternId *id) {
    if (!intern->slots) return false;
    const uint64_t slot =
        intern->slots[slot_for(intern, hash_words(key, length) >> 32, key, length)];
    *id = (InternId)slot - 1;
    return slot != 0;
}

InternId intern_add(Intern *intern, const uint64_t *key, size_t length) {
    if (intern_count(intern) >= intern->slot_count / 3 * 2) grow(intern);
    const uint64_t tag = hash_words(key, length) >> 32;
    const size_t at = slot_for(intern, tag, key, length);
    if (intern->slots[at]) return (InternId)intern->slots[at] - 1;
    words_append(&intern->keys, key, length);
    VEC_PUSH(&intern->ends, intern->keys.count);
    intern->slots[at] = tag << 32 | intern_count(intern);
    return (InternId)(intern_count(intern) - 1);
}

void intern_free(Intern *intern) {
    VEC_FREE(&intern->keys);
    VEC_FREE(&intern->ends);
    memory_free(intern->slots);
    *intern = (Intern){0};
}

static void pack_text(const char *text, Words *key) {
    const size_t bytes = strlen(text);
    key->count = 0;
    words_pad(key, bytes / sizeof *key->at + 1);
    memcpy(key->at, text, bytes + 1);
}

InternId intern_add_text(Intern *intern, const char *text, Words *key) {
    pack_text(text, key);
    return intern_add(intern, key->at, key->count);
}

bool intern_find_text(const Intern *intern, const char *text, Words *key, InternId *id) {
    pack_text(text, key);
    return intern_find(intern, key->at, key->count, id);
}
