/* A command is one constant descriptor, in the file of its name. main.c has the table. */
#pragma once

#include "cli/options/options.h"

typedef uint64_t OptionSet;

#define OPTION(name) (UINT64_C(1) << OPTION_##name)

_Static_assert(OPTION_TOTAL <= 64, "each option needs a bit");

/* Every command takes these options, without listing them. */
#define PROCESS_OPTIONS                                                                            \
    (OPTION(THREADS) | OPTION(MEMORY) | OPTION(TIMEOUT) | OPTION(HELP) | OPTION(VERSION))

#define SOLVER_OPTIONS (OPTION(BOUND) | OPTION(ENGINE) | OPTION(EXPLAIN))
#define GAME_OPTIONS                                                                               \
    (OPTION(CONFIG) | OPTION(CODE) | OPTION(MOVES) | OPTION(MISERE) | OPTION(NORMAL) |             \
     OPTION(TERMINAL) | OPTION(SET) | OPTION(PLUGIN_DIR) | OPTION(LIMIT) | SOLVER_OPTIONS)
#define ROW_OPTIONS (OPTION(FORMAT) | OPTION(NO_HEADER))
#define SHEET_OPTIONS                                                                              \
    (OPTION(COLUMNS) | OPTION(ONLY) | OPTION(WHERE) | OPTION(TERMS) | OPTION(OFFSET))

struct Command {
    const char *name;
    const char *usage; /* what follows the name */
    const char *help;
    const char *example;
    OptionSet options;
    OptionSet idle; /* options that are accepted, but only with a note that they have no effect */
    bool times_each_row; /* --timeout limits each row, and not the whole run */
    bool (*run)(const Options *options, Error *error);
};

static inline bool command_takes(const Command *command, OptionId option) {
    return (command->options | PROCESS_OPTIONS) >> option & 1;
}
