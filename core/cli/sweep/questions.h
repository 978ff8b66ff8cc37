/* The questions that a sweep asks of whole games, with one row for each. */
#pragma once

#include "cli/options/command.h"

typedef struct {
    const char *name;
    const Column *columns;
    size_t column_count;
    OptionSet refused; /* the options of `sweep` that this question does not take */
    /* Adds a cell for each column. The cells may have been added even if a limit makes the function
     * fail. */
    bool (*answer)(const Options *options, Solver *solver, Rows *rows, Error *error);
} SweepQuestion;

/* Finds a question by its name. `solve` has neither columns nor `answer`, since it has a row for
 * each position. */
bool sweep_question_find(const char *name, const SweepQuestion **question, Error *error);

static inline bool question_has_positions(const SweepQuestion *question) {
    return !question->answer;
}
