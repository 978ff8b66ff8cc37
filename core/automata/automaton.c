/* Every automaton is made in the same two steps: a breadth-first search numbers the reachable
 * states, and Moore's algorithm then minimises the automaton by partition refinement. */
#include "automata/automaton.h"

#include "base/intern.h"
#include "base/tuning.h"
#include "base/watch.h"

enum { MOST_LETTERS = 1 << 17, MOST_TRANSITIONS = 1 << 25, BYTES_A_TRANSITION = 32 };

bool factory_spend(AutomatonFactory *factory, uint64_t steps) {
    if (factory_has_failed(factory)) return false;
    if (steps > factory->steps_left)
        return FAIL(&factory->error, ERROR_SIZE, "the automata grow too large");
    factory->steps_left -= steps;
    return watch_work(&factory->meter, steps, (Progress){"automata", 0, 0}, &factory->error);
}

size_t factory_letters(AutomatonFactory *factory, uint32_t tracks) {
    size_t letters = 1;
    for (; tracks && letters <= MOST_LETTERS; tracks &= tracks - 1)
        letters *= factory->numeration->digits;
    return factory_spend(factory, letters <= MOST_LETTERS ? letters : UINT64_MAX) ? letters : 0;
}

size_t letter_unit(const Numeration *numeration, uint32_t tracks, size_t track) {
    size_t unit = 1;
    for (tracks &= (UINT32_C(1) << track) - 1; tracks; tracks &= tracks - 1)
        unit *= numeration->digits;
    return unit;
}

void automaton_free(Automaton *automaton) {
    if (!automaton) return;
    memory_free(automaton->next);
    memory_free(automaton->accepts);
    memory_free(automaton);
}

static Automaton *explore(AutomatonFactory *factory, const ImplicitAutomaton *implicit) {
    const size_t letters = factory_letters(factory, implicit->tracks);
    VEC(State) next = {0};
    VEC(bool) accepts = {0};
    Intern keys = {0};
    Words key = {0};
    Words after = {0};
    intern_add(&keys, implicit->start, implicit->start_length);
    for (InternId state = 0; state < intern_count(&keys) && !factory_has_failed(factory); state++) {
        size_t length = 0;
        const uint64_t *stored = intern_key(&keys, state, &length);
        key.count = 0;
        words_append(&key, stored, length);
        VEC_PUSH(&accepts, implicit->accepts(implicit->context, key.at, length));
        for (size_t letter = 0; letter < letters; letter++) {
            after.count = 0;
            implicit->follow(implicit->context, key.at, length, letter, &after);
            VEC_PUSH(&next, intern_add(&keys, after.at, after.count));
        }
        const bool fits = next.count < MOST_TRANSITIONS &&
                          BYTES_A_TRANSITION * (next.count + keys.keys.count) < memory_available();
        factory_spend(factory, fits ? letters * (AUTOMATON_KEY_STEPS + 4 * length) : UINT64_MAX);
    }
    intern_free(&keys);
    VEC_FREE(&key);
    VEC_FREE(&after);
    Automaton *automaton = NEW(Automaton);
    *automaton = (Automaton){factory->numeration, implicit->tracks, letters, accepts.count, next.at,
                             accepts.at,          NO_STATE};
    return automaton;
}

/* One round of Moore's algorithm: two states stay in one class if their successors under each
 * letter do. Returns the new number of classes. */
static size_t refine(const Automaton *automaton, State **classes) {
    const size_t length = automaton->letters / 2 + 1;
    State *finer = NEW_ARRAY(State, automaton->states);
    uint64_t *key = NEW_ARRAY(uint64_t, length);
    Intern keys = {0};
    for (size_t state = 0; state < automaton->states; state++) {
        key[length - 1] = (*classes)[state];
        for (size_t letter = 0; letter < automaton->letters; letter++)
            key[letter / 2] =
                key[letter / 2] << 32 | (*classes)[automaton_follow(automaton, state, letter)];
        finer[state] = intern_add(&keys, key, length);
    }
    const size_t count = intern_count(&keys);
    intern_free(&keys);
    memory_free(key);
    memory_free(*classes);
    *classes = finer;
    return count;
}

static Automaton *merge_classes(const Automaton *automaton, const State *classes, size_t count) {
    Automaton *merged = NEW(Automaton);
    *merged = *automaton;
    merged->states = count;
    merged->next = NEW_ARRAY(State, count * automaton->letters);
    merged->accepts = NEW_ARRAY(bool, count);
    for (size_t state = 0; state < automaton->states; state++) {
        const State own = classes[state];
        bool is_dead = !(merged->accepts[own] = automaton->accepts[state]);
        for (size_t letter = 0; letter < automaton->letters; letter++) {
            const State next = classes[automaton_follow(automaton, state, letter)];
            merged->next[own * automaton->letters + letter] = next;
            is_dead &= next == own;
        }
        if (is_dead) merged->dead = own;
    }
    return merged;
}

Automaton *automaton_build(AutomatonFactory *factory, const ImplicitAutomaton *implicit) {
    Automaton *large = explore(factory, implicit);
    State *classes = NEW_ARRAY(State, large->states + 1);
    for (size_t state = 0; state < large->states; state++) classes[state] = large->accepts[state];
    size_t count = 0;
    for (size_t before = SIZE_MAX;
         count != before &&
         factory_spend(factory, large->states * (AUTOMATON_KEY_STEPS + large->letters));) {
        before = count;
        count = refine(large, &classes);
    }
    Automaton *small = factory_has_failed(factory) ? NULL : merge_classes(large, classes, count);
    memory_free(classes);
    automaton_free(large);
    return small;
}
