/* SubDivvy: subtract from a number one of its divisors, but not the number itself. */
#include "base/numbers.h"

#include <gamesolve/plugin.h>

/* A bit of host->move_sets; the proper divisors include the nontrivial ones. */
enum { PROPER_DIVISORS = 1 };

static const char *const move_sets[] = {"proper-divisors", "nontrivial-divisors", NULL};

typedef struct {
    bool takes_one;
    Words divisors;
} SubDivvy;

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    memory_delegate(host->resize);
    SubDivvy *game = NEW(SubDivvy);
    game->takes_one = host->move_sets & PROPER_DIVISORS;
    traits->smallest = 1;
    traits->acyclic = true;
    traits->shape = GAMESOLVE_DIVISORS;
    traits->shape_flags = game->takes_one ? GAMESOLVE_TAKE_ONE : 0;
    return game;
}

static void destroy(void *game) {
    VEC_FREE(&((SubDivvy *)game)->divisors);
    memory_free(game);
}

static void options(void *instance, gamesolve_component from, gamesolve_sink *out) {
    SubDivvy *game = instance;
    const uint64_t n = from.words[0];
    list_divisors(n, &game->divisors);
    VEC_EACH (d, &game->divisors)
        if (*d < n && (*d > 1 || game->takes_one) && !gamesolve_put_heap(out, n - *d)) return;
}

const gamesolve_plugin gamesolve_rules = {
    .abi_version = GAMESOLVE_ABI_VERSION,
    .size = sizeof(gamesolve_plugin),
    .name = "subdivvy",
    .options = options,
    .description = "Subtract a divisor from a number",
    .move_sets = move_sets,
    .create = create,
    .destroy = destroy,
};
