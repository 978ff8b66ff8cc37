/* The usual heap of a game with small values. Such a game has few rows, so this loop, which no
 * other thread can share, is most of its time. */
#include "engines/tables/codes/sparse.h"

enum { STOP_CODE = 63, SHADOW_FLAG = 0x80 };

/* What the loop is compiled for. */
typedef struct {
    size_t splits, wholes;
    bool is_plain; /* usual codes and short rows are all in the first group of the common set */
} LoopForm;

/* What the loop reads of its Sparse. The compiler would load it again after each store of a cell.
 */
typedef struct {
    uint64_t split_take, whole_take; /* the first of each */
    uint64_t parity_take;
    unsigned by_heap;
    size_t codes; /* below this they are usual */
    const RowGroup *rows;
} LoopFacts;

static void tabulate_value(SmallTables *tables, Value value, unsigned entry, uint64_t *smaller) {
    const uint64_t bit = UINT64_C(1) << entry / 2;
    const unsigned rare = entry % 2;
    tables->cell_sets[rare][value + CELL_ZERO][RARE_SET] = bit;
    tables->cell_sets[!rare][value + CELL_ZERO][COMMON_SET] = bit;
    tables->cells[!rare][entry / 2] = (uint8_t)(value + CELL_ZERO);
    tables->needed[!rare][entry / 2] = smaller[!rare];
    smaller[rare] |= bit;
}

void sparse_tabulate(Sparse *sparse) {
    uint64_t smaller[2] = {0}; /* the codes of the values so far, by the parity of their bits */
    sparse->tables = (SmallTables){0};
    for (Value value = 0; value < sparse->space.bound; value++)
        tabulate_value(&sparse->tables, value, sparse->space.entries[value], smaller);
}

/* The code of a heap whose total has its sets kept, or STOP_CODE if it may not be a common one. */
SPECIALISED size_t usual_code(Sparse *sparse, uint64_t heap, uint8_t *cell, LoopForm form,
                              LoopFacts facts) {
    const SmallTables *tables = &sparse->tables;
    const unsigned parity = facts.by_heap & (unsigned)(heap + facts.parity_take);
    uint64_t common = 0;
    uint64_t rare = 0;
    for (size_t i = 0; i < form.splits; i++) {
        const uint64_t take = i ? sparse->split_takes[i] : facts.split_take;
        const uint64_t *more = recent_sets(sparse, heap - take, 1);
        common |= more[COMMON_SET];
        rare |= more[RARE_SET];
    }
    for (size_t i = 0; i < form.wholes; i++) {
        const uint64_t take = i ? sparse->whole_takes[i] : facts.whole_take;
        const uint64_t *more = tables->cell_sets[parity][*(cell - take)];
        common |= more[COMMON_SET];
        rare |= more[RARE_SET];
    }
    const size_t code = ~common ? (size_t)__builtin_ctzll(~common) : 64;
    if (code >= facts.codes || (tables->needed[parity][code] & ~rare)) return STOP_CODE;
    *cell = tables->cells[parity][code];
    return code;
}

/* Usual codes are within the planes of the row scan, and give no cell above the largest so far. */
static size_t usual_codes(const Sparse *sparse, Cell largest) {
    size_t codes = min_u64(sparse->scan.values, STOP_CODE);
    while (codes && max_u64(sparse->tables.cells[0][codes - 1],
                            sparse->tables.cells[1][codes - 1]) > largest)
        codes--;
    return codes;
}

SPECIALISED size_t fill_lanes(Sparse *sparse, const Fill *fill, const uint64_t *sets, size_t count,
                              LoopForm form) {
    const uint64_t first = fill->end;
    const size_t first_lane = row_scan_lane(&sparse->scan, first);
    ShortRows *rows = &sparse->short_rows;
    const LoopFacts facts = {sparse->split_takes[0],
                             sparse->whole_takes[0],
                             sparse->space.take,
                             sparse->space.by_heap,
                             usual_codes(sparse, fill->largest),
                             rows->groups.at};
    uint8_t *cells = cells_at(&fill->cells, first);
    uint8_t *shadow = cells_at(&sparse->shadow, first);
    for (size_t i = 0, lane = first_lane; i < count; i++, lane++) {
        uint64_t *recent = recent_sets(sparse, first + i, 1);
        recent[COMMON_SET] =
            sets[i] | short_rows_word(rows, COMMON_SET, 0, lane, form.is_plain ? 1 : WORD_GROUPS);
        recent[RARE_SET] = sets[BLOCK_LANES + i] | short_rows_word(rows, RARE_SET, 0, lane,
                                                                   form.is_plain ? 0 : WORD_GROUPS);
        const size_t code = usual_code(sparse, first + i, cells + i, form, facts);
        if (code == STOP_CODE) return i;
        shadow[i] = (uint8_t)(code | SHADOW_FLAG);
        form.is_plain ? row_group_spread(facts.rows, code, lane, rows->sums[0])
                      : short_rows_spread(rows, code, lane);
    }
    return count;
}

SPECIALISED size_t fill_in_any_form(Sparse *sparse, const Fill *fill, const uint64_t *sets,
                                    size_t count) {
    const size_t splits = sparse->splits;
    const size_t wholes = sparse->wholes;
    const ShortRows *rows = &sparse->short_rows;
    if (sparse->scan.values > GROUP_CODES || rows->groups.count != 1 || rows->groups.at->index != 0)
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
