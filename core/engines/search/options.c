#include "engines/search/options.h"

#include "game/moves.h"

#include <stdlib.h>

enum {
    WORD_WORK = 32,
    /* An option's slots arrive from memory while the plugin makes this many more. */
    LOOK_UP_LAG = 4,
    MOST_SORTED_BY_INSERTION = 64
};

typedef struct {
    Sink sink;
    Worker *worker;
    bool leaves_nothing;
    /* Most questions are answered by an option that is known already. Unless `wanted` is 0, options
     * are looked up as they come, and listing stops once `seen` has that bit. */
    uint64_t wanted, seen;
    size_t results;
} OptionSink;

static inline void reserve(Worker *worker, size_t options, size_t pieces, size_t words) {
    VEC_RESERVE(&worker->options, worker->options.count + options);
    VEC_RESERVE(&worker->pieces, worker->pieces.count + pieces);
    VEC_RESERVE(&worker->words, worker->words.count + words);
}

/* Stacks a key for which there is room. Its slot is fetched while the plugin goes on. */
static inline Piece stack_key(Worker *worker, Component key) {
    const Piece piece = {worker->words.count, (uint32_t)key.length, 0, memo_hash(key), 0};
    for (size_t i = 0; i < key.length; i++) worker->words.at[piece.start + i] = key.words[i];
    worker->words.count = piece.start + key.length;
    memo_prefetch(&worker->team->memo, key, piece.hash);
    return piece;
}

static inline void look_up(const Worker *worker, Piece *piece) {
    if (is_exact(piece->known)) return;
    const Knowledge known = memo_find(&worker->team->memo, piece_key(worker, piece), piece->hash);
    piece->known = knowledge_join(piece->known, known);
}

/* The bit of the option's value, if that is known and small. */
static uint64_t value_bit(const Worker *worker, const OpenOption *option) {
    Value value = 0;
    for (size_t i = 0; i < option->count; i++) {
        Piece *piece = &worker->pieces.at[option->first + i];
        look_up(worker, piece);
        if (!is_exact(piece->known)) return 0;
        value = value_add(value, known_value(piece->known));
    }
    return option->count && value < PROBE_VALUE ? UINT64_C(1) << value : 0;
}

static bool take_option(Sink *self, const Component *parts, size_t count) {
    OptionSink *sink = (OptionSink *)self;
    Worker *worker = sink->worker;
    size_t words = 0;
    for (size_t i = 0; i < count; i++) words += parts[i].length;
    reserve(worker, 1, count, words);
    worker->options.at[worker->options.count++] = (OpenOption){worker->pieces.count, count, 0, 0};
    for (size_t i = 0; i < count; i++)
        worker->pieces.at[worker->pieces.count++] = stack_key(worker, parts[i]);
    sink->leaves_nothing |= count == 0;
    if (!worker_tick(worker, words * WORD_WORK)) return sink_fail(self);
    if (sink->wanted && ++sink->results > LOOK_UP_LAG)
        sink->seen |= value_bit(worker, &VEC_LAST(&worker->options) - LOOK_UP_LAG);
    return !(sink->seen & sink->wanted);
}

/* Options of one word each. Most are in the direct table, if there is one, and need no stacking.
 * The first loop has no branch on a cell, so that its loads overlap. */
static void take_words(Worker *worker, const uint64_t *words, size_t count) {
    const DirectTable table = worker->team->memo.direct;
    VEC_RESERVE(&worker->found, worker->found.count + count);
    uint16_t *cells = worker->found.at + worker->found.count;
    for (size_t i = 0; i < count; i++)
        cells[i] = words[i] < table.end ? (uint16_t)direct_cell(&table, words[i]) : 0;
    worker->found.count += count;
    for (size_t i = 0; i < count; i++) {
        if (cells[i]) continue;
        worker->options.at[worker->options.count++] = (OpenOption){worker->pieces.count, 1, 0, 0};
        worker->pieces.at[worker->pieces.count++] = stack_key(worker, (Component){words + i, 1});
    }
}

static void stack_block(Worker *worker, Block block) {
    const size_t count = block.results * block.count;
    OpenOption *options = worker->options.at + worker->options.count;
    Piece *pieces = worker->pieces.at + worker->pieces.count;
    for (size_t i = 0; i < block.results; i++)
        options[i] = (OpenOption){worker->pieces.count + i * block.count, block.count, 0, 0};
    for (size_t i = 0; i < count; i++)
        pieces[i] = stack_key(worker, (Component){block.words + i * block.length, block.length});
    worker->options.count += block.results;
    worker->pieces.count += count;
}

static bool take_options(Sink *self, Block block) {
    OptionSink *sink = (OptionSink *)self;
    Worker *worker = sink->worker;
    const size_t count = block.results * block.count;
    reserve(worker, block.results, count, count * block.length);
    const bool is_direct = worker->team->memo.direct.end && block.count == 1 && block.length == 1;
    is_direct ? take_words(worker, block.words, count) : stack_block(worker, block);
    sink->leaves_nothing |= block.count == 0;
    return worker_tick(worker, count * block.length * WORD_WORK) || sink_fail(self);
}

static bool gives_canonical_options(const Game *game) {
    return !game->plugin.canonical || game->traits.canonical_search_options;
}

static bool make_canonical(Worker *worker, const Frame *frame) {
    if (gives_canonical_options(worker->game)) return true;
    for (size_t i = frame->marks.pieces; i < worker->pieces.count; i++) {
        const Component key = piece_key(worker, &worker->pieces.at[i]);
        if (!game_canonical(worker->game, key, &worker->form, &worker->error)) return false;
        reserve(worker, 0, 0, worker->form.count);
        worker->pieces.at[i] = stack_key(worker, (Component){worker->form.at, worker->form.count});
        if (!worker_tick(worker, worker->form.count * WORD_WORK)) return false;
    }
    return true;
}

/* Whether some move finishes a component. */
static bool can_finish(Worker *worker, const Frame *frame, bool *finishes) {
    for (size_t i = frame->marks.pieces; !*finishes && i < worker->pieces.count; i++) {
        Piece *piece = &worker->pieces.at[i];
        look_up(worker, piece);
        if (piece->known) {
            *finishes = piece->known == knowing(VALUE_FINISHED);
        } else if (!game_is_finished(worker->game, piece_key(worker, piece), finishes,
                                     &worker->error) ||
                   !worker_tick(worker, piece->length * WORD_WORK)) {
            return false;
        }
    }
    return true;
}

static int compare_pieces(const void *left, const void *right, void *worker) {
    const Piece *a = left;
    const Piece *b = right;
    if (a->difficulty != b->difficulty) return a->difficulty < b->difficulty ? -1 : 1;
    return component_compare(piece_key(worker, left), piece_key(worker, right));
}

/* Equal pieces come together, and the hardest comes last, or else the one with the largest words.
 */
static void sort_pieces(Worker *worker, const OpenOption *option) {
    Piece *pieces = worker->pieces.at + option->first;
    if (option->count > 2) {
        qsort_r(pieces, option->count, sizeof *pieces, compare_pieces, worker);
    } else if (compare_pieces(pieces, pieces + 1, worker) > 0) {
        const Piece first = pieces[0];
        pieces[0] = pieces[1];
        pieces[1] = first;
    }
}

void option_simplify(Worker *worker, const Frame *frame, OpenOption *option) {
    Piece *pieces = worker->pieces.at + option->first;
    size_t kept = 0;
    for (size_t i = 0; i < option->count; i++) {
        if (is_exact(pieces[i].known)) {
            option->rest = value_add(option->rest, known_value(pieces[i].known));
        } else if (kept && (worker->scoring == SCORE_PLAIN || pieces[kept - 1].known) &&
                   compare_pieces(&pieces[kept - 1], &pieces[i], worker) == 0) {
            kept--; /* only numbers cancel */
        } else {
            pieces[kept++] = pieces[i];
        }
    }
    option->count = value_is_number(option->rest) ? kept : 0;
    if (!option->count) rule_out(worker, frame, option->rest);
}

static void settle(Worker *worker, const Frame *frame, bool sort) {
    OpenOption *kept = worker->options.at + frame->marks.options;
    const OpenOption *end = worker->options.at + worker->options.count;
    uint64_t small_values = 0; /* in memory, each would wait for the one before */
    for (OpenOption *option = kept; option < end; option++) {
        Piece *pieces = worker->pieces.at + option->first;
        for (size_t i = 0; i < option->count; i++) look_up(worker, &pieces[i]);
        if (option->count == 1 && !is_exact(pieces->known)) {
            *kept++ = *option;
        } else if (option->count == 1) {
            const Value value = value_add(option->rest, known_value(pieces->known));
            if (value < 64) small_values |= UINT64_C(1) << value;
            if (value >= 64) rule_out(worker, frame, value);
        } else if (option->count) {
            if (sort) sort_pieces(worker, option);
            option_simplify(worker, frame, option);
            if (option->count) *kept++ = *option;
        }
    }
    worker->ruled_out.at[frame->marks.ruled_out] |= small_values;
    worker->options.count = (size_t)(kept - worker->options.at);
}

static void rule_out_found(Worker *worker, const Frame *frame) {
    uint64_t *words = worker->ruled_out.at + frame->marks.ruled_out;
    const size_t end = 64 * (worker->ruled_out.count - frame->marks.ruled_out);
    uint64_t first_word = 0; /* in memory, each would wait for the one before */
    VEC_EACH (cell, &worker->found) {
        const size_t value = (size_t)*cell - 1;
        first_word |= (uint64_t)(value < 64) << value % 64;
        if (value - 64 < end - 64) bits_set(words, value);
    }
    words[0] |= first_word;
}

static int compare_options(const void *left, const void *right) {
    const OpenOption *a = left;
    const OpenOption *b = right;
    if (a->difficulty != b->difficulty) return a->difficulty < b->difficulty ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

static void sort_options(OpenOption *options, size_t count) {
    if (count > MOST_SORTED_BY_INSERTION) {
        qsort(options, count, sizeof *options, compare_options);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const OpenOption option = options[i];
        size_t at = i;
        for (; at && options[at - 1].difficulty > option.difficulty; at--)
            options[at] = options[at - 1];
        options[at] = option;
    }
}

/* Puts the easiest options first, and the hardest piece of each last. A piece that has been
 * searched before counts for less, since the memo holds much of its tree. */
static void order_by_difficulty(Worker *worker, const Frame *frame) {
    const Game *game = worker->game;
    OpenOption *options = worker->options.at + frame->marks.options;
    const size_t count = worker->options.count - frame->marks.options;
    for (OpenOption *option = options; option < options + count; option++) {
        Piece *pieces = worker->pieces.at + option->first;
        for (Piece *piece = pieces; piece < pieces + option->count; piece++) {
            piece->difficulty = game->plugin.difficulty(game->instance, piece_key(worker, piece));
            option->difficulty += (uint64_t)piece->difficulty * (piece->known ? 3 : 4);
        }
        if (option->count > 1) sort_pieces(worker, option);
    }
    sort_options(options, count);
}

/* Where all options are needed, workers that keep one order would all solve the same ones. */
static void reverse_options(Worker *worker, const Frame *frame) {
    OpenOption *options = worker->options.at;
    for (size_t low = frame->marks.options, end = worker->options.count; low + 1 < end;
         low++, end--) {
        const OpenOption option = options[low];
        options[low] = options[end - 1];
        options[end - 1] = option;
    }
}

void options_refresh(Worker *worker, const Frame *frame) {
    settle(worker, frame, false);
}

bool options_list(Worker *worker, Frame *frame) {
    /* The stack of words may move while the plugin reads the component. */
    const Component key = piece_key(worker, worker_piece(worker));
    worker->form.count = 0;
    words_append(&worker->form, key.words, key.length);
    const Component from = {worker->form.at, worker->form.count};

    worker->found.count = 0;
    bool terminal = false;
    OptionSink sink = {.sink = {.take = take_option, .take_block = take_options}, .worker = worker};
    if (frame->probe < PROBE_VALUE && worker->scoring != SCORE_FINISH_WINS &&
        gives_canonical_options(worker->game))
        sink.wanted = UINT64_C(1) << frame->probe;
    if (!game_is_terminal(worker->game, from, &terminal, &worker->error)) return false;
    if (!terminal && !game_feed_search_options(worker->game, from, &sink.sink, &worker->error))
        return false;
    /* An option that the direct table lacked counts twice, which only adds spare bits. */
    const size_t count = worker->options.count - frame->marks.options + worker->found.count;
    if (!count) {
        worker_piece(worker)->known = knowing(value_of_finished(worker->scoring));
        return true;
    }
    if (sink.seen & sink.wanted) {
        worker_piece(worker)->known |= KNOWN_NUMBER | sink.seen;
        return true;
    }
    if (!make_canonical(worker, frame)) return false;
    if (worker->scoring == SCORE_FINISH_WINS) {
        bool wins_at_once = sink.leaves_nothing;
        if (!can_finish(worker, frame, &wins_at_once)) return false;
        if (wins_at_once) {
            worker_piece(worker)->known = knowing(VALUE_WINS_AT_ONCE);
            return true;
        }
    }
    Piece *piece = worker_piece(worker);
    piece->known |= KNOWN_NUMBER;
    words_pad(&worker->ruled_out, frame->marks.ruled_out + count / 64 + 1);
    worker->ruled_out.at[frame->marks.ruled_out] = piece->known & KNOWLEDGE_LOW;
    if (sink.leaves_nothing && worker->scoring == SCORE_PLAIN) rule_out(worker, frame, 0);
    rule_out_found(worker, frame);
    settle(worker, frame, true);
    if (worker->game->plugin.difficulty) order_by_difficulty(worker, frame);
    if (is_thorough(worker) && worker->number % 2) reverse_options(worker, frame);
    frame->expanded = true;
    return true;
}
