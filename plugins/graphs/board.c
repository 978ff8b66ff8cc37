#include "graphs/board.h"

#include "graphs/board_bits.h"

/* Infers the width of the grid from the numbers of the vertices: the ends of each edge differ by 1
 * or by the width. Returns 0 if no width fits. */
static uint32_t width_from_numbers(const Part *part, const uint32_t *numbers) {
    uint32_t width = 0;
    for (size_t i = 0; i < part->edge_count; i++) {
        const uint32_t from = numbers[part->edges[i].from];
        const uint32_t step = numbers[part->edges[i].to] - from;
        if (step == 1) continue;
        if (width && step != width) return 0;
        width = step;
    }
    for (size_t i = 0; width && i < part->edge_count; i++) {
        const uint32_t to = numbers[part->edges[i].to];
        if (to - numbers[part->edges[i].from] == 1 && to % width == 0) return 0;
    }
    return width;
}

bool encode_as_board(const Part *part, const Names *names, Words *words) {
    uint32_t numbers[MAX_CELLS] = {0};
    if (part->vertices > MAX_CELLS) return false;
    for (Vertex v = 0; v < part->vertices; v++) {
        if (!name_as_number(names->at[v], &numbers[v])) return false;
        if (v && numbers[v] <= numbers[v - 1]) return false;
    }
    const uint32_t stride = width_from_numbers(part, numbers);
    if (!stride) return false;

    uint64_t left = stride;
    uint64_t right = 0;
    for (Vertex v = 0; v < part->vertices; v++) {
        left = min_u64(left, numbers[v] % stride);
        right = max_u64(right, numbers[v] % stride);
    }
    const uint64_t top = numbers[0] / stride;
    const uint64_t width = right - left + 1;
    if ((numbers[part->vertices - 1] / stride - top + 1) * width > MAX_CELLS) return false;
    CellSet cells = 0;
    for (Vertex v = 0; v < part->vertices; v++)
        cells |= UINT64_C(1) << ((numbers[v] / stride - top) * width + numbers[v] % stride - left);

    /* Each edge of the part is an edge of the board, so the two graphs are the same if they have
     * equally many. */
    const size_t start = words->count;
    const Grid grid = grid_of((unsigned)width);
    encode_cells(&grid, (Layers){cells, 0}, words);
    if (edges_of((Component){words->at + start, words->count - start}) == part->edge_count)
        return true;
    words->count = start;
    return false;
}

/* Options are worked on side by side, in the lanes of a vector. */
enum { LANES = 4 };
typedef CellSet CellLanes __attribute__((vector_size(LANES * sizeof(CellSet))));

typedef struct {
    CellLanes cells, stems;
    CellLanes first_part; /* the cells that are connected to the lowest */
} BoardLanes;

/* The Sides of a vector of sets, and their union. Vectors are passed by address, since the
 * convention for passing them by value depends on the processor. */
typedef struct {
    CellLanes left, right, above, below, any;
} LaneSides;

SPECIALISED LaneSides lane_sides(const Grid *grid, const CellLanes *cells) {
    LaneSides s = {*cells << 1 & grid->not_first_column,
                   *cells >> 1 & grid->not_last_column,
                   *cells << grid->width,
                   *cells >> grid->width,
                   {0}};
    s.any = s.left | s.right | s.above | s.below;
    return s;
}

SPECIALISED bool lanes_differ(const CellLanes *one, const CellLanes *other) {
    const CellLanes changes = *one ^ *other;
    return changes[0] | changes[1] | changes[2] | changes[3];
}

/* Where moves take both ends of an edge, these changes keep the game tree:
 *
 * - A cell with one neighbour is a leaf of that neighbour, and one leaf is as good as many.
 * - A cell whose neighbours all have leaves can go: taking one with it is like taking its leaf.
 * - Opposite corners of a square that have no other neighbours act as one leaf for each of the
 *   other two corners. */
SPECIALISED void reduce(const Grid *grid, BoardLanes *lanes) {
    CellLanes cells = lanes->cells;
    CellLanes stems = lanes->stems;
    const unsigned width = grid->width;
    for (CellLanes before = {0}; lanes_differ(&cells, &before);) {
        before = cells;
        const LaneSides s = lane_sides(grid, &cells);
        const CellLanes bare = cells & ~stems;
        const CellLanes left_ends = bare & s.right & ~s.left;
        const CellLanes right_ends = bare & s.left & ~s.right;
        const CellLanes tops = s.below & ~s.above;
        const CellLanes bottoms = s.above & ~s.below;
        const CellLanes falling = left_ends & tops & (right_ends & bottoms) >> 1 >> width;
        const CellLanes rising =
            (right_ends & tops) >> 1 & (left_ends & bottoms) >> width & ~falling;
        const CellLanes corners = falling | falling << 1 << width | rising << 1 | rising << width;
        /* Of two leaves that are each other's neighbours, the later is the stem. */
        const CellLanes ends = bare & ~WITH_TWO_NEIGHBOURS(s);
        const LaneSides end = lane_sides(grid, &ends);
        const CellLanes gone = (ends & ~(end.left | end.above)) | corners;
        cells &= ~gone;
        stems |= cells & lane_sides(grid, &gone).any;
        const CellLanes still_bare = cells & ~stems;
        cells &= stems | lane_sides(grid, &still_bare).any;
    }
    lanes->cells = cells;
    lanes->stems = stems;
}

/* Flood-fills each lane from its lowest cell. */
SPECIALISED void find_first_parts(const Grid *grid, BoardLanes *lanes) {
    CellLanes part = lanes->cells & (0 - lanes->cells);
    for (CellLanes before = {0}; lanes_differ(&part, &before);) {
        before = part;
        for (size_t step = 0; step < 3; step++) {
            /* A carry runs to the end of each stretch of a row at once. */
            const CellLanes joined = lanes->cells & (lanes->cells >> 1 & grid->not_last_column);
            part |= (joined + (part & joined)) ^ joined;
            part = (part | lane_sides(grid, &part).any) & lanes->cells;
        }
    }
    lanes->first_part = part;
}

SPECIALISED CellSet first_part(const Grid *grid, CellSet cells) {
    CellSet part = 0;
    for (CellSet grown = lowest(cells); grown != part && part != cells;) {
        part = grown;
        grown = (grown | around(grid, grown)) & cells;
        grown = (grown | around(grid, grown)) & cells;
    }
    return part;
}

/* The cells that each move takes. A cell has up to two moves with later cells, and one with its
 * leaf. */
typedef struct {
    CellSet taken[3 * MAX_CELLS + LANES];
    size_t count;
} BoardMoves;

/* Moves near the centre come first, since they tend to cut the board into even parts. */
SPECIALISED void list_moves(const Grid *grid, Layers layers, GraphMove move, BoardMoves *moves) {
    const unsigned width = grid->width;
    const unsigned last_row = (MAX_CELLS - 1 - (unsigned)__builtin_clzll(layers[CELLS])) / width;
    const CellSet middle = UINT64_C(1) << (width - 1) / 2 | UINT64_C(1) << width / 2;
    CellSet near = middle << last_row / 2 * width | middle << (last_row + 1) / 2 * width;
    size_t count = 0;
    for (CellSet waiting = layers[CELLS]; waiting; near |= around(grid, near)) {
        while (waiting & near) {
            const CellSet cell = lowest(waiting & near);
            waiting &= ~cell;
            if (move == TAKE_NEIGHBOURHOOD) {
                moves->taken[count++] = cell | around(grid, cell);
                continue;
            }
            /* Each pair is written, and counted only if it is a move, since no branch could predict
             * that. */
            const Sides s = sides_of(grid, cell);
            const CellSet partners[] = {s.below, s.right, s.left, s.above};
            for (size_t i = 0; i < COUNT_OF(partners); i++) {
                moves->taken[count] = cell | partners[i];
                count += (partners[i] & waiting) != 0;
            }
            moves->taken[count] = cell;
            count += (cell & layers[STEMS]) != 0;
        }
    }
    for (size_t lane = 0; lane < LANES; lane++) moves->taken[count + lane] = UINT64_MAX;
    moves->count = count;
}

SPECIALISED bool put_lane(const Grid *grid, const BoardLanes *lanes, size_t lane, Sum *sum,
                          gamesolve_sink *out) {
    const Layers layers = {lanes->cells[lane], lanes->stems[lane]};
    CellSet rest = layers[CELLS];
    sum_clear(sum);
    for (CellSet part = lanes->first_part[lane]; part; part = first_part(grid, rest)) {
        rest &= ~part;
        encode_cells(grid, layers & part, &sum->words);
        sum_end_part(sum);
    }
    return sum_put(sum, out);
}

SPECIALISED void put_options(Component board, GraphMove move, bool plain, Sum *sum,
                             gamesolve_sink *out) {
    const Grid grid = grid_of(width_of(board));
    const Layers layers = {cells_of(board), stems_of(board)};
    BoardMoves moves;
    list_moves(&grid, layers, move, &moves);
    for (size_t first = 0; first < moves.count; first += LANES) {
        const CellSet *taken = moves.taken + first;
        const CellLanes kept = ~(CellLanes){taken[0], taken[1], taken[2], taken[3]};
        BoardLanes lanes = {layers[CELLS] & kept, layers[STEMS] & kept, {0}};
        if (plain && move == TAKE_EDGE_ENDS) reduce(&grid, &lanes);
        find_first_parts(&grid, &lanes);
        const size_t count = min_u64(moves.count - first, LANES);
        out->worked(out, count * BOARD_MOVE_STEPS);
        for (size_t lane = 0; lane < count; lane++)
            if (!put_lane(&grid, &lanes, lane, sum, out)) return;
    }
}

WITH_AVX2 static void put_options_with_avx2(Component board, GraphMove move, bool plain, Sum *sum,
                                            gamesolve_sink *out) {
    put_options(board, move, plain, sum, out);
}

void put_board_options(Component board, GraphMove move, bool plain, Sum *sum, gamesolve_sink *out) {
    machine_has_avx2() ? put_options_with_avx2(board, move, plain, sum, out)
                       : put_options(board, move, plain, sum, out);
}

/* Returns whether the second player can use a mirror strategy: a half turn leaves the board as it
 * is, and takes no cell to itself or to a neighbour. */
SPECIALISED bool can_be_mirrored(Layers layers, Sides s, unsigned width) {
    const CellSet cells = layers[CELLS];
    const unsigned first = (unsigned)__builtin_ctzll(cells);
    const unsigned last = MAX_CELLS - 1 - (unsigned)__builtin_clzll(cells);
    if (as_number(half_turn(layers >> first, last + 1 - first)) != as_number(layers >> first))
        return false;
    /* The indices of a cell and of its image add up to `sum`. */
    const unsigned sum = first + last;
    if ((sum % 2 ? cells & s.right : cells) >> sum / 2 & 1) return false;
    return sum < width || (sum - width) % 2 || !(cells >> (sum - width) / 2 & 1);
}

/* Estimates the work on a board of `size` vertices that is cut in two by removing the `crossing`
 * edges that leave `side`, including the work of removing them. For a useless cut that is about
 * `size` squared. */
SPECIALISED uint64_t work_after_cut(Layers layers, uint64_t size, CellSet side, CellSet crossing) {
    const uint64_t near = count_cells(layers[CELLS] & side) + count_cells(layers[STEMS] & side);
    return near * near + (size - near) * (size - near) + 3 * size * count_cells(crossing);
}

/* A board is easier the sooner play can cut it into even parts, along a row or a column, and if a
 * player wins by mirroring the other. */
SPECIALISED uint32_t difficulty_of(Component board) {
    const Layers layers = {cells_of(board), stems_of(board)};
    const Grid grid = grid_of(width_of(board));
    const Sides s = sides_of(&grid, layers[CELLS]);
    const uint64_t size = vertices_of(board);
    uint64_t least = size * size * 2;
    CellSet side = 0;
    for (CellSet column = ~grid.not_first_column;
         column & grid.not_last_column & first_row(grid.width); column <<= 1) {
        side |= column;
        least =
            min_u64(least, work_after_cut(layers, size, side, layers[CELLS] & s.right & column));
    }
    side = 0;
    for (CellSet row = first_row(grid.width); row & layers[CELLS] & s.below; row <<= grid.width) {
        side |= row;
        least = min_u64(least, work_after_cut(layers, size, side, layers[CELLS] & s.below & row));
    }
    const float effective_size = (float)(least + size * size) / (float)(2 * size);
    const float weight =
        can_be_mirrored(layers, s, grid.width) ? SPARSE_WEIGHT / 4.0F : SPARSE_WEIGHT;
    return (uint32_t)(effective_size * effective_size * weight);
}

WITH_AVX2 static uint32_t difficulty_with_avx2(Component board) {
    return difficulty_of(board);
}

uint32_t board_difficulty(Component board) {
    return machine_has_avx2() ? difficulty_with_avx2(board) : difficulty_of(board);
}
