#pragma once

#include "cli/options/options.h"

/* Prints the help for the command that was typed, or else for the whole program. */
void print_help(const Options *options);

/* What a command line without arguments gets. The exit status is still that of an error. */
extern const char SHORT_USAGE[];
