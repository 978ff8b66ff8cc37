/* The rows are filled as a parallel wavefront. They are cut into tiles, and a tile is filled column
 * by column, so that a set is used many times while it is in the cache. A band is one row of tiles.
 * The tiles on an antidiagonal share no line, and so run on different threads. */
#include "engines/lattice/line_sets.h"

#include "base/machine.h"
#include "base/workers.h"

#include <string.h>

enum { TILE_ROWS = 32, TILE_CELLS = 128, BANDS = 8, BLOCK_WORDS = 8 };

/* Four words as one vector. */
typedef uint64_t Quad __attribute__((vector_size(32), aligned(8), may_alias));

/* The values on one line, as a bit set in blocks of BLOCK_WORDS words. */
typedef struct {
    uint32_t full_blocks; /* how many leading blocks are full, so that the mex can skip them */
    bool has_finished;    /* the line has a finished position */
    uint64_t words[];
} LineSet;

/* The sets of all the lines of one ray. Rows that lie a step apart form a chain, and are crossed by
 * the same lines. So a chain has one circular buffer of `ring` sets, whose start moves back from
 * row to row by the columns of a step. A ray that runs along the rows has a ring for each queued
 * row. */
typedef struct {
    uint64_t chains, ring;
    uint8_t *sets;
    uint64_t *turns; /* for each chain: the index of the set of its latest row's first cell */
} RayLines;

/* The state of one move in one row: the cells that its first vector leads to, and the set of the
 * next column's line. A single vector has no ring. */
typedef struct {
    const Cell *source;
    uint8_t *set, *ring, *ring_end;
} MoveCursor;

struct LineSets {
    const Lattice *lattice;
    size_t set_bytes;
    VEC(RayLines) ray_lines; /* for each move */
    VEC(Cell *) rows;        /* the queued rows */
    /* For each queued row: the cursors of the rays, and then those of the single vectors. */
    VEC(MoveCursor) cursors;
    uint8_t *scratch;            /* for each band, an empty set */
    size_t first_band, diagonal; /* the antidiagonal that is being filled, and its first band */
};

uint64_t line_sets_largest_value(const Lattice *lattice) {
    uint64_t options = 0;
    VEC_EACH (move, &lattice->moves) {
        uint64_t steps = move_has_step(move) ? UINT32_MAX : 0;
        for (size_t i = 0; i <= lattice->axis; i++)
            if (move->ray->step[i]) steps = min_u64(steps, lattice->corner[i] / move->ray->step[i]);
        options += steps + 1;
    }
    return options;
}

uint64_t line_sets_most_rows(const Lattice *lattice) {
    return min_u64(BANDS * TILE_ROWS, lattice->corner[lattice->axis - 1] + 1);
}

static size_t set_bytes(const Lattice *lattice) {
    const uint64_t blocks = (line_sets_largest_value(lattice) + 1) / (64 * BLOCK_WORDS) + 1;
    return sizeof(LineSet) + blocks * BLOCK_WORDS * sizeof(uint64_t);
}

/* Sizes the rings of a move. A ring is long enough that no set is emptied while a queued row still
 * needs it. */
static RayLines lines_for(const Lattice *lattice, const LatticeMove *move) {
    const uint64_t rows = line_sets_most_rows(lattice);
    if (!move->step_rows) return (RayLines){.chains = rows, .ring = move->step_across};
    const uint64_t turns = (rows - 1) / move->step_rows + 1;
    return (RayLines){.chains = move->step_rows,
                      .ring = lattice->width + turns * move->step_across};
}

double line_sets_bytes(const Lattice *lattice) {
    double sets = BANDS;
    VEC_EACH (move, &lattice->moves) {
        const RayLines lines = lines_for(lattice, move);
        sets += (double)lines.chains * (double)lines.ring;
    }
    return sets * (double)set_bytes(lattice);
}

LineSets *line_sets_new(const Lattice *lattice) {
    LineSets *sets = NEW(LineSets);
    *sets = (LineSets){.lattice = lattice, .set_bytes = set_bytes(lattice)};
    sets->scratch = memory_zeroed(BANDS, sets->set_bytes);
    VEC_EACH (move, &lattice->moves) {
        RayLines lines = lines_for(lattice, move);
        if (lines.ring) lines.sets = memory_zeroed(lines.chains * lines.ring, sets->set_bytes);
        if (lines.ring) lines.turns = NEW_ARRAY(uint64_t, lines.chains);
        VEC_PUSH(&sets->ray_lines, lines);
    }
    return sets;
}

void line_sets_free(LineSets *sets) {
    if (!sets) return;
    VEC_EACH (lines, &sets->ray_lines) {
        memory_free(lines->sets);
        memory_free(lines->turns);
    }
    VEC_FREE(&sets->ray_lines);
    VEC_FREE(&sets->rows);
    VEC_FREE(&sets->cursors);
    memory_free(sets->scratch);
    memory_free(sets);
}

/* Returns the cursor of a move for a new row, after emptying the sets of the lines that start in
 * that row. */
static MoveCursor enter_ring(LineSets *sets, size_t index, const LatticeRow *row,
                             const Cell *source) {
    const LatticeMove *move = &sets->lattice->moves.at[index];
    const RayLines *lines = &sets->ray_lines.at[index];
    const uint64_t chain = move->step_rows ? row->index % move->step_rows : sets->rows.count;
    uint8_t *ring = lines->sets + chain * lines->ring * sets->set_bytes;
    uint64_t *turn = &lines->turns[chain];
    if (move->step_rows && row_allows(sets->lattice, row, move->ray->step)) {
        for (uint64_t i = 0; i < move->step_across; i++) {
            *turn = (*turn ? *turn : lines->ring) - 1;
            memset(ring + *turn * sets->set_bytes, 0, sets->set_bytes);
        }
    } else {
        memset(ring, 0, lines->ring * sets->set_bytes);
    }
    return (MoveCursor){source, ring + *turn * sets->set_bytes, ring,
                        ring + lines->ring * sets->set_bytes};
}

void line_sets_add_row(LineSets *sets, const LatticeRow *row, Cell *cells,
                       const Cell *const *sources, const CellRanges *finished) {
    for (size_t i = 0; i < sets->ray_lines.count; i++)
        if (sets->ray_lines.at[i].ring)
            VEC_PUSH(&sets->cursors, enter_ring(sets, i, row, sources[i]));
    for (size_t i = 0; i < sets->ray_lines.count; i++)
        if (!sets->ray_lines.at[i].ring)
            VEC_PUSH(&sets->cursors, (MoveCursor){.source = sources[i]});
    memset(cells, 0, sets->lattice->width * sizeof *cells);
    VEC_EACH (part, finished)
        for (size_t i = part->first; i < part->end; i++) cells[i] = CELL_FINISHED;
    VEC_PUSH(&sets->rows, cells);
}

/* A macro, since a function could not take a vector alike with and without AVX2. */
#define QUAD_IS_FULL(quad) (((quad)[0] & (quad)[1] & (quad)[2] & (quad)[3]) == UINT64_MAX)

SPECIALISED bool block_is_full(const uint64_t *words) {
    const Quad both = ((const Quad *)words)[0] & ((const Quad *)words)[1];
    return QUAD_IS_FULL(both);
}

SPECIALISED void set_add(LineSet *set, Cell cell) {
    if (cell < CELL_ZERO) {
        set->has_finished |= cell == CELL_FINISHED;
        return;
    }
    const Cell value = cell - CELL_ZERO;
    if ((set->words[value / 64] |= UINT64_C(1) << value % 64) != UINT64_MAX) return;
    while (block_is_full(set->words + (size_t)set->full_blocks * BLOCK_WORDS)) set->full_blocks++;
}

/* The cell whose options are the union of the sets: their mex, unless an option wins at once. */
SPECIALISED Cell mex_of_union(LineSet *const *sets, size_t count, Scoring scoring) {
    size_t first = 0;
    for (size_t i = 0; i < count; i++) {
        if (scoring == SCORE_FINISH_WINS && sets[i]->has_finished) return CELL_WINS_AT_ONCE;
        first = max_u64(first, (size_t)sets[i]->full_blocks * BLOCK_WORDS);
    }
    for (;; first += BLOCK_WORDS) {
        Quad low = {0};
        Quad high = {0};
        for (size_t i = 0; i < count; i++) {
            low |= ((const Quad *)(sets[i]->words + first))[0];
            high |= ((const Quad *)(sets[i]->words + first))[1];
        }
        const Quad both = low & high;
        if (QUAD_IS_FULL(both)) continue;
        uint64_t words[BLOCK_WORDS];
        memcpy(words, &low, sizeof low);
        memcpy(words + BLOCK_WORDS / 2, &high, sizeof high);
        unsigned open = 0;
        for (size_t i = 0; i < BLOCK_WORDS; i++) open |= (unsigned)(words[i] != UINT64_MAX) << i;
        const size_t word = (size_t)__builtin_ctz(open);
        return (Cell)(64 * (first + word) + (size_t)__builtin_ctzll(~words[word]) + CELL_ZERO);
    }
}

/* Computes the cell in one column, and moves the row's cursors on. `own` has room for the sets of
 * the rays. After those it holds an empty set, which takes the options of the single vectors and is
 * left empty again. */
SPECIALISED Cell fill_cell(MoveCursor *cursors, size_t rays, size_t singles, LineSet **own,
                           size_t across, size_t bytes, Scoring scoring) {
    for (size_t i = 0; i < rays; i++) {
        MoveCursor *cursor = &cursors[i];
        own[i] = (LineSet *)cursor->set;
        set_add(own[i], cursor->source[across]);
        cursor->set = cursor->set + bytes == cursor->ring_end ? cursor->ring : cursor->set + bytes;
    }
    for (size_t i = rays; i < rays + singles; i++) set_add(own[rays], cursors[i].source[across]);
    const Cell cell = mex_of_union(own, rays + (singles != 0), scoring);
    for (size_t i = rays; i < rays + singles; i++) {
        own[rays]->words[minus_or_zero(cursors[i].source[across], CELL_ZERO) / 64] = 0;
        own[rays]->full_blocks = own[rays]->has_finished = false;
    }
    return cell;
}

SPECIALISED void fill_tile_of(const LineSets *sets, size_t band, size_t rays, size_t singles) {
    const LineSets held = *sets;
    const Scoring scoring = held.lattice->scoring;
    const Cell finished = (Cell)(value_of_finished(scoring) + CELL_ZERO);
    const size_t first = (held.diagonal - band) * TILE_CELLS;
    const size_t end = min_u64(first + TILE_CELLS, held.lattice->width);
    const size_t rows_end = min_u64((band + 1) * TILE_ROWS, held.rows.count);
    LineSet *own[MOST_RAYS + 1];
    own[rays] = (LineSet *)(held.scratch + band * held.set_bytes);
    for (size_t across = first; across < end; across++) {
        for (size_t row = band * TILE_ROWS; row < rows_end; row++) {
            const Cell cell = fill_cell(held.cursors.at + row * (rays + singles), rays, singles,
                                        own, across, held.set_bytes, scoring);
            held.rows.at[row][across] = held.rows.at[row][across] ? finished : cell;
        }
    }
}

/* Calls fill_tile_of with constants for the common numbers of rays, so that the compiler unrolls
 * its loops. */
SPECIALISED void fill_any_tile(const LineSets *sets, size_t band) {
    const size_t rays = sets->lattice->moves_with_step;
    const size_t singles = sets->lattice->moves.count - rays;
    if (rays == 2) {
        fill_tile_of(sets, band, 2, singles);
    } else if (rays == 3) {
        singles ? fill_tile_of(sets, band, 3, singles) : fill_tile_of(sets, band, 3, 0);
    } else {
        fill_tile_of(sets, band, rays, singles);
    }
}

WITH_AVX2 static void fill_tile_with_avx2(const LineSets *sets, size_t band) {
    fill_any_tile(sets, band);
}

static void fill_tile(void *context, size_t index) {
    const LineSets *sets = context;
    const size_t band = sets->first_band + index;
    machine_has_avx2() ? fill_tile_with_avx2(sets, band) : fill_any_tile(sets, band);
}

bool line_sets_fill(LineSets *sets, Progress progress, Error *error) {
    const size_t bands = (sets->rows.count + TILE_ROWS - 1) / TILE_ROWS;
    const size_t tiles = (sets->lattice->width + TILE_CELLS - 1) / TILE_CELLS;
    for (sets->diagonal = 0; sets->diagonal + 1 < bands + tiles; sets->diagonal++) {
        sets->first_band = minus_or_zero(sets->diagonal + 1, tiles);
        workers_run(min_u64(sets->diagonal + 1, bands) - sets->first_band, fill_tile, sets);
        if (sets->diagonal % BANDS == BANDS - 1 && !watch_check(progress, error)) return false;
    }
    sets->rows.count = sets->cursors.count = 0;
    return true;
}
