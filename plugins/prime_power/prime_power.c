/* Prime-power stones: take p^k stones from a heap, for a prime p and k >= 0. */
#include "formula/named_set.h"

#include <gamesolve/plugin.h>

enum { PRIME_POWERS = 1 }; /* a bit of host->move_sets; the prime powers include the primes */

static const char *const move_sets[] = {"prime-powers", "primes", NULL};

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    memory_delegate(host->resize);
    NamedSet *set = NEW(NamedSet);
    set->name = host->move_sets & PRIME_POWERS ? SET_PRIME_POWERS : SET_PRIMES;
    traits->acyclic = true;
    traits->shape = GAMESOLVE_SUBTRACT;
    return set;
}

static void destroy(void *game) {
    VEC_FREE(&((NamedSet *)game)->members);
    memory_free(game);
}

static void options(void *game, gamesolve_component from, gamesolve_sink *out) {
    enum { BATCH = 256 };
    NamedSet *set = game;
    const uint64_t heap = from.words[0];
    uint64_t left[BATCH];
    size_t next = 0;
    do {
        for (const size_t end = words_below(&set->members, heap + 1); next < end;) {
            size_t count = 0;
            while (count < BATCH && next < end) left[count++] = heap - set->members.at[next++];
            if (!out->put_block(out, left, count, 1, 1)) return;
        }
        if (heap <= set->listed_to) return;
    } while (named_set_grow(set));
    out->fail(out, GAMESOLVE_TOO_LARGE, NAMED_SET_FAULT);
}

static void takes(void *game, uint64_t most, gamesolve_sink *out) {
    NamedSet *set = game;
    if (named_set_list(set, most)) {
        out->put_block(out, set->members.at, words_below(&set->members, most + 1), 1, 1);
    } else {
        out->fail(out, GAMESOLVE_TOO_LARGE, NAMED_SET_FAULT);
    }
}

static bool take_classes(void *game, uint64_t modulus, bool *classes) {
    named_set_classes(game, modulus, classes);
    return true;
}

const gamesolve_plugin gamesolve_rules = {
    .abi_version = GAMESOLVE_ABI_VERSION,
    .size = sizeof(gamesolve_plugin),
    .name = "prime_power",
    .options = options,
    .description = "Take a prime power, or a prime, from a heap",
    .move_sets = move_sets,
    .create = create,
    .destroy = destroy,
    .takes = takes,
    .take_classes = take_classes,
};
