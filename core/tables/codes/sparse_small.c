/* The fast path of the sparse-space method (see sparse_state.h), for a game whose sets of codes fit
 * in one word. Look-up tables give the value of each usual heap: a common one that needs no search.
 * Such a game has few lags, so this loop, which no other thread can share, takes most of its
 * time. */
#include "tables/codes/sparse_small.h"

enum { STOP_CODE = 63, SHADOW_FLAG = 0x80 };

/* The parameters that the loop is specialised for, by passing them as constants. */
typedef struct {
    size_t splits, wholes;
    /* The usual codes and the short lags all lie in the first group of the common set. */
    bool has_one_group;
} LoopForm;

/* Copies of what the loop reads of its Sparse, which the compiler would otherwise load again after
 * each store of a cell. */
typedef struct {
    ptrdiff_t split_take, whole_take; /* the first take of each list */
    size_t codes;                     /* the codes below this are usual */
} LoopFacts;

static void tabulate_value(SmallTable *tables, Value value, unsigned entry, uint64_t *smaller) {
    const uint64_t bit = UINT64_C(1) << entry / 2;
    const unsigned rare = entry % 2;
    tables[rare].cell_sets[RARE_SET][value + CELL_ZERO] = bit;
    tables[!rare].cell_sets[COMMON_SET][value + CELL_ZERO] = bit;
    tables[!rare].cells[entry / 2] = (uint8_t)(value + CELL_ZERO);
    tables[!rare].needed[entry / 2] = smaller[!rare];
    smaller[rare] |= bit;
}

void sparse_tabulate(Sparse *sparse) {
    uint64_t smaller[2] = {0}; /* the codes of the values so far, by the parity of their bits */
    memset(sparse->tables, 0, sizeof sparse->tables);
    for (Value value = 0; value < sparse->space.bound; value++)
        tabulate_value(sparse->tables, value, sparse->space.entries[value], smaller);
}

/* The code of a heap whose total has its sets at `recent`, or STOP_CODE if it may not be a common
 * one. */
SPECIALISED size_t usual_code(const Sparse *sparse, const SmallTable *table, const uint64_t *recent,
                              const uint8_t *cell, LoopForm form, LoopFacts facts) {
    uint64_t common = 0;
    uint64_t rare = 0;
    for (size_t i = 0; i < form.splits; i++) {
        const uint64_t *more = recent - 2 * (i ? sparse->split_takes[i] : facts.split_take);
        common |= more[COMMON_SET];
        rare |= more[RARE_SET];
    }
    for (size_t i = 0; i < form.wholes; i++) {
        const uint8_t whole = *(cell - (i ? sparse->whole_takes[i] : facts.whole_take));
        common |= table->cell_sets[COMMON_SET][whole];
        rare |= table->cell_sets[RARE_SET][whole];
    }
    const size_t code = ~common ? (size_t)__builtin_ctzll(~common) : 64;
    return code >= facts.codes || (table->needed[code] & ~rare) ? STOP_CODE : code;
}

/* Returns how many codes are usual: the scan records them, and they give no cell above
 * `largest`. */
static size_t usual_codes(const Sparse *sparse, Cell largest) {
    size_t codes = min_u64(sparse->scan.values, STOP_CODE);
    while (codes && max_u64(sparse->tables[0].cells[codes - 1],
                            sparse->tables[1].cells[codes - 1]) > largest)
        codes--;
    return codes;
}

SPECIALISED size_t fill_lanes(Sparse *sparse, const Fill *fill, const uint64_t *sets, size_t count,
                              LoopForm form) {
    const uint64_t first = fill->end;
    const size_t first_lane = lag_scan_lane(&sparse->scan, first);
    ShortLags *lags = &sparse->short_lags;
    const LoopFacts facts = {sparse->split_takes[0], sparse->whole_takes[0],
                             usual_codes(sparse, fill->largest)};
    const SmallTable *table = &sparse->tables[space_rare_parity(&sparse->space, first)];
    const SmallTable *next_table = &sparse->tables[space_rare_parity(&sparse->space, first + 1)];
    const LagGroup *group = lags->groups.at;
    /* The arrays below are all indexed by lane. */
    uint16_t *spread = lags->sums[0];
    uint64_t *recent = recent_sets(sparse, first - first_lane, 1);
    uint8_t *cells = cells_at(&fill->cells, first) - first_lane;
    uint8_t *shadow = cells_at(&sparse->shadow, first) - first_lane;
    sets -= first_lane;
    for (size_t lane = first_lane; lane < first_lane + count; lane++) {
        const uint64_t common =
            form.has_one_group ? spread[lane] : short_lags_word(lags, COMMON_SET, 0, lane);
        const uint64_t rare = form.has_one_group ? 0 : short_lags_word(lags, RARE_SET, 0, lane);
        recent[2 * lane + COMMON_SET] = sets[lane] | common;
        recent[2 * lane + RARE_SET] = sets[BLOCK_LANES + lane] | rare;
        const size_t code = usual_code(sparse, table, recent + 2 * lane, cells + lane, form, facts);
        if (code == STOP_CODE) return lane - first_lane;
        cells[lane] = table->cells[code];
        shadow[lane] = (uint8_t)(code | SHADOW_FLAG);
        form.has_one_group ? lag_group_spread(group, code, lane, spread)
                           : short_lags_spread(lags, code, lane);
        const SmallTable *used = table;
        table = next_table;
        next_table = used;
    }
    return count;
}

SPECIALISED size_t fill_in_any_form(Sparse *sparse, const Fill *fill, const uint64_t *sets,
                                    size_t count) {
    const size_t splits = sparse->splits;
    const size_t wholes = sparse->wholes;
    const ShortLags *lags = &sparse->short_lags;
    if (sparse->scan.values > GROUP_CODES || lags->groups.count != 1 || lags->groups.at->index != 0)
        return fill_lanes(sparse, fill, sets, count, (LoopForm){splits, wholes, false});
    if (splits == 1 && wholes == 0)
        return fill_lanes(sparse, fill, sets, count, (LoopForm){1, 0, true});
    if (splits == 1 && wholes == 1)
        return fill_lanes(sparse, fill, sets, count, (LoopForm){1, 1, true});
    return fill_lanes(sparse, fill, sets, count, (LoopForm){splits, wholes, true});
}

WITH_AVX2 static size_t fill_with_avx2(Sparse *sparse, const Fill *fill, const uint64_t *sets,
                                       size_t count) {
    return fill_in_any_form(sparse, fill, sets, count);
}

size_t sparse_fill_usual(Sparse *sparse, Fill *fill, const uint64_t *sets, size_t count) {
    const size_t done = machine_has_avx2() ? fill_with_avx2(sparse, fill, sets, count)
                                           : fill_in_any_form(sparse, fill, sets, count);
    sparse->scan.position = fill->end += done;
    return done;
}
