#include "game/line_mex.h"

#include "base/budget.h"

void line_mex_start(LineMex *mex) {
    mex->round++;
    mex->pieces_before = mex->pieces.count;
    mex->pieces.count = 0;
}

/* Two segments of one position may lie on the same line. They need a window each, so the second
 * gets another tag. */
LinePiece line_mex_add(LineMex *mex, Segment segment) {
    const size_t index = mex->pieces.count;
    const InternId guess = index < mex->pieces_before ? mex->pieces.at[index].line : 0;
    for (uint64_t twin = 0;; twin++) {
        const LinePiece piece = line_piece_of(&mex->lines, segment, mex->coordinates, twin, guess);
        if (piece.line == mex->windows.count) VEC_PUSH(&mex->windows, (LineWindow){0});
        LineWindow *window = &mex->windows.at[piece.line];
        if (window->round == mex->round) continue;
        window->round = mex->round;
        VEC_PUSH(&mex->pieces, piece);
        return piece;
    }
}

static void make_room(LineWindow *window, Value value) {
    if (value / 64 >= window->bits.count) {
        words_pad(&window->bits, value / 64 + 1);
        words_pad(&window->full, value / 64 / 64 + 1);
    }
    while (window->counted && window->counts.count <= value) VEC_PUSH(&window->counts, 0);
}

static void add_value(LineWindow *window, Value value) {
    window->finished += value == VALUE_FINISHED;
    if (!value_is_number(value)) return;
    make_room(window, value);
    if (window->counted) window->counts.at[value]++;
    if ((window->bits.at[value / 64] |= UINT64_C(1) << value % 64) == UINT64_MAX)
        window->full.at[value / 64 / 64] |= UINT64_C(1) << value / 64 % 64;
}

static void drop_value(LineWindow *window, Value value) {
    window->finished -= value == VALUE_FINISHED;
    if (!value_is_number(value) || --window->counts.at[value]) return;
    window->bits.at[value / 64] &= ~(UINT64_C(1) << value % 64);
    window->full.at[value / 64 / 64] &= ~(UINT64_C(1) << value / 64 % 64);
}

/* Adds or drops the values of the places from `low` up to `end`, and returns how many there are. */
static uint64_t change(LineMex *mex, InternId line, uint64_t low, uint64_t end,
                       void (*apply_to)(LineWindow *window, Value value)) {
    uint64_t cell[MAX_COORDINATES];
    for (uint64_t place = low; place < end; place++) {
        line_cell(&mex->lines, line, place, cell);
        apply_to(&mex->windows.at[line], mex->read(mex->context, cell));
    }
    return minus_or_zero(end, low);
}

/* Empties a window that would have to shrink but has no counts. Counts take far more room than
 * bits, so a window gets them only once reading again has cost as much. */
static void start_again(LineWindow *window, LinePiece piece) {
    window->read_again += piece.end - piece.low;
    window->counted = window->read_again > 64 * window->bits.count;
    window->bits.count = window->full.count = 0;
    window->finished = window->low = window->end = 0;
}

static uint64_t move_window(LineMex *mex, LinePiece piece) {
    LineWindow *window = &mex->windows.at[piece.line];
    if (!window->counted && window->low < window->end &&
        (window->low < piece.low || window->end > piece.end))
        start_again(window, piece);
    const uint64_t low = window->low;
    const uint64_t end = window->end;
    window->low = piece.low;
    window->end = piece.end;
    return change(mex, piece.line, piece.low, min_u64(piece.end, low), add_value) +
           change(mex, piece.line, max_u64(piece.low, end), piece.end, add_value) +
           change(mex, piece.line, low, min_u64(end, piece.low), drop_value) +
           change(mex, piece.line, max_u64(low, piece.end), end, drop_value);
}

uint64_t line_mex_read(LineMex *mex) {
    uint64_t reads = 0;
    VEC_EACH (piece, &mex->pieces) reads += move_window(mex, *piece);
    return reads;
}

bool line_mex_has_finished(const LineMex *mex) {
    VEC_EACH (piece, &mex->pieces)
        if (mex->windows.at[piece->line].finished) return true;
    return false;
}

/* Returns the index of the first word, from the full word `word` on, that is not full. */
static uint64_t past_full_words(const Words *full, uint64_t word) {
    uint64_t index = word / 64;
    uint64_t open = ~full->at[index] >> word % 64 << word % 64;
    while (!open && ++index < full->count) open = ~full->at[index];
    return 64 * index + (open ? (uint64_t)__builtin_ctzll(open) : 0);
}

Value line_mex_next(const LineMex *mex, Value value) {
    uint64_t taken = (UINT64_C(1) << value % 64) - 1;
    for (uint64_t word = value / 64;; taken = 0) {
        uint64_t next = word + 1;
        VEC_EACH (piece, &mex->pieces) {
            const LineWindow *window = &mex->windows.at[piece->line];
            if (word >= window->bits.count) continue;
            taken |= window->bits.at[word];
            if (window->bits.at[word] == UINT64_MAX)
                next = max_u64(next, past_full_words(&window->full, word));
        }
        if (taken != UINT64_MAX) return 64 * word + (Value)__builtin_ctzll(~taken);
        steps_add(2 * mex->pieces.count + (next - word) / 64);
        word = next;
    }
}

void line_mex_clear(LineMex *mex) {
    VEC_EACH (window, &mex->windows) {
        VEC_FREE(&window->bits);
        VEC_FREE(&window->full);
        VEC_FREE(&window->counts);
    }
    VEC_FREE(&mex->windows);
    VEC_FREE(&mex->pieces);
    intern_free(&mex->lines);
}
