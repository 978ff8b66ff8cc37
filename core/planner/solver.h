/* The planner: answers questions about positions of one game, each with the engine that suits it.
 * The answers do not depend on the engine. Callers never choose one. */
#pragma once

#include "engines/engine.h"
#include "engines/misere/algebra.h"
#include "engines/reference/genus.h"

typedef struct Solver Solver;

/* The solver borrows the game. */
Solver *solver_new(Game *game, SolverOptions options);

/* Accepts NULL. */
void solver_free(Solver *solver);

Game *solver_game(const Solver *solver);
SolverOptions solver_options(const Solver *solver);

/* Makes the table of heaps go on from a file, and be saved there as it grows. Call it before any
 * question. It may append to `warning` even if it succeeds. */
bool solver_open_table(Solver *solver, const char *path, Text *warning, Error *error);

/* Saves what is not saved yet. It sets the error only if it fails. */
bool solver_save_table(Solver *solver, Error *error);

/* Plans, and refuses what is too large before the work starts. It is optional, and may be called
 * again. */
bool solver_expect(Solver *solver, const Demand *demand, Error *error);

bool solver_outcome(Solver *solver, Position position, Outcome *outcome, Error *error);

/* Anything but a number means that the position has no Grundy value. */
bool solver_grundy(Solver *solver, Position position, Value *value, Error *error);

bool solver_remoteness(Solver *solver, Position position, uint64_t *remoteness, Error *error);

/* The fewest moves to the end. NO_REMOTENESS if play cannot end, or the bound could change it. */
bool solver_shortest(Solver *solver, Position position, uint64_t *moves, Error *error);

/* Replaces `genus`, which is left empty where the position has none. */
bool solver_genus(Solver *solver, Position position, Genus *genus, Error *error);

/* Quick ways through ranges of single heaps. Unless the demand was for values, only value_loses is
 * right for them. They decline if the heaps must be asked for one by one. */
bool solver_read_heaps(Solver *solver, uint64_t first, size_t *count, Value *values, Error *error);
bool solver_total_heaps(Solver *solver, uint64_t first, uint64_t end, Totals *totals, Error *error);
bool solver_tally_heaps(Solver *solver, uint64_t first, uint64_t end, Tally *tally, Error *error);

bool solver_visit_progressions(Solver *solver, uint64_t first, uint64_t end,
                               ProgressionVisit *visit, void *context, Error *error);

/* The same for ranges of tuples. The last visits those that the player to move loses. */
bool solver_read_tuples(Solver *solver, Position first, size_t count, Value *values, Error *error);
bool solver_visit_runs(Solver *solver, const Span *span, RunVisit *visit, void *context,
                       Error *error);
bool solver_total_tuples(Solver *solver, const Span *span, Totals *totals, Error *error);
bool solver_visit_losses(Solver *solver, const Span *span, PositionVisit *visit, void *context,
                         Error *error);

/* Where values do not add: tallies some ranges of heaps, each a first heap and an end, and other
 * sums of heaps. The tally starts empty, and is valid until the next question to the solver. */
bool solver_tally_misere(Solver *solver, const Words *ranges, const Positions *others,
                         MisereTally *tally, Error *error);

/* The values or outcomes up to `limit`, or until a period is proved. Without `limit_stated` they
 * also end with a budget. They end at the timeout too, which the caller is then to report. */
bool solver_series(Solver *solver, bool outcomes, uint64_t limit, bool limit_stated, Series *series,
                   Error *error);

/* Adds heaps to the misère quotient up to `limit`, or until it is complete. Without `limit_stated`
 * it also stops at a budget. If error_is_limit, the quotient still holds what was
 * verified. Free it even after a failure. */
bool solver_quotient(Solver *solver, uint64_t limit, bool limit_stated, Quotient *quotient,
                     Error *error);

/* The searches for patterns, whose proofs then answer questions too. */
Patterns *solver_patterns(Solver *solver);
/* Whether a proved pattern gives the outcomes of this demand. */
bool solver_has_pattern(Solver *solver);

/* The largest heap or coordinate that was asked about; UINT64_MAX after a proof about all. */
uint64_t solver_largest_number(const Solver *solver);
/* Whether a default bound left the last outcome, value or number of moves unknown. */
bool solver_last_answer_is_open(const Solver *solver);
/* Whether a default bound left an answer open, and the widest that did. */
bool solver_bound_mattered(const Solver *solver, Bound *bound);

/* Appends a line for each engine that ran, with the reason. */
void solver_explain(const Solver *solver, Text *text);
