/* Bitboards: sets of cells of a grid as the bits of a word, and their canonical form. Every
 * function is inlined, so that it can be compiled for the processor at hand. */
#pragma once

#include "base/machine.h"
#include "base/numbers.h"
#include "graphs/encoding.h"

enum { MAX_CELLS = 64 };

typedef uint64_t CellSet;

/* The cells of a board and the stems among them, in one vector, so that each shift or reflection
 * moves both. */
typedef CellSet Layers __attribute__((vector_size(2 * sizeof(CellSet))));
enum { CELLS, STEMS };

/* A board in its bounding box. No board is more than 32 cells wide. */
typedef struct {
    Layers layers;
    unsigned width, height;
} Board;

typedef struct {
    unsigned width;
    CellSet not_first_column, not_last_column;
} Grid;

/* For each side, the cells whose neighbour on that side is in some set. */
typedef struct {
    CellSet left, right, above, below;
} Sides;

SPECIALISED Grid grid_of(unsigned width) {
    CellSet first = 1;
    for (unsigned shift = width; shift < MAX_CELLS; shift *= 2) first |= first << shift;
    return (Grid){width, ~first, ~(first << (width - 1))};
}

SPECIALISED Sides sides_of(const Grid *grid, CellSet cells) {
    return (Sides){cells << 1 & grid->not_first_column, cells >> 1 & grid->not_last_column,
                   cells << grid->width, cells >> grid->width};
}

SPECIALISED CellSet around(const Grid *grid, CellSet cells) {
    const Sides sides = sides_of(grid, cells);
    return sides.left | sides.right | sides.above | sides.below;
}

SPECIALISED CellSet lowest(CellSet cells) {
    return cells & (0 - cells);
}

SPECIALISED unsigned count_cells(CellSet cells) {
    return (unsigned)__builtin_popcountll(cells);
}

SPECIALISED Layers half_turn(Layers bits, unsigned area) {
    bits = (bits & 0x5555555555555555U) << 1 | (bits >> 1 & 0x5555555555555555U);
    bits = (bits & 0x3333333333333333U) << 2 | (bits >> 2 & 0x3333333333333333U);
    bits = (bits & 0x0F0F0F0F0F0F0F0FU) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0FU);
    bits = (Layers){__builtin_bswap64(bits[CELLS]), __builtin_bswap64(bits[STEMS])};
    return bits >> (MAX_CELLS - area) % MAX_CELLS;
}

SPECIALISED CellSet first_row(unsigned width) {
    return width < MAX_CELLS ? (UINT64_C(1) << width) - 1 : UINT64_MAX;
}

/* Crops a set of cells, which must not be empty, to its bounding box. */
SPECIALISED Board cropped(Layers layers, unsigned width) {
    const CellSet row = first_row(width);
    while (!(layers[CELLS] & row)) layers >>= width;
    CellSet columns = 0;
    unsigned height = 0;
    for (CellSet rest = layers[CELLS]; rest; rest >>= width, height++) columns |= rest & row;
    const unsigned left = (unsigned)__builtin_ctzll(columns);
    Board board = {layers, MAX_CELLS - (unsigned)__builtin_clzll(columns) - left, height};
    if (board.width == width) return board;
    board.layers = (Layers){0, 0};
    for (unsigned y = 0; y < height; y++, layers >>= width)
        board.layers |= (layers & row) >> left << y * board.width;
    return board;
}

SPECIALISED Board transposed(Board board) {
    Board turned = {{0, 0}, board.height, board.width};
    for (unsigned y = 0; y < board.height; y++)
        for (unsigned x = 0; x < board.width; x++, board.layers >>= 1)
            turned.layers |= (board.layers & 1) << (x * turned.width + y);
    return turned;
}

SPECIALISED Unsigned128 as_number(Layers layers) {
    return (Unsigned128)layers[CELLS] << 64 | layers[STEMS];
}

SPECIALISED Unsigned128 lesser(Unsigned128 a, Unsigned128 b) {
    return a < b ? a : b;
}

SPECIALISED Unsigned128 least_mirror_image(Board board) {
    Layers flipped = {0, 0};
    Layers rest = board.layers;
    for (unsigned y = 0; y < board.height; y++, rest >>= board.width)
        flipped = flipped << board.width | (rest & first_row(board.width));
    const unsigned area = board.width * board.height;
    return lesser(lesser(as_number(board.layers), as_number(half_turn(board.layers, area))),
                  lesser(as_number(flipped), as_number(half_turn(flipped, area))));
}

/* The cells with at least two neighbours, from a Sides or a LaneSides. */
#define WITH_TWO_NEIGHBOURS(s)                                                                     \
    (((s).left & (s).right) | ((s).above & (s).below) |                                            \
     (((s).left | (s).right) & ((s).above | (s).below)))

/* Appends the canonical form of a connected set of cells. */
SPECIALISED void encode_cells(const Grid *grid, Layers layers, Words *words) {
    const CellSet cells = layers[CELLS];
    const Sides s = sides_of(grid, cells);
    const unsigned count = count_cells(cells);
    const unsigned leaves = count_cells(layers[STEMS]);
    const CellSet forks =
        (s.left & s.right & (s.above | s.below)) | (s.above & s.below & (s.left | s.right));
    if (!(cells & forks) && !(layers[STEMS] & WITH_TWO_NEIGHBOURS(s))) {
        const unsigned edges = count_cells(cells & s.left) + count_cells(cells & s.above);
        encode_path_or_cycle(edges < count ? OUTLINE_PATH : OUTLINE_CYCLE, count + leaves, words);
        return;
    }
    Board board = cropped(layers, grid->width);
    if (board.height > board.width) board = transposed(board);
    Unsigned128 least = least_mirror_image(board);
    if (board.height == board.width) least = lesser(least, least_mirror_image(transposed(board)));
    VEC_RESERVE(words, words->count + 3);
    uint64_t *form = words->at + words->count;
    const CellSet least_cells = (CellSet)(least >> 64);
    const CellSet stems = (CellSet)least;
    const bool is_small = !(least_cells >> SMALL_BOARD_BITS);
    form[0] = header_word(FORM_BOARD, count + leaves, is_small ? (uint32_t)stems : 0, board.width);
    form[1] = is_small ? least_cells << (64 - SMALL_BOARD_BITS) | stems >> 32 : least_cells;
    form[2] = stems;
    words->count += is_small ? 2 : 3;
}
