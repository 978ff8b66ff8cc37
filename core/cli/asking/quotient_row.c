#include "cli/asking/quotient_row.h"

const Column QUOTIENT_COLUMNS[QUOTIENT_COLUMN_COUNT] = {
    {"status", COLUMN_TEXT},   {"order", COLUMN_NUMBER},     {"p_size", COLUMN_NUMBER},
    {"period", COLUMN_NUMBER}, {"preperiod", COLUMN_NUMBER}, {"heaps", COLUMN_NUMBER},
};

bool quotient_ask(const Options *options, Solver *solver, Quotient *quotient, Error *error) {
    const bool stated = options_have(options, OPTION_LIMIT);
    const Game *game = solver_game(solver);
    const Setting *misere = config_find(game->config, SECTION_RULES, "misere", 0);
    if (misere && !game->misere && setting_option(misere)) {
        *quotient = (Quotient){0};
        return FAIL_INPUT(error, "%s asks for normal play, but a quotient describes misère play",
                          misere->origin);
    }
    return solver_quotient(solver, stated ? options->number[OPTION_LIMIT] : DEFAULT_QUOTIENT_LIMIT,
                           stated, quotient, error);
}

void quotient_add_cells(const Quotient *quotient, Rows *rows) {
    const bool complete = quotient_is_complete(quotient);
    const uint64_t pattern[] = {quotient->proof.periodicity.period,
                                quotient->proof.periodicity.preperiod};
    rows_add(rows, complete ? "complete" : "partial");
    rows_add_number(rows, quotient->verified.order);
    rows_add_number(rows, quotient_p_size(quotient));
    for (size_t i = 0; i < COUNT_OF(pattern); i++) {
        Text *cell = rows_cell(rows);
        if (complete) text_add_number(cell, pattern[i]);
    }
    rows_add_number(rows, minus_or_zero(quotient->verified.values.count, 1));
}
