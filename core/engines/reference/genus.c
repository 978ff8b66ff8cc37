#include "engines/reference/genus.h"

#include "base/budget.h"
#include "base/tuning.h"
#include "game/mex.h"

struct GenusSearch {
    SumGraph sums;
    Intern genera;  /* numbers the distinct genera; the empty one is NO_GENUS */
    Words genus_of; /* for each node, the id of its genus */
    Genus genus;
    Mex mex;
};

enum { NO_GENUS = 0 };

/* The word at `index` of a genus, as a mex over the genera in `children`. Word 0 is the Grundy
 * value, and word 1 the misère value. Each later word adds a nim heap of 2, whose moves give two
 * more options from the word before. `*longest` is raised to the length of the options' longest
 * genus. */
static Value next_word(GenusSearch *search, size_t index, size_t *longest) {
    mex_start(&search->mex, SCORE_NORMAL);
    VEC_EACH (id, &search->sums.children) {
        size_t length = 0;
        const uint64_t *words = intern_key(&search->genera, (InternId)*id, &length);
        mex_add(&search->mex, words[index < length ? index : length - 2 + (index - length) % 2]);
        *longest = max_u64(*longest, length);
    }
    if (index > 1) {
        mex_add(&search->mex, search->genus.at[index - 1]);
        mex_add(&search->mex, search->genus.at[index - 1] ^ 1);
    }
    return index == 1 && !search->sums.children.count ? 1 : mex_value(&search->mex);
}

static bool last_repeats(const Genus *genus) {
    return genus->count > 3 && VEC_LAST(genus) == genus->at[genus->count - 3];
}

/* Returns the id of the genus that follows from the `children`, which it overwrites. Once the words
 * of all options alternate, a word that equals the last but one repeats for ever, so the genus can
 * end there. */
static InternId solve_node(GenusSearch *search) {
    Genus *genus = &search->genus;
    VEC_EACH (child, &search->sums.children) *child = search->genus_of.at[*child];
    words_make_set(&search->sums.children);
    if (words_contain(&search->sums.children, NO_GENUS)) return NO_GENUS;
    size_t longest = 0;
    for (genus->count = 0; genus->count <= longest || !last_repeats(genus);) {
        const Value word = next_word(search, genus->count, &longest);
        VEC_PUSH(genus, word);
    }
    while (last_repeats(genus)) genus->count--;
    return intern_add(&search->genera, genus->at, genus->count);
}

GenusSearch *genus_search_new(Game *game, Bound bound, bool canonical) {
    GenusSearch *search = NEW(GenusSearch);
    sum_graph_start(&search->sums, game, bound, canonical);
    intern_add(&search->genera, &(uint64_t){0}, 0);
    words_pad(&search->genus_of, sum_graph_nodes(&search->sums));
    search->genus_of.at[NODE_OVER] = solve_node(search);
    return search;
}

void genus_search_free(GenusSearch *search) {
    if (!search) return;
    sum_graph_free(&search->sums);
    intern_free(&search->genera);
    VEC_FREE(&search->genus_of);
    VEC_FREE(&search->genus);
    mex_free(&search->mex);
    memory_free(search);
}

/* A node that is still open has NO_GENUS, so NO_GENUS spreads to every node that can reach a
 * cycle. */
static bool visit(void *context, InternId id, Error *error) {
    GenusSearch *search = context;
    DepthFirst *order = &search->sums.order;
    const Words *children = &search->sums.children;
    if (!sum_graph_children(&search->sums, id, error)) return false;
    words_pad(&search->genus_of, sum_graph_nodes(&search->sums));
    steps_add(GENUS_CHILD_STEPS * children->count);
    VEC_EACH (child, children) {
        const NodeState state = order->nodes.at[*child].state;
        if (state == NODE_OPEN || (state == NODE_DONE && search->genus_of.at[*child] == NO_GENUS))
            return true;
    }
    VEC_EACH (child, children) depth_first_require(order, (InternId)*child);
    if (depth_first_is_ready(order, id)) search->genus_of.at[id] = solve_node(search);
    return true;
}

bool genus_search(GenusSearch *search, Position position, Genus *genus, Error *error) {
    InternId root = 0;
    if (!sum_graph_node(&search->sums, position, &root, error) ||
        !depth_first_run(&search->sums.order, root, visit, search, error))
        return false;
    size_t length = 0;
    const InternId own = (InternId)search->genus_of.at[root];
    const uint64_t *words = intern_key(&search->genera, own, &length);
    genus->count = 0;
    words_append(genus, words, length);
    return true;
}

SumGraph *genus_search_sums(GenusSearch *search) {
    return &search->sums;
}
