#include "base/budget.h"
#include "planner/inside.h"

/* For a quotient without --limit. */
enum { QUOTIENT_STEPS = 900000000 };

Solver *solver_new(Game *game, SolverOptions options) {
    Solver *solver = NEW(Solver);
    schedule_start(&solver->schedule, game, options);
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver) return;
    schedule_free(&solver->schedule);
    table_file_close(solver->schedule.host.file);
    VEC_FREE(&solver->takes.list);
    VEC_FREE(&solver->terms);
    line_wins_free(&solver->line_wins);
    memory_free(solver);
}

Game *solver_game(const Solver *solver) {
    return solver->schedule.host.game;
}

SolverOptions solver_options(const Solver *solver) {
    return solver->schedule.host.options;
}

bool solver_open_table(Solver *solver, const char *path, Text *warning, Error *error) {
    EngineHost *host = &solver->schedule.host;
    if (host->game->traits.coordinates != 1)
        return FAIL_INPUT(error, "--table saves the values of heaps, and this game has no heaps");
    if (host_is_plain(host))
        return FAIL_INPUT(error, "--table needs a table, and --engine retrograde makes none");
    if (!game_values_add(host->game) && host_splits_heaps(host))
        return FAIL_INPUT(
            error,
            "--table saves the values of heaps, and a misère game that splits them has none");
    host->file = table_file_open(path, host->game, warning, error);
    return host->file != NULL;
}

bool solver_save_table(Solver *solver, Error *error) {
    return schedule_tell_all(&solver->schedule, ASK_SAVE, error);
}

bool solver_expect(Solver *solver, const Demand *demand, Error *error) {
    EngineHost *host = &solver->schedule.host;
    host->demand = *demand;
    host->sparse = !host->file && !host_is_plain(host) && demand_is_sparse(demand, host->game);
    host->large =
        demand->has_numbers && positions_up_to(host->game, demand->corner) > FEW_POSITIONS;
    for (size_t i = 0; demand->has_numbers && i < host->game->traits.coordinates; i++)
        solver->largest_number =
            max_u64(solver->largest_number, demand->open ? MAX_HEAP : demand->corner[i]);
    return schedule_tell_all(&solver->schedule, ASK_PREPARE, error);
}

Query solver_query(Solver *solver, Ask ask, Position position) {
    const EngineHost *host = &solver->schedule.host;
    solver->largest_number =
        max_u64(solver->largest_number, position_largest(host->game, position));
    return (Query){.ask = ask,
                   .position = position,
                   .bound = host->options.has_bound ? bound_stated(host->options.bound)
                                                    : bound_default(host->game, position)};
}

void solver_note_open_answer(Solver *solver, Bound bound) {
    if (bound.stated) return;
    solver->open_bound.coordinate = max_u64(solver->open_bound.coordinate, bound.coordinate);
    solver->open_bound.parts = max_u64(solver->open_bound.parts, bound.parts);
}

static bool ask_about(Solver *solver, Ask ask, Position position, Answer *answer, Error *error) {
    const Query query = solver_query(solver, ask, position);
    if (!solver_ask(solver, &query, answer, error)) return false;
    if (answer->left_open) solver_note_open_answer(solver, query.bound);
    solver->last_is_open = answer->left_open && !query.bound.stated;
    return true;
}

bool solver_outcome(Solver *solver, Position position, Outcome *outcome, Error *error) {
    Answer answer = {0};
    const bool answered = ask_about(solver, ASK_OUTCOME, position, &answer, error);
    *outcome = answer.outcome;
    return answered;
}

bool solver_grundy(Solver *solver, Position position, Value *value, Error *error) {
    Answer answer = {.value = VALUE_NONE};
    solver->last_is_open = false;
    const bool answered = !game_values_add(solver_game(solver)) ||
                          ask_about(solver, ASK_VALUE, position, &answer, error);
    *value = answer.value;
    return answered;
}

bool solver_remoteness(Solver *solver, Position position, uint64_t *remoteness, Error *error) {
    Answer answer = {0};
    const bool answered = ask_about(solver, ASK_REMOTENESS, position, &answer, error);
    *remoteness = answer.remoteness;
    return answered;
}

bool solver_shortest(Solver *solver, Position position, uint64_t *moves, Error *error) {
    Answer answer = {0};
    const bool answered = ask_about(solver, ASK_SHORTEST, position, &answer, error);
    *moves = answer.remoteness;
    return answered;
}

/* A cycle empties the genus as the bound does, so no note could say which it was. */
bool solver_genus(Solver *solver, Position position, Genus *genus, Error *error) {
    const Query query = solver_query(solver, ASK_GENUS, position);
    genus->count = 0;
    return solver_game(solver)->ends == ENDS_GAME ||
           solver_ask(solver, &query, &(Answer){.into.genus = genus}, error);
}

bool solver_read_heaps(Solver *solver, uint64_t first, size_t *count, Value *values, Error *error) {
    const Query query = {
        .ask = ASK_READ, .outcome_only = true, .first = first, .end = first + *count};
    Answer answer = {0};
    answer.into.values = values;
    if (!solver_ask(solver, &query, &answer, error)) return false;
    *count = answer.count;
    return true;
}

bool solver_total_heaps(Solver *solver, uint64_t first, uint64_t end, Totals *totals,
                        Error *error) {
    const Query query = {.ask = ASK_TOTALS, .outcome_only = true, .first = first, .end = end};
    return solver_ask(solver, &query, &(Answer){.into.totals = totals}, error);
}

bool solver_tally_heaps(Solver *solver, uint64_t first, uint64_t end, Tally *tally, Error *error) {
    const Query query = {.ask = ASK_TALLY, .first = first, .end = end};
    return solver_ask(solver, &query, &(Answer){.into.tally = tally}, error);
}

bool solver_visit_progressions(Solver *solver, uint64_t first, uint64_t end,
                               ProgressionVisit *visit, void *context, Error *error) {
    const Query query = {.ask = ASK_PROGRESSIONS,
                         .outcome_only = true,
                         .first = first,
                         .end = end,
                         .visit_progression = visit,
                         .context = context};
    return solver_ask(solver, &query, &(Answer){0}, error);
}

bool solver_read_tuples(Solver *solver, Position first, size_t count, Value *values, Error *error) {
    Answer answer = {.count = count};
    answer.into.values = values;
    solver->largest_number =
        max_u64(solver->largest_number, first.words[first.size - 1] + count - 1);
    return ask_about(solver, ASK_READ_TUPLES, first, &answer, error);
}

bool solver_visit_runs(Solver *solver, const Span *span, RunVisit *visit, void *context,
                       Error *error) {
    const Query query = {.ask = ASK_TUPLE_RUNS,
                         .outcome_only = true,
                         .span = span,
                         .visit_run = visit,
                         .context = context};
    return solver_ask(solver, &query, &(Answer){0}, error);
}

bool solver_total_tuples(Solver *solver, const Span *span, Totals *totals, Error *error) {
    const Query query = {.ask = ASK_TUPLE_TOTALS, .outcome_only = true, .span = span};
    return solver_ask(solver, &query, &(Answer){.into.totals = totals}, error);
}

bool solver_visit_losses(Solver *solver, const Span *span, PositionVisit *visit, void *context,
                         Error *error) {
    const Query query = {
        .ask = ASK_LOSSES, .outcome_only = true, .span = span, .visit = visit, .context = context};
    return solver_ask(solver, &query, &(Answer){0}, error);
}

bool solver_tally_misere(Solver *solver, const Words *ranges, const Positions *others,
                         MisereTally *tally, Error *error) {
    const Query query = {.ask = ASK_MISERE_TALLY, .ranges = ranges, .others = others};
    if (solver_ask(solver, &query, &(Answer){.into.misere_tally = tally}, error)) return true;
    if (error->kind != ERROR_DECLINED)
        return FAIL_WITHIN(error, "misère counts need tame heaps or a quotient: ");
    return FAIL_INPUT(error, "misère positions have no Grundy values, and sums of them are counted "
                             "from a quotient or from tameness; these need heaps, and go with "
                             "neither --bound nor --engine retrograde");
}

static bool allows_quotient(const EngineHost *host, Error *error) {
    if (host_is_plain(host))
        return FAIL_INPUT(error,
                          "a quotient needs its own engine, and --engine retrograde allows none");
    if (host->game->traits.has_start)
        return FAIL_INPUT(error,
                          "a misère quotient is about heaps, but here a key such as 'start' or "
                          "'family' makes each number stand for another position");
    return quotient_suits(host->game, error);
}

bool solver_quotient(Solver *solver, uint64_t limit, bool limit_stated, Quotient *quotient,
                     Error *error) {
    const EngineHost *host = &solver->schedule.host;
    *quotient = (Quotient){0};
    if (!allows_quotient(host, error)) return false;
    if (host->options.has_bound) limit = min_u64(limit, host->options.bound);
    const Budget budget = budget_open(limit_stated ? UNLIMITED_STEPS : QUOTIENT_STEPS);
    const bool found = solver_ask(solver, &(Query){.ask = ASK_QUOTIENT, .end = limit + 1},
                                  &(Answer){.into.quotient = quotient}, error);
    budget_close(budget);
    solver->largest_number = quotient_is_complete(quotient)
                                 ? UINT64_MAX
                                 : minus_or_zero(quotient->verified.values.count, 1);
    return found;
}

Patterns *solver_patterns(Solver *solver) {
    Answer answer = {0};
    schedule_ask(&solver->schedule, &(Query){.ask = ASK_PATTERNS}, &answer, &(Error){0});
    return answer.patterns;
}

bool solver_has_pattern(Solver *solver) {
    return schedule_ask(&solver->schedule, &(Query){.ask = ASK_ALWAYS_ENDS}, &(Answer){0},
                        &(Error){0}) == REPLY_ANSWERED;
}

uint64_t solver_largest_number(const Solver *solver) {
    return solver->largest_number;
}

bool solver_last_answer_is_open(const Solver *solver) {
    return solver->last_is_open;
}

bool solver_bound_mattered(const Solver *solver, Bound *bound) {
    *bound = solver->open_bound;
    return bound->parts != 0;
}

void solver_explain(const Solver *solver, Text *text) {
    schedule_explain(&solver->schedule, text);
}
