#include "automata/decider.h"

#include "automata/atoms.h"
#include "automata/operations.h"

static Automaton *make(Decider *decider, const Logic *logic) {
    AutomatonFactory *factory = &decider->factory;
    const Automaton *left = logic->left ? decider_automaton(decider, logic->left) : NULL;
    const Automaton *right = logic->right ? decider_automaton(decider, logic->right) : NULL;
    if (!factory_spend(factory, logic->linear.overflowed ? UINT64_MAX : 1)) return NULL;
    switch (logic->kind) {
    case LOGIC_BITS: return automaton_of_bits(factory, logic->tracks, logic->number);
    case LOGIC_DIGIT: return automaton_of_digit(factory, logic->tracks[0], logic->number);
    case LOGIC_WEIGHT:
        return automaton_of_weights(factory, logic->tracks[0], &NUMERATIONS[logic->number]);
    case LOGIC_AND: return automaton_and(factory, left, right);
    case LOGIC_OR: return automaton_or(factory, left, right);
    case LOGIC_NOT: return automaton_not(factory, left);
    case LOGIC_EXISTS: return automaton_exists(factory, left, logic->tracks[0]);
    case LOGIC_MOVED: return automaton_move_tracks(factory, left, logic->tracks);
    default: return automaton_of_linear(factory, logic->linear, logic->kind == LOGIC_ZERO);
    }
}

const Automaton *decider_automaton(Decider *decider, const Logic *logic) {
    if (factory_has_failed(&decider->factory)) return NULL;
    if (logic->numeration && logic->numeration != decider->factory.numeration) {
        error_set(&decider->factory.error, ERROR_DECLINED,
                  "the statement needs another numeration");
        return NULL;
    }
    if (logic->kind == LOGIC_AUTOMATON) return logic->automaton;
    while (decider->made.count <= logic->id) VEC_PUSH(&decider->made, NULL);
    if (decider->made.at[logic->id]) return decider->made.at[logic->id];
    Automaton *automaton = make(decider, logic);
    return decider->made.at[logic->id] = automaton;
}

bool decider_refutes(Decider *decider, const Logic *logic) {
    const Automaton *automaton = decider_automaton(decider, logic);
    return automaton && automaton_is_empty(automaton);
}

void decider_renew(Decider *decider, uint64_t steps) {
    decider->factory =
        (AutomatonFactory){.numeration = decider->factory.numeration, .steps_left = steps};
}

void decider_free(Decider *decider) {
    VEC_EACH (automaton, &decider->made) automaton_free(*automaton);
    VEC_FREE(&decider->made);
}
