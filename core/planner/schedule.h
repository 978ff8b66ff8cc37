/* Gives the engines turns at a question, until one of them has the answer.
 *
 * The first engine that suits the question and wants no rival simply answers it. Otherwise nobody
 * can tell beforehand which engine is quickest, and some may never end. They then form an algorithm
 * portfolio, and take turns of counted steps:
 *
 * - An engine that is sure to answer waits until its rivals have had LEAST_TRY_STEPS and an eighth
 *   of its estimate.
 * - Among the rivals, the one that has had least goes next. One that is likely to answer gets four
 *   times as much as one that is doubtful.
 * - Together the rivals get the standard budget. They get no limit if the user has set a time
 *   limit, or if one of them is likely, no engine is sure, and none has refused the question. */
#pragma once

#include "planner/engines.h"

/* A set of engines, with a bit for each place in ENGINES. */
typedef uint32_t EngineSet;

/* What the schedule keeps for one engine. */
typedef struct {
    void *state;
    uint64_t spent;   /* its steps in turns that had rivals, over all questions */
    uint64_t answers; /* how many questions it has answered */
} EngineSeat;

/* The engines of one game. A Schedule must not move once it has started. */
typedef struct {
    EngineHost host; /* comes first, so that its callbacks find the rest */
    EngineSeat seats[ENGINE_COUNT];
    EngineSet takers[ASK_COUNT]; /* the engines that take each question, and are not banned */
    EngineSet banned, forced;    /* by the developer's switches */
    bool traces;
} Schedule;

void schedule_start(Schedule *schedule, Game *game, SolverOptions options);
void schedule_free(Schedule *schedule);

/* Tells the engines what is going to be asked. Fails if that is too large. */
bool schedule_expect(Schedule *schedule, const Demand *demand, Error *error);

/* Has the engines answer a query. The reply is REPLY_OUT_OF_BUDGET only if a budget that the caller
 * has opened is spent. */
Reply schedule_ask(Schedule *schedule, const Query *query, Answer *answer, Error *error);

void schedule_explain(const Schedule *schedule, Text *text);
