/* What the planner's files share. */
#pragma once

#include "planner/line_wins.h"
#include "planner/schedule.h"
#include "planner/solver.h"
#include "shapes/moves.h"

struct Solver {
    Schedule schedule;
    Bound open_bound;  /* the widest default that left an answer open; zeroed if none did */
    bool last_is_open; /* a default bound left the last answer open */
    uint64_t largest_number;
    KnownTakes takes;
    LineWins line_wins;
    Words terms; /* of a series that was asked for one by one, from the number `first_term` on */
    uint64_t first_term;
};

/* A query about a position that the user asks about, with its bound. */
Query solver_query(Solver *solver, Ask ask, Position position);

/* Fails as the rest of the program does. */
static inline bool solver_ask(Solver *solver, const Query *query, Answer *answer, Error *error) {
    return reply_is_answer(schedule_ask(&solver->schedule, query, answer, error), error);
}

void solver_note_open_answer(Solver *solver, Bound bound);
