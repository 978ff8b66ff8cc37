/* The developer's switches, which force or ban an engine or a filler by its name, and trace the
 * planner. They change how an answer is found, and never the answer. docs/architecture.md describes
 * the variable GAMESOLVE_ENGINES that sets them. */
#pragma once

#include "base/text.h"

typedef enum { SWITCH_UNSET, SWITCH_FORCED, SWITCH_BANNED } SwitchState;

/* Replaces the switches of the whole process. `list` has names with commas between, where `-name`
 * is a ban. The list is borrowed, and NULL means none. Solvers and tables that exist already keep
 * the switches that they were made with. */
void switches_set(const char *list);

SwitchState switch_state(const char *name);

/* Appends every name in the list, without its sign. */
void switches_list_names(Strings *names);

/* Sets the function that shows a line of the trace. Without one, the lines are dropped. */
void switches_trace_to(void (*show)(const char *line));
void switches_trace(const char *line);

/* Shows the label and the text as a line of the trace, if that is switched on. */
void switches_trace_if_on(const char *label, const char *text);
