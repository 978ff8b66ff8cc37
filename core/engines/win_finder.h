/* The state of a search for winning moves in one part of a position that the player to move wins.
 *
 * The work has two halves. The planner decides how to judge whether one option wins, which depends
 * on the convention and on the other parts. An engine that takes ASK_WINS then proposes options, as
 * few as it can, and this file judges each of them and keeps those that win. */
#pragma once

#include "engines/engine.h"
#include "game/move_list.h"
#include "shapes/moves.h"

/* How to tell whether a move wins. */
typedef enum {
    JUDGE_BY_OUTCOME, /* solve the whole position that the move leaves */
    JUDGE_BY_VALUE,   /* add the option's value to the value of the other parts */
    JUDGE_BY_ALGEBRA, /* do the same with the values of the misère algebra */
    JUDGE_BY_SPEED,   /* play may be endless, so the best move is the one that wins soonest */
} Judge;

struct WinFinder {
    WinSearch search; /* comes first, so that the callbacks of a shape find the rest */
    EngineHost *host;
    Position position;
    Bound bound;
    Judge judge;
    MisereMethod method; /* for JUDGE_BY_ALGEBRA */
    uint64_t quickest;   /* for JUDGE_BY_SPEED: the number of moves within which the win comes */
    Moves *found;
    bool met_unknown; /* some move leads to a position whose outcome is unknown */

    /* The members from here to `tries_left` are about the part that is being searched. */
    size_t part;
    Component from;
    size_t found_before; /* how many moves the earlier parts gave */
    /* The value of the other parts, which a winning option must have too. Under JUDGE_BY_ALGEBRA it
     * is the Grundy value that such an option has, where tameness determines one. */
    Value rest;
    Value rest_in_algebra;
    HeapTable *heaps;    /* if not NULL, options are judged by reading this table */
    uint64_t tries_left; /* the search fails once it has proposed so many more options */

    uint64_t meter;
    Words scratch;
};

/* Whether the moves from this part may be too many to go through, so that another engine deserves a
 * turn beside the one that lists them. */
bool win_finder_part_is_large(const WinFinder *finder);

/* The estimate of an engine that goes through the options. */
Estimate win_finder_estimate(const WinFinder *finder, bool replaces_reference);

/* Whether the best move is chosen by its take, which is so for heaps. In other parts the best move
 * is the first that wins, in the plugin's order. */
bool win_finder_ranks_by_take(const WinFinder *finder);

/* Forgets the moves that an earlier turn has found in this part. */
void win_finder_start_over(WinFinder *finder);

/* Sets `*wins` to whether the move to an option wins, and records nothing. */
bool win_finder_judge(WinFinder *finder, Position option, bool *wins, Error *error);

/* Judges an option, and records the move if it wins. This fits WinSearch.try_option. */
bool win_finder_try(WinSearch *search, Position option, Error *error);

/* Tries the options in the order of preference until enough wins are found, and empties the list.
 */
bool win_finder_try_all(WinFinder *finder, Positions *options, Error *error);
