#include "analysis/rows/column.h"

static bool add_length(uint64_t moves, Text *cell) {
    if (moves != NO_REMOTENESS) text_add_number(cell, moves);
    return true;
}

static bool fill_remoteness(CellWork *work, Subject *subject, Text *cell, Error *error) {
    uint64_t moves = NO_REMOTENESS;
    return subject_remoteness(work->solver, subject, &moves, error) && add_length(moves, cell);
}

const ColumnKind remoteness_column = {
    .column = {"remoteness", COLUMN_NUMBER},
    .help = "the moves left when the winner hurries and the loser delays",
    .needs_remoteness = true,
    .fill = fill_remoteness,
};

static bool fill_shortest(CellWork *work, Subject *subject, Text *cell, Error *error) {
    uint64_t moves = NO_REMOTENESS;
    return subject_shortest(work->solver, subject, &moves, error) && add_length(moves, cell);
}

const ColumnKind shortest_column = {
    .column = {"shortest", COLUMN_NUMBER},
    .help = "the fewest moves to the end when both players help",
    .offering = OFFERED_UNLESS_HIDDEN,
    .fill = fill_shortest,
};
