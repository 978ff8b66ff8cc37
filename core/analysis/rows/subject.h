/* The position of a row, and what is known of it so far. */
#pragma once

#include "planner/solver.h"

/* Each answer is computed when a filter or a column first needs it, and is then kept for the
 * others. */
typedef struct {
    Position position;
    const char *label; /* the text that stands for the position, or NULL to print the position */
    const char *move;  /* in `moves`: the move that leads here, in words */
    bool has_outcome, has_value;
    bool is_open; /* the default bound has left one of its answers unknown */
    Outcome outcome;
    Value value;
} Subject;

/* Each of the next two functions fills in its answer, unless the subject has it already. */
bool subject_outcome(Solver *solver, Subject *subject, Error *error);
bool subject_value(Solver *solver, Subject *subject, Error *error);

/* The remoteness and the shortest play are not kept, so each call asks the solver anew. */
bool subject_remoteness(Solver *solver, Subject *subject, uint64_t *moves, Error *error);
bool subject_shortest(Solver *solver, Subject *subject, uint64_t *moves, Error *error);

/* Call this before a row is left out or skipped in a total because it lacks an answer. It fails if
 * the answer may exist past the default bound, since the result would then rest on a guess. */
bool subject_may_lack_answer(Solver *solver, const Subject *subject, Error *error);

/* Puts the row's position in front of the message. Returns false. */
bool subject_blame(Game *game, const Subject *subject, Error *error);

/* Returns true if the row is a start position, and then sets `*number` to the bare number that
 * stands for it. */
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

/* The callbacks of subjects_each. */
typedef struct {
    RunVisit *run;
    /* `run` takes tuples too, and the caller will ask little else about them. */
    bool runs_of_tuples;
    PositionVisit *any;
    PositionVisit *lost; /* if not NULL, only P-positions are wanted, and they may be sent here */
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
