#include "output/automaton_text.h"

#include "automata/tuples.h"
#include "proof/equations/game_logic.h"

#include <inttypes.h>

enum { MOST_TRANSITIONS = 160, TRANSITIONS_A_LINE = 8, EXAMPLE_FROM = 11 };

/* The number under which a state is shown. The dead state leaves no gap. */
static size_t shown(const Automaton *automaton, size_t state) {
    return state - (state > automaton->dead);
}

static const char *track_name(const char *const *names, int track) {
    return track == TRACK_VALUE ? "grundy" : names[track - TRACK_POSITION];
}

static void add_names(const Automaton *automaton, const char *const *names, Text *text) {
    for (uint32_t left = automaton->tracks; left; left &= left - 1)
        text_format(text, "%s%s", left == automaton->tracks ? "" : ", ",
                    track_name(names, __builtin_ctz(left)));
}

static void add_letter(const Automaton *automaton, size_t letter, Text *text) {
    for (uint32_t left = automaton->tracks; left;
         left &= left - 1, letter /= automaton->numeration->digits)
        text_add_number(text, letter % automaton->numeration->digits);
}

void automaton_explain(const Automaton *automaton, const char *const *names, Text *text) {
    const Places places = numeration_places(automaton->numeration);
    text_add(text, "Write ");
    add_names(automaton, names, text);
    text_add(text, " greedily with the weights ...");
    for (size_t place = 5; place-- > 0;)
        text_format(text, ", %" PRIu64, (uint64_t)places.weights[place]);
    text_format(
        text,
        ", and read %s from the left, starting in state 0. %s just if the walk ends in a state "
        "that accepts. "
        "Where the table has no entry, nothing is accepted.",
        automaton->tracks & (automaton->tracks - 1) ? "a digit of each at a time" : "the digits",
        automaton->tracks >> TRACK_VALUE & 1 ? "The value is right" : "The player to move loses");
}

static void add_state(const Automaton *automaton, size_t state, Text *text) {
    text_format(text, "%5zu  %-7s", shown(automaton, state),
                automaton->accepts[state] ? "yes" : "no");
    for (size_t letter = 0, count = 0; letter < automaton->letters; letter++) {
        const State next = automaton_follow(automaton, state, letter);
        if (next == automaton->dead) continue;
        if (count && count % TRANSITIONS_A_LINE == 0) text_format(text, "\n%14s", "");
        count++;
        text_add(text, "  ");
        add_letter(automaton, letter, text);
        text_format(text, ":%zu", shown(automaton, next));
    }
    text_add(text, "\n");
}

static void add_example(const Automaton *automaton, const char *const *names, Text *text) {
    const Places places = numeration_places(automaton->numeration);
    Assignment tuple = {0};
    if (!automaton_next(automaton, &tuple, TRACK_POSITION, EXAMPLE_FROM) ||
        !automaton_least(automaton, &tuple, automaton->tracks & ~tuple.fixed))
        return;
    size_t letters[MOST_PLACES] = {0};
    text_add(text, "\nFor");
    for (uint32_t left = automaton->tracks; left; left &= left - 1) {
        const int track = __builtin_ctz(left);
        uint8_t digits[MOST_PLACES];
        places_write(&places, tuple.of[track], digits);
        for (size_t place = 0; place < places.count; place++)
            letters[place] += digits[place] *
                              letter_unit(automaton->numeration, automaton->tracks, (size_t)track);
        text_format(text, " %s = %" PRIu64 ",", track_name(names, track),
                    (uint64_t)tuple.of[track]);
    }
    size_t length = places.count;
    while (length > 1 && !letters[length - 1]) length--;
    text_add(text, " the walk is\n  0");
    for (State state = 0; length-- > 0;) {
        state = automaton_follow(automaton, state, letters[length]);
        text_add(text, " -");
        add_letter(automaton, letters[length], text);
        text_format(text, "-> %zu", shown(automaton, state));
    }
    text_add(text, "\n");
}

bool automaton_tabulate(const Automaton *automaton, const char *const *names, Text *text) {
    size_t transitions = 0;
    for (size_t i = 0; i < automaton->states * automaton->letters; i++)
        transitions += automaton->next[i] != automaton->dead;
    if (transitions > MOST_TRANSITIONS) return false;
    text_add(text, "state  accepts  digits of ");
    add_names(automaton, names, text);
    text_add(text, " : next state\n");
    for (size_t state = 0; state < automaton->states; state++)
        if (state != automaton->dead) add_state(automaton, state, text);
    add_example(automaton, names, text);
    return true;
}

void automaton_write_dot(const Automaton *automaton, const char *const *names, Text *text) {
    text_add(text, "digraph pattern {\n  rankdir=LR;\n  label=\"digits of ");
    add_names(automaton, names, text);
    text_format(text, " (%s), the leading ones first\";\n  start [shape=point];\n  start -> 0;\n",
                automaton->numeration->name);
    for (size_t state = 0; state < automaton->states; state++) {
        if (state == automaton->dead) continue;
        text_format(text, "  %zu [shape=%s];\n", shown(automaton, state),
                    automaton->accepts[state] ? "doublecircle" : "circle");
        for (size_t letter = 0; letter < automaton->letters; letter++) {
            const State next = automaton_follow(automaton, state, letter);
            if (next == automaton->dead) continue;
            text_format(text, "  %zu -> %zu [label=\"", shown(automaton, state),
                        shown(automaton, next));
            add_letter(automaton, letter, text);
            text_add(text, "\"];\n");
        }
    }
    text_add(text, "}\n");
}
