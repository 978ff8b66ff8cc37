/* The tuples up to a corner, laid out as rows, for a game whose moves are rays. A ray subtracts a
 * first vector plus any number of copies of a step; without a step it is a single vector.
 *
 * A row holds the tuples that differ only in the last coordinate, and the rows are numbered in
 * lexicographic order. So every move leads to an earlier row, or to the left in its own row.
 * Throughout this folder a cell is one tuple, and `across` is its last coordinate, that is, its
 * column. */
#pragma once

#include "game/value.h"

/* A ray in the lattice's terms. Its first vector and its step are each given as how many rows back
 * and how many columns to the left they lead. */
typedef struct {
    const Ray *ray;
    uint64_t first_rows, first_across;
    uint64_t step_rows, step_across; /* both 0 if the lattice has room for its first vector only */
} LatticeMove;

/* The geometry of a box and of the moves in it. A Lattice holds no answers; see solution.h. */
typedef struct {
    Game *game;
    Scoring scoring;
    size_t axis; /* the index of the last coordinate, along which the rows run */
    uint64_t corner[MOST_VECTOR_COORDINATES];
    uint64_t width, rows;
    VEC(LatticeMove) moves; /* the moves that are legal somewhere in the lattice */
    size_t moves_with_step; /* how many of those moves have a step */
    double terminal_steps;  /* the estimated cost of testing `terminal` in one row */
} Lattice;

/* A row, as its index and as the coordinates that its tuples share. A zeroed LatticeRow is the
 * first row. */
typedef struct {
    uint64_t index;
    uint64_t at[MOST_VECTOR_COORDINATES];
} LatticeRow;

/* The cells of a row from the column `first` up to, but not including, `end`. */
typedef struct {
    uint32_t first, end;
} CellRange;

typedef VEC(CellRange) CellRanges;

/* Lays out the lattice, which borrows the game. Returns false if the rows are too long or too many
 * to be numbered. Free the lattice either way. */
bool lattice_start(Lattice *lattice, Game *game, const uint64_t *corner);
void lattice_free(Lattice *lattice);

/* Whether the tuple lies in the lattice. A zeroed or freed lattice holds nothing. */
bool lattice_holds(const Lattice *lattice, const uint64_t *tuple);
/* The index of the row of a tuple. This is linear, so for a vector it is the number of rows by
 * which the vector leads back. */
uint64_t lattice_row_of(const Lattice *lattice, const uint64_t *tuple);
void lattice_next_row(const Lattice *lattice, LatticeRow *row);

/* Whether the vector can be subtracted from the row's tuples, the last coordinate aside. */
static inline bool row_allows(const Lattice *lattice, const LatticeRow *row,
                              const uint64_t *vector) {
    for (size_t i = 0; i < lattice->axis; i++)
        if (row->at[i] < vector[i]) return false;
    return true;
}

static inline bool move_has_step(const LatticeMove *move) {
    return move->step_rows || move->step_across;
}

/* Replaces the list by the row's cells that are terminal or have no move, in order. Declines if
 * `terminal` faults, since play from the question may never reach that tuple. */
bool lattice_find_finished(const Lattice *lattice, const LatticeRow *row, CellRanges *finished,
                           Error *error);
