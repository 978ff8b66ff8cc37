#include "base/switches.h"

static const char *switch_list = "";
static void (*show_trace)(const char *line);

void switches_set(const char *list) {
    switch_list = list ? list : "";
}

SwitchState switch_state(const char *name) {
    Strings words = {0};
    SwitchState state = SWITCH_UNSET;
    strings_split(&words, switch_list, ",");
    VEC_EACH (word, &words) {
        const bool is_ban = **word == '-';
        if (string_equal(*word + is_ban, name)) state = is_ban ? SWITCH_BANNED : SWITCH_FORCED;
    }
    strings_free(&words);
    return state;
}

void switches_list_names(Strings *names) {
    Strings words = {0};
    strings_split(&words, switch_list, ",");
    VEC_EACH (word, &words) VEC_PUSH(names, string_copy(*word + (**word == '-')));
    strings_free(&words);
}

void switches_trace_to(void (*show)(const char *line)) {
    show_trace = show;
}

void switches_trace(const char *line) {
    if (show_trace) show_trace(line);
}

void switches_trace_if_on(const char *label, const char *text) {
    if (switch_state("trace") != SWITCH_FORCED) return;
    char *line = string_format("%s %s", label, text);
    switches_trace(line);
    memory_free(line);
}
