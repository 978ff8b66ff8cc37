#include "engines/walk/line_wins.h"

#include "game/segment_list.h"

/* The search of one segment. */
typedef struct {
    WinFinder *finder;
    Segment segment; /* of one part */
    size_t coordinates;
    bool all; /* every win is wanted; otherwise only the first is */
    /* The first win is the one at the highest place, whichever way the segment runs. */
    bool largest;
} LineSearch;

/* Converts between a place and its number on a side, in either direction. */
static uint64_t on_side(size_t side, uint64_t place) {
    return side ? MAX_HEAP - place : place;
}

static Position position_at(const LineWins *known, InternId line, uint64_t place,
                            size_t coordinates, uint64_t *words) {
    words[0] = coordinates;
    line_cell(&known->lines, line, place, words + 1);
    return (Position){words, coordinates + 1};
}

/* Judges the positions of one side up to `last`. */
static bool extend(LineWins *known, const LineSearch *search, InternId line, size_t side,
                   uint64_t last, Error *error) {
    JudgedLine *judged = &known->judged.at[line];
    uint64_t words[1 + MAX_COORDINATES];
    for (uint64_t *end = &judged->ends[side]; *end <= last; ++*end) {
        bool wins = false;
        if (!win_finder_judge(
                search->finder,
                position_at(known, line, on_side(side, *end), search->coordinates, words), &wins,
                error))
            return false;
        if (wins) VEC_PUSH(&judged->wins[side], *end);
    }
    return true;
}

/* The first win that is known from `from` on, as `side` counts; UINT64_MAX if there is none. */
static uint64_t next_known_win(const JudgedLine *judged, size_t side, uint64_t from) {
    const Words *before = &judged->wins[!side];
    const size_t inward = words_below(before, MAX_HEAP - from + 1);
    if (inward) return MAX_HEAP - before->at[inward - 1];
    const size_t outward = words_below(&judged->wins[side], from);
    return outward < judged->wins[side].count ? judged->wins[side].at[outward] : UINT64_MAX;
}

/* Appends the options on the segment that win. */
static bool find_in_segment(LineWins *known, const LineSearch *search, Positions *wins,
                            Error *error) {
    /* Which moves win depends on the value of the other parts, so that value is part of the line's
     * key. */
    const WinFinder *finder = search->finder;
    const uint64_t rest = finder->judge == JUDGE_BY_VALUE ? finder->rest : VALUE_NONE;
    const LinePiece piece =
        line_piece_of(&known->lines, search->segment, search->coordinates, rest, 0);
    if (piece.line == known->judged.count) VEC_PUSH(&known->judged, (JudgedLine){0});
    JudgedLine *judged = &known->judged.at[piece.line];
    const size_t side = search->largest || piece.descends;
    uint64_t from = on_side(side, side ? piece.end - 1 : piece.low);
    const uint64_t last = from + (piece.end - piece.low - 1);
    /* Positions off the segment may not be judged, so an interval that does not touch it is
     * dropped. */
    if (judged->ends[side] < from || judged->ends[!side] < MAX_HEAP - last ||
        (!judged->ends[0] && !judged->ends[1])) {
        judged->wins[0].count = judged->wins[1].count = 0;
        judged->ends[side] = from;
        judged->ends[!side] = MAX_HEAP - from + 1;
    }
    if (!extend(known, search, piece.line, !side, MAX_HEAP - from, error)) return false;
    uint64_t words[1 + MAX_COORDINATES];
    while (from <= last) {
        if (!extend(known, search, piece.line, side, from, error)) return false;
        const uint64_t win = next_known_win(judged, side, from);
        from = win == UINT64_MAX ? judged->ends[side] : win + 1;
        if (win > last) continue;
        positions_add(
            wins, position_at(known, piece.line, on_side(side, win), search->coordinates, words));
        if (!search->all) break;
    }
    return true;
}

bool lines_suit_wins(const WinFinder *finder) {
    const EngineHost *host = finder->host;
    return game_has_segments(host->game) && !host->options.has_bound &&
           game_is_numbers(host->game, finder->from) &&
           (finder->judge == JUDGE_BY_VALUE ||
            (finder->judge == JUDGE_BY_OUTCOME && position_is_single(finder->position)));
}

/* Goes through the options in their order, but of each segment only through those that win. Where
 * the best move is chosen by its take, all these options are gathered before any is tried. */
static bool find_in_list(LineWins *known, WinFinder *finder, const SegmentList *list,
                         Error *error) {
    LineSearch search = {.finder = finder,
                         .coordinates = list->coordinates,
                         .largest = win_finder_ranks_by_take(finder)};
    Positions options = {0};
    bool going = true;
    for (size_t i = 0, other = 0; going && i <= list->segments.count; i++) {
        const bool is_past = i == list->segments.count;
        while (other <
               (is_past ? positions_count(&list->others) : list->segments.at[i].options_before))
            positions_add(&options, positions_at(&list->others, other++));
        if (is_past || !search.largest) going = win_finder_try_all(finder, &options, error);
        if (is_past || !going || wins_are_found(&finder->search)) break;
        search.segment = segment_list_at(list, i);
        /* On a segment that can add to the heap, the largest win need not be the best. */
        search.all = finder->search.all ||
                     (search.largest && segment_largest(search.segment, 0) > finder->from.words[0]);
        going = find_in_segment(known, &search, &options, error);
    }
    positions_free(&options);
    return going;
}

bool find_wins_along_lines(LineWins *known, WinFinder *finder, Error *error) {
    SegmentList list = {0};
    win_finder_start_over(finder);
    const bool found = segment_list_fill(&list, finder->host->game, finder->from)
                           ? find_in_list(known, finder, &list, error)
                           : FAIL(error, ERROR_DECLINED, "the segments cannot be listed");
    segment_list_free(&list);
    return found;
}

void line_wins_free(LineWins *known) {
    VEC_EACH (judged, &known->judged) {
        VEC_FREE(&judged->wins[0]);
        VEC_FREE(&judged->wins[1]);
    }
    VEC_FREE(&known->judged);
    intern_free(&known->lines);
}
