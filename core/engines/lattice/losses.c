#include "engines/lattice/losses.h"

#include "base/limits.h"
#include "base/tuning.h"
#include "base/watch.h"

#include <assert.h>
#include <string.h>

/* Which lines of one move are taken. There are three cases.
 * - A ray that crosses the rows has a bit for each line. Rows that lie a step apart form a chain,
 *   and share one bit array: the cell in column y has the bit y + shift, and the shift falls from
 *   row to row. A chain that has left the lattice gives its array to the next.
 * - A ray along the rows has `cuts` instead.
 * - A single vector has neither, and marks its cells in Losses.singles. */
typedef struct {
    const LatticeMove *move;
    uint64_t chain_words, first_shift;
    uint64_t *all_bits, *shifts;
    /* For each word of bits: 0, or a distance over which all words are full. */
    uint32_t *all_leaps;
    uint64_t chain; /* the current row's chain, to which `bits`, `shift` and `leaps` belong */
    uint64_t *bits, shift;
    uint32_t *leaps;
    /* The lines of a ray along the rows are the residue classes of the columns modulo its step.
     * `cuts` has for each class the column from which it is taken, or UINT64_MAX. `uncut` counts
     * the classes that are not taken yet. */
    uint64_t *cuts, uncut;
} TakenLines;

struct Losses {
    const Lattice *lattice;
    VEC(TakenLines) lines;     /* for each move */
    VEC(TakenLines *) chained; /* those of `lines` whose ray crosses the rows */
    LatticeRow row;            /* the next row to search */
    uint64_t row_end;          /* every cell from here on has a winning move */
    uint64_t *singles;         /* a bit for each cell of this row that a single vector wins from */
    Words touched;             /* the indices of the words of `singles` that are not 0 */
    CellRanges finished, lost; /* the finished cells of this row; the lost cells of all rows */
    Words lost_ends;           /* for each row that is done, where its ranges end in `lost` */
    uint64_t meter, steps;
};

/* The shift at the start of a chain, which is large enough never to fall below 0. */
static uint64_t first_shift(const Lattice *lattice, const LatticeMove *move) {
    uint64_t steps = UINT64_MAX;
    for (size_t i = 0; i < lattice->axis; i++)
        if (move->ray->step[i]) steps = min_u64(steps, lattice->corner[i] / move->ray->step[i]);
    return __builtin_mul_overflow(steps, move->step_across, &steps) ? MAX_HEAP
                                                                    : min_u64(steps, MAX_HEAP);
}

/* The last words are never marked, so every leap ends. */
static uint64_t chain_words(const Lattice *lattice, const LatticeMove *move) {
    return (lattice->width + first_shift(lattice, move)) / 64 + 3;
}

double losses_bytes(const Lattice *lattice) {
    double bytes = 24 * (double)lattice->rows + (double)lattice->width / 8;
    VEC_EACH (move, &lattice->moves)
        bytes += move->step_rows
                     ? (double)move->step_rows * (12 * (double)chain_words(lattice, move) + 8)
                     : 8 * (double)move->step_across;
    return bytes;
}

double losses_row_steps(const Lattice *lattice) {
    return 2 * LATTICE_MOVE_STEPS * (double)(lattice->moves.count + 1) + lattice->terminal_steps;
}

static TakenLines lines_for(const Lattice *lattice, const LatticeMove *move) {
    TakenLines lines = {.move = move};
    if (move->step_rows) {
        lines.chain_words = chain_words(lattice, move);
        lines.first_shift = first_shift(lattice, move);
        lines.all_bits = NEW_ARRAY(uint64_t, move->step_rows * lines.chain_words);
        lines.all_leaps = NEW_ARRAY(uint32_t, move->step_rows * lines.chain_words);
        lines.shifts = NEW_ARRAY(uint64_t, move->step_rows);
    } else if (move->step_across) {
        lines.cuts = NEW_ARRAY(uint64_t, move->step_across);
    }
    return lines;
}

Losses *losses_new(const Lattice *lattice) {
    Losses *losses = NEW(Losses);
    losses->lattice = lattice;
    losses->singles = NEW_ARRAY(uint64_t, lattice->width / 64 + 2);
    VEC_EACH (move, &lattice->moves) VEC_PUSH(&losses->lines, lines_for(lattice, move));
    VEC_EACH (lines, &losses->lines)
        if (lines->shifts) VEC_PUSH(&losses->chained, lines);
    return losses;
}

void losses_free(Losses *losses) {
    if (!losses) return;
    VEC_EACH (lines, &losses->lines) {
        memory_free(lines->all_bits);
        memory_free(lines->all_leaps);
        memory_free(lines->shifts);
        memory_free(lines->cuts);
    }
    VEC_FREE(&losses->lines);
    VEC_FREE(&losses->chained);
    VEC_FREE(&losses->touched);
    VEC_FREE(&losses->finished);
    VEC_FREE(&losses->lost);
    VEC_FREE(&losses->lost_ends);
    memory_free(losses->singles);
    memory_free(losses);
}

/* Points the lines at the chain of the current row, which is cleared if it starts here. */
static void enter_chain(const Losses *losses, TakenLines *lines) {
    const LatticeMove *move = lines->move;
    if (++lines->chain == move->step_rows) lines->chain = 0;
    lines->bits = lines->all_bits + lines->chain * lines->chain_words;
    lines->leaps = lines->all_leaps + lines->chain * lines->chain_words;
    uint64_t *shift = &lines->shifts[lines->chain];
    if (row_allows(losses->lattice, &losses->row, move->ray->step)) {
        *shift -= move->step_across;
    } else {
        *shift = lines->first_shift;
        memset(lines->bits, 0, lines->chain_words * sizeof *lines->bits);
        memset(lines->leaps, 0, lines->chain_words * sizeof *lines->leaps);
    }
    lines->shift = *shift;
}

/* Takes the residue classes of the columns from `first` up to `end`. Once all classes are taken,
 * the rest of the row is won. */
static void cut_classes(Losses *losses, TakenLines *lines, uint64_t first, uint64_t end) {
    const uint64_t classes = lines->move->step_across;
    for (uint64_t across = first; lines->uncut && across < min_u64(end, first + classes);
         across++) {
        uint64_t *cut = &lines->cuts[classes == 1 ? 0 : across % classes];
        if (*cut != UINT64_MAX) continue;
        *cut = across;
        if (!--lines->uncut) losses->row_end = min_u64(losses->row_end, across);
    }
}

/* Marks as taken the lines on which the move's first vector leads from this row to the `lost`
 * cells. For each move, the ranges must come in ascending order. */
static void mark_lines(Losses *losses, TakenLines *lines, CellRange lost) {
    const uint64_t first = lost.first + lines->move->first_across;
    const uint64_t end = min_u64(lost.end + lines->move->first_across, losses->lattice->width);
    if (lines->cuts) {
        cut_classes(losses, lines, first, end);
        return;
    }
    uint64_t *bits = lines->bits ? lines->bits : losses->singles;
    for (uint64_t bit = first + lines->shift; bit < end + lines->shift; bit += 64 - bit % 64) {
        const uint64_t count = min_u64(64, end + lines->shift - bit);
        if (!lines->bits && !bits[bit / 64]) VEC_PUSH(&losses->touched, bit / 64);
        bits[bit / 64] |= UINT64_MAX >> (64 - count) << bit % 64;
        if (lines->bits && bits[bit / 64] == UINT64_MAX && !lines->leaps[bit / 64])
            lines->leaps[bit / 64] = 1;
        losses->steps += LATTICE_WORD_STEPS;
    }
}

/* Starts the current row, and takes the lines that lead to lost cells of earlier rows. */
static void enter_row(Losses *losses) {
    losses->row_end = losses->lattice->width;
    VEC_EACH (word, &losses->touched) losses->singles[*word] = 0;
    losses->touched.count = 0;
    VEC_EACH (lines, &losses->lines) {
        const LatticeMove *move = lines->move;
        if (lines->shifts) enter_chain(losses, lines);
        if (lines->cuts) memset(lines->cuts, UINT8_MAX, move->step_across * sizeof *lines->cuts);
        lines->uncut = move->step_across;
        if (!move->first_rows || !row_allows(losses->lattice, &losses->row, move->ray->first))
            continue;
        size_t count = 0;
        const CellRange *lost = losses_in_row(losses, losses->row.index - move->first_rows, &count);
        for (size_t i = 0; i < count; i++) mark_lines(losses, lines, lost[i]);
    }
}

/* Records lost cells of the current row, and takes the lines of the moves that stay in the row. */
static void add_lost(Losses *losses, CellRange lost) {
    const size_t before = losses->lost_ends.count ? VEC_LAST(&losses->lost_ends) : 0;
    if (losses->lost.count > before && VEC_LAST(&losses->lost).end == lost.first) {
        VEC_LAST(&losses->lost).end = lost.end;
    } else {
        VEC_PUSH(&losses->lost, lost);
    }
    VEC_EACH (lines, &losses->lines)
        if (!lines->move->first_rows) mark_lines(losses, lines, lost);
}

/* The 64 bits from `bit` on. */
static uint64_t bits_from(const uint64_t *bits, uint64_t bit) {
    return bits[bit / 64] >> bit % 64 | bits[bit / 64 + 1] << 1 << (63 - bit % 64);
}

/* Returns the first word from `word` on that is not full. As in union-find, path halving shortens
 * the way for later leaps. */
static uint64_t leap(uint32_t *leaps, uint64_t word) {
    for (; leaps[word]; word += leaps[word]) leaps[word] += leaps[word + leaps[word]];
    return word;
}

/* The first cell from `across` on that no chain and no single vector takes. The result is at least
 * `end` if there is none. */
static uint64_t next_free(Losses *losses, uint64_t across, uint64_t end) {
    while (across < end) {
        uint64_t taken = bits_from(losses->singles, across);
        uint64_t next = across + 64;
        VEC_EACH (chained, &losses->chained) {
            const TakenLines *lines = *chained;
            const uint64_t bits = bits_from(lines->bits, across + lines->shift);
            taken |= bits;
            if (bits == UINT64_MAX)
                next = max_u64(next, 64 * leap(lines->leaps, (across + lines->shift + 63) / 64) -
                                         lines->shift);
        }
        losses->steps += LATTICE_WORD_STEPS * (losses->chained.count + 1);
        if (taken != UINT64_MAX) return across + (uint64_t)__builtin_ctzll(~taken);
        across = next;
    }
    return across;
}

/* Whether a ray along the rows takes this cell. A ray with the step 1 has lowered `row_end`
 * instead. */
static bool is_cut(const Losses *losses, uint64_t across) {
    VEC_EACH (lines, &losses->lines)
        if (lines->cuts && lines->move->step_across > 1 &&
            lines->cuts[across % lines->move->step_across] <= across)
            return true;
    return false;
}

/* Finds the lost cells from `across` up to `end`, none of which may be finished. */
static void search_cells(Losses *losses, uint64_t across, uint64_t end) {
    for (;; across++) {
        end = min_u64(end, losses->row_end);
        across = next_free(losses, across, end);
        if (across >= end) return;
        losses->steps += LATTICE_WORD_STEPS * losses->lines.count;
        if (!is_cut(losses, across))
            add_lost(losses, (CellRange){(uint32_t)across, (uint32_t)across + 1});
    }
}

static void search_row(Losses *losses) {
    const Scoring scoring = losses->lattice->scoring;
    uint64_t across = 0;
    enter_row(losses);
    VEC_EACH (finished, &losses->finished) {
        search_cells(losses, across, finished->first);
        if (value_loses(scoring, value_of_finished(scoring))) add_lost(losses, *finished);
        across = finished->end;
    }
    search_cells(losses, across, losses->lattice->width);
    VEC_PUSH(&losses->lost_ends, losses->lost.count);
    lattice_next_row(losses->lattice, &losses->row);
}

bool losses_reach(Losses *losses, uint64_t end, Error *error) {
    while (losses->row.index < end) {
        if (!lattice_find_finished(losses->lattice, &losses->row, &losses->finished, error))
            return false;
        losses->steps = LATTICE_MOVE_STEPS * (losses->lines.count + 1);
        search_row(losses);
        if (!watch_spend(&losses->meter, losses->steps, (Progress){"rows", losses->row.index, end},
                         error))
            return false;
    }
    return true;
}

uint64_t losses_rows_done(const Losses *losses) {
    return losses->row.index;
}

const CellRange *losses_in_row(const Losses *losses, uint64_t row, size_t *count) {
    assert(row < losses->lost_ends.count);
    const size_t first = row ? losses->lost_ends.at[row - 1] : 0;
    *count = losses->lost_ends.at[row] - first;
    return *count ? losses->lost.at + first : NULL;
}

bool losses_hold(const Losses *losses, uint64_t row, uint64_t across) {
    size_t count = 0;
    const CellRange *lost = losses_in_row(losses, row, &count);
    for (; count > 1; count -= count / 2)
        if (lost[count / 2].first <= across) lost += count / 2;
    return count && lost->first <= across && across < lost->end;
}
