#include "engines/walk/expansion.h"

#include "base/tuning.h"
#include "engines/bound.h"
#include "game/moves.h"

#include <stdlib.h>
#include <string.h>

static ChildStatus status_of(Expander *expander, const uint64_t *cell, Value *value) {
    const Mark mark = marks_get(&expander->marks, cell);
    expander->steps += WALK_LOOK_STEPS;
    *value = mark_value(mark);
    if (mark <= MARK_OPEN) return mark == MARK_OPEN ? CHILD_ON_PATH : CHILD_UNSOLVED;
    return expander->outcomes && mark == MARK_ZERO ? CHILD_LOST : CHILD_SOLVED;
}

/* Joins the solved places from `low` up to `end` to the line's interval. If the two do not touch,
 * the line keeps its old interval only if that overlaps the child's segment, and so is still of
 * use. */
static void remember(SolvedInterval *solved, const PendingChild *child, uint64_t low,
                     uint64_t end) {
    if (low >= end) return;
    if (low <= solved->end && solved->low <= end && solved->low < solved->end) {
        solved->low = min_u64(solved->low, low);
        solved->end = max_u64(solved->end, end);
    } else if (solved->end <= child->low || solved->low >= child->end) {
        solved->low = low;
        solved->end = end;
    }
}

/* Shrinks the open part of a segment until it is empty, or ends at a position that is not solved.
 */
static ChildStatus next_in_segment(Expander *expander, PendingChild *child, uint64_t *cell) {
    SolvedInterval *solved = &expander->solved.at[child->line];
    if (solved->lost > child->low && solved->lost <= child->end) return CHILD_LOST;
    ChildStatus status = CHILD_SOLVED;
    while (status == CHILD_SOLVED) {
        if (solved->low <= child->open_low && child->open_low < solved->end)
            child->open_low = min_u64(solved->end, child->open_end);
        if (solved->low < child->open_end && child->open_end <= solved->end)
            child->open_end = max_u64(solved->low, child->open_low);
        if (child->open_low == child->open_end) break;
        const uint64_t place = child->from_low ? child->open_low : child->open_end - 1;
        line_cell(&expander->lines.lines, child->line, place, cell);
        status = status_of(expander, cell, &(Value){0});
        if (status == CHILD_LOST) solved->lost = place + 1;
        if (status == CHILD_SOLVED) child->from_low ? child->open_low++ : child->open_end--;
    }
    if (status == CHILD_SOLVED) {
        remember(solved, child, child->low, child->end);
    } else {
        remember(solved, child, child->low, child->open_low);
        remember(solved, child, child->open_end, child->end);
    }
    return status;
}

ChildStatus expander_next_child(Expander *expander, PendingChild *child, uint64_t *cell) {
    if (child->is_segment) return next_in_segment(expander, child, cell);
    memcpy(cell, expander->cells.at + child->low, expander->marks.coordinates * sizeof *cell);
    return status_of(expander, cell, &(Value){0});
}

static uint64_t size_of(const uint64_t *cell, size_t coordinates) {
    uint64_t size = 0;
    for (size_t i = 0; i < coordinates; i++) size = min_u64(size + cell[i], MAX_HEAP);
    return size;
}

/* note_status and note_foreign_option return whether the remaining options are still wanted. */
static bool note_status(Expander *expander, ChildStatus status) {
    if (status > expander->status) expander->status = status;
    return status < CHILD_LOST;
}

static bool note_foreign_option(Expander *expander) {
    expander->has_foreign_option = expander->mex.has_option = true;
    return expander->outcomes;
}

static bool is_in_reach(const Expander *expander, Component part) {
    if (part.length != expander->marks.coordinates) return false;
    for (size_t i = 0; i < part.length; i++)
        if (part.words[i] > expander->highest || part.words[i] < expander->game->traits.smallest)
            return false;
    return true;
}

static bool take_option(Sink *sink, const Component *parts, size_t count) {
    Expander *expander = (Expander *)sink;
    const Scoring scoring = expander->mex.scoring;
    if (count > 1 && (expander->outcomes || !game_values_add(expander->game)))
        return note_foreign_option(expander);
    Value sum = count ? 0 : value_of_finished(scoring);
    if (!count && expander->outcomes && value_loses(scoring, sum))
        return note_status(expander, CHILD_LOST);
    for (size_t i = 0; i < count; i++) {
        if (!is_in_reach(expander, parts[i])) return note_foreign_option(expander);
        Value value = 0;
        const ChildStatus status = status_of(expander, parts[i].words, &value);
        if (!note_status(expander, status)) return false;
        if (status == CHILD_SOLVED) {
            sum = value_add(sum, value);
            continue;
        }
        VEC_PUSH(&expander->pending,
                 (PendingChild){.size = size_of(parts[i].words, parts[i].length),
                                .low = expander->cells.count});
        words_append(&expander->cells, parts[i].words, parts[i].length);
    }
    mex_add(&expander->mex, sum);
    return true;
}

/* A segment of several parts is taken option by option, since lines serve only single parts. */
static bool take_sums(Expander *expander, Segment segment) {
    const size_t coordinates = expander->marks.coordinates;
    const size_t width = segment.parts * coordinates;
    if (expander->outcomes || segment.length > MAX_OPTIONS) return note_foreign_option(expander);
    uint64_t *words = NEW_ARRAY(uint64_t, width);
    bool wanted = true;
    for (uint64_t index = 0; wanted && index < segment.length; index++) {
        for (size_t i = 0; i < width; i++)
            words[i] = (uint64_t)segment.first[i] + index * (uint64_t)segment.step[i];
        wanted = sink_take_each(&expander->sink, (Block){words, 1, segment.parts, coordinates});
    }
    memory_free(words);
    return wanted;
}

static bool take_segment(Sink *sink, Segment segment) {
    Expander *expander = (Expander *)sink;
    const size_t coordinates = expander->marks.coordinates;
    if (segment.parts > 1) return take_sums(expander, segment);
    Signed128 growth = 0;
    for (size_t i = 0; i < coordinates; i++) {
        if (segment_largest(segment, i) > expander->highest) return note_foreign_option(expander);
        growth += segment.step[i];
    }
    /* A value needs every position of the segment, and these would not fit. */
    if (!expander->outcomes && segment.length > min_u64(memory_limit() / 8, UINT32_MAX / 4))
        return note_foreign_option(expander);
    const LinePiece piece = line_mex_add(&expander->lines, segment);
    if (piece.line == expander->solved.count) VEC_PUSH(&expander->solved, (SolvedInterval){0});
    PendingChild child = {.is_segment = true,
                          .from_low = (growth < 0) == piece.descends,
                          .line = piece.line,
                          .low = piece.low,
                          .end = piece.end,
                          .open_low = piece.low,
                          .open_end = piece.end};
    uint64_t cell[MAX_COORDINATES];
    const ChildStatus status = next_in_segment(expander, &child, cell);
    if (status == CHILD_UNSOLVED) {
        child.size = size_of(cell, coordinates);
        VEC_PUSH(&expander->pending, child);
    }
    expander->mex.has_option = true;
    expander->steps += WALK_SEGMENT_STEPS;
    return note_status(expander, status);
}

static Value read_cell(void *expander, const uint64_t *cell) {
    return mark_value(marks_get(&((const Expander *)expander)->marks, cell));
}

void expander_start(Expander *expander, Game *game, bool outcomes, uint64_t highest_rise,
                    const uint64_t *corner) {
    const size_t coordinates = game->traits.coordinates;
    *expander =
        (Expander){.sink = {.take = take_option, .take_segment = take_segment, .adds_values = true},
                   .game = game,
                   .outcomes = outcomes,
                   .highest_rise = highest_rise,
                   .marks = marks_start(coordinates, corner),
                   .lines = {.coordinates = coordinates, .read = read_cell, .context = expander}};
}

void expander_free(Expander *expander) {
    marks_free(&expander->marks);
    line_mex_clear(&expander->lines);
    mex_free(&expander->mex);
    VEC_FREE(&expander->solved);
    VEC_FREE(&expander->pending);
    VEC_FREE(&expander->cells);
}

/* The value of the position, once every option is solved and none is lost. */
static Value value_of_options(Expander *expander) {
    Mex *mex = &expander->mex;
    if (expander->outcomes) {
        const bool finished_wins = !value_loses(mex->scoring, value_of_finished(mex->scoring));
        return !mex->has_option && finished_wins ? 1 : 0;
    }
    if (!expander->lines.pieces.count) return mex_value(mex);
    expander->steps += WALK_LOOK_STEPS * line_mex_read(&expander->lines);
    if (line_mex_has_finished(&expander->lines)) mex_add(mex, VALUE_FINISHED);
    if (mex->marker) return mex->marker;
    Value value = line_mex_next(&expander->lines, 0);
    while (mex_has(mex, value)) value = line_mex_next(&expander->lines, value + 1);
    return value;
}

/* Ties are broken in full, so that the order does not depend on the C library's qsort. */
static int larger_first(const void *left, const void *right) {
    const PendingChild *a = left;
    const PendingChild *b = right;
    const uint64_t keys[][2] = {
        {a->size, b->size}, {a->is_segment, b->is_segment}, {a->line, b->line}, {a->low, b->low}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1]) return keys[i][0] < keys[i][1] ? 1 : -1;
    return 0;
}

bool expander_expand(Expander *expander, const uint64_t *cell, Value *value, Error *error) {
    const Component from = {cell, expander->marks.coordinates};
    const size_t first_pending = expander->pending.count;
    expander->highest =
        min_u64(MAX_HEAP, max_u64(expander->highest_rise, component_largest(expander->game, from)));
    expander->status = CHILD_SOLVED;
    expander->has_foreign_option = false;
    expander->steps += WALK_CELL_STEPS;
    mex_start(&expander->mex, game_scoring(expander->game));
    line_mex_start(&expander->lines);
    bool terminal = false;
    const bool fed = game_is_terminal(expander->game, from, &terminal, error) &&
                     (terminal || game_feed_segments(expander->game, from, &expander->sink, error));
    const ChildStatus status = expander->status;
    const bool may_be_won = expander->outcomes && status != CHILD_SOLVED;
    if (!fed || status == CHILD_ON_PATH || (expander->has_foreign_option && !may_be_won))
        return FAIL(error, ERROR_DECLINED, "the moves do not suit a walk");
    *value = status == CHILD_UNSOLVED ? VALUE_NONE
             : status == CHILD_LOST   ? 1
                                      : value_of_options(expander);
    if (status == CHILD_UNSOLVED)
        qsort(expander->pending.at + first_pending, expander->pending.count - first_pending,
              sizeof(PendingChild), larger_first);
    return true;
}
