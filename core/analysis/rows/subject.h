/* The position of a row, and what is known of it so far. */
#pragma once

#include "planner/solver.h"

typedef struct {
    Position position;
    const char *label; /* or NULL */
    const char *move;  /* in `moves`: the move that leads here, in words */
    bool has_outcome, has_value;
    bool is_open; /* the default bound has left one of its answers unknown */
    Outcome outcome;
    Value value;
} Subject;

/* These compute what is not known yet. */
bool subject_outcome(Solver *solver, Subject *subject, Error *error);
bool subject_value(Solver *solver, Subject *subject, Error *error);

/* These ask the solver anew on each call. */
bool subject_remoteness(Solver *solver, Subject *subject, uint64_t *moves, Error *error);
bool subject_shortest(Solver *solver, Subject *subject, uint64_t *moves, Error *error);

/* Call this before a row is left out or skipped in a total because it lacks an answer. It fails if
 * the answer may exist past the default bound, since the result would then rest on a guess. */
bool subject_may_lack_answer(Solver *solver, const Subject *subject, Error *error);

/* Puts the row's position in front of the message. Returns false. */
bool subject_blame(Game *game, const Subject *subject, Error *error);

/* The bare number that stands for the row's position, in a game with start positions. */
bool subject_start_number(const Game *game, const Subject *subject, uint64_t *number);

/* The index-th member of a run. `words` has room for its position. */
static inline Subject subject_in_run(const Game *game, ValueRun run, size_t index, bool is_value,
                                     uint64_t *words) {
    const Value value = run.values[index];
    words[0] = run.first.length;
    for (size_t i = 0; i < run.first.length; i++) words[1 + i] = run.first.words[i];
    words[run.first.length] += index;
    return (Subject){.position = {words, 1 + run.first.length},
                     .has_outcome = true,
                     .outcome = value_loses(game_scoring(game), value) ? OUTCOME_P : OUTCOME_N,
                     .has_value = is_value,
                     .value = value};
}

typedef struct {
    RunVisit *run;
    bool runs_of_tuples; /* it wants those too, and will ask little else about them */
    PositionVisit *any;
    PositionVisit *lost; /* if not NULL, only the P-positions are wanted, and this may get them */
    void *context;
} SubjectVisits;

/* Visits the positions of a word in order: as many as a table has in runs, and all others one by
 * one. */
bool subjects_each(Solver *solver, const Question *question, SubjectVisits visits, Error *error);

static inline Subject subject_lost(Position position) {
    return (Subject){.position = position, .has_outcome = true, .outcome = OUTCOME_P};
}

/* The player's name, "Draw" or "Unknown". */
const char *winner_name(const Game *game, Outcome outcome, bool second_moves);
