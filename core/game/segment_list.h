/* The options of a heap or tuple in their order, with those on a line as one segment. */
#pragma once

#include "game/game.h"

typedef struct {
    size_t options_before; /* how many options in `others` come before the segment */
    size_t numbers;        /* the index in `numbers` of its first result, which its step follows */
    uint64_t length;
} ListedSegment;

/* A zeroed SegmentList is empty. */
typedef struct {
    ListSink sink; /* comes first, so that its receivers find the rest */
    size_t coordinates;
    Positions others; /* the options that lie on no segment of one part */
    VEC(ListedSegment) segments;
    Words numbers;
} SegmentList;

/* Fills an empty list with the options of `from`. Returns false if they are too many or a formula
 * faults. The caller should then use game_options, which reports any error. */
bool segment_list_fill(SegmentList *list, Game *game, Component from);

Segment segment_list_at(const SegmentList *list, size_t index);
void segment_list_free(SegmentList *list);
