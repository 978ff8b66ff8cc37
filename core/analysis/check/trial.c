#include "analysis/check/trial.h"

#include "game/print.h"

#include <inttypes.h>
#include <stdio.h>

CheckResult *running_result(const Trial *trial) {
    return &trial->report->results[trial->report->running];
}

/* The component's raw words go into the report first, so that it names the component even if the
 * plugin's `print` crashes. Heaps and tuples are not given to `print` at all. */
void trial_arrive(Trial *trial, Component component) {
    CheckResult *result = running_result(trial);
    Text text = {0};
    trial->report->pulse++;
    for (size_t i = 0; i < component.length && text.count < sizeof result->position; i++)
        text_format(&text, "%s%" PRIu64, i ? "," : "", component.words[i]);
    snprintf(result->position, sizeof result->position, "%s", text_string(&text));
    if (!game_is_numbers(trial->game, component)) {
        text_clear(&text);
        print_component(trial->game, component, &text);
        snprintf(result->position, sizeof result->position, "%s", text_string(&text));
    }
    VEC_FREE(&text);
}
