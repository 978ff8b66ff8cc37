/* The program's entry: parses the command line, sets the limits of the run, calls the command, and
 * turns its error into an exit status. */
#include "base/switches.h"
#include "base/watch.h"
#include "base/workers.h"
#include "cli/options/command.h"
#include "cli/options/help.h"
#include "cli/process/console.h"
#include "cli/process/guards.h"

#include "planner/solver.h"

#include <stdio.h>
#include <stdlib.h>

extern const Command solve_command, moves_command, judge_command, compare_command, period_command,
    pattern_command, count_command, quotient_command, sweep_command, report_command, play_command,
    list_command, check_command, new_plugin_command;

/* The commands, in the order of the help. The first is the default. */
static const Command *const COMMANDS[] = {
    &solve_command,   &moves_command, &judge_command,    &compare_command,    &period_command,
    &pattern_command, &count_command, &quotient_command, &sweep_command,      &report_command,
    &play_command,    &list_command,  &check_command,    &new_plugin_command, NULL,
};

static Guards guards_for(const Options *options) {
    return (Guards){.threads = options->number[OPTION_THREADS],
                    .memory = options->number[OPTION_MEMORY],
                    .microseconds =
                        options->command->times_each_row ? 0 : options->number[OPTION_TIMEOUT],
                    .saves_table = options_have(options, OPTION_TABLE)};
}

static void show_trace(const char *line) {
    console_note("trace: %s", line);
}

static bool read_switches(Error *error) {
    switches_set(getenv("GAMESOLVE_ENGINES"));
    switches_trace_to(show_trace);
    return solver_check_switches(error) && table_choose_kernel(error);
}

static bool run(const Options *options, Error *error) {
    if (options_have(options, OPTION_HELP)) {
        print_help(options);
    } else if (options_have(options, OPTION_VERSION)) {
        console_print("gamesolve %s\n", PROGRAM_VERSION);
    } else {
        return guards_start(guards_for(options), error) && read_switches(error) &&
               options->command->run(options, error) && watch_goes_on(error);
    }
    return true;
}

int main(int count, char **arguments) {
    guards_reserve_standard_streams();
    guards_catch_exhaustion();
    if (count < 2) {
        fputs(SHORT_USAGE, stderr);
        return EXIT_BAD_INPUT;
    }
    console_start();
    Options options;
    Error error = {0};
    Error write_error = {0};
    const bool done =
        options_parse(&options, COMMANDS, count, arguments, &error) && run(&options, &error);
    const bool written = console_end(&write_error);
    options_free(&options);
    workers_stop();
    const ExitStatus status =
        done && written ? EXIT_DONE : console_report(done ? &write_error : &error);
    guards_end_if_interrupted();
    return (int)status;
}
