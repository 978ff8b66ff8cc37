#include "analysis/rows/subject.h"

#include "game/print.h"

#include <stdlib.h>

/* Passes on whether the solver's last question was `answered`, and notes an open answer. */
static bool note_answer(const Solver *solver, Subject *subject, bool answered) {
    subject->is_open |= answered && solver_last_answer_is_open(solver);
    return answered;
}

bool subject_value(Solver *solver, Subject *subject, Error *error) {
    if (subject->has_value) return true;
    subject->has_value = solver_grundy(solver, subject->position, &subject->value, error);
    return note_answer(solver, subject, subject->has_value);
}

bool subject_outcome(Solver *solver, Subject *subject, Error *error) {
    if (subject->has_outcome) return true;
    if (subject->has_value && value_is_number(subject->value)) {
        subject->outcome = subject->value ? OUTCOME_N : OUTCOME_P;
        subject->has_outcome = true;
        return true;
    }
    subject->has_outcome = solver_outcome(solver, subject->position, &subject->outcome, error);
    return note_answer(solver, subject, subject->has_outcome);
}

bool subject_remoteness(Solver *solver, Subject *subject, uint64_t *moves, Error *error) {
    return note_answer(solver, subject, solver_remoteness(solver, subject->position, moves, error));
}

bool subject_shortest(Solver *solver, Subject *subject, uint64_t *moves, Error *error) {
    return note_answer(solver, subject, solver_shortest(solver, subject->position, moves, error));
}

bool subject_blame(Game *game, const Subject *subject, Error *error) {
    Text position = {0};
    if (!subject->label) print_position(game, subject->position, &position);
    error_prefix(error, "at %.200s: ", subject->label ? subject->label : text_string(&position));
    VEC_FREE(&position);
    return false;
}

bool subject_may_lack_answer(Solver *solver, const Subject *subject, Error *error) {
    if (!subject->is_open) return true;
    error_set(error, ERROR_SIZE,
              "the answer is unknown, since play can pass the default bound, and the result would "
              "be wrong without it; state a --bound, which may settle it and lets unknown "
              "positions be left out");
    return subject_blame(solver_game(solver), subject, error);
}

bool subject_start_number(const Game *game, const Subject *subject, uint64_t *number) {
    if (!game->traits.has_start || !subject->label || !string_is_digits(subject->label))
        return false;
    *number = strtoull(subject->label, NULL, 10);
    return true;
}

const char *winner_name(const Game *game, Outcome outcome, bool second_moves) {
    if (outcome == OUTCOME_D) return "Draw";
    if (outcome == OUTCOME_U) return "Unknown";
    return game->players.at[(outcome == OUTCOME_P) != second_moves];
}

bool subjects_each(Solver *solver, const Question *question, SubjectVisits visits, Error *error) {
    Game *game = solver_game(solver);
    if (visits.lost && question->span.is_range &&
        (question_is_tuples(game, question) || question_is_heaps(game, question))) {
        if (solver_visit_losses(solver, &question->span, visits.lost, visits.context, error))
            return true;
        if (error->kind != ERROR_DECLINED) return false;
    }
    const bool has_runs = question_is_heaps(game, question)
                              ? question->span.is_range
                              : visits.runs_of_tuples && question_is_tuples(game, question);
    return has_runs ? solver_visit_range(solver, &question->span, visits.run, visits.any,
                                         visits.context, error)
                    : question_each(game, question, visits.any, visits.context, error);
}
