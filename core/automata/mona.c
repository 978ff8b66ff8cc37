/* MONA decides WS1S, a logic of finite sets of naturals. So a number is written as the set of the
 * places of its 1 bits, and each statement becomes a predicate. */
#include "automata/mona.h"

#include <inttypes.h>

static const char PRELUDE[] =
    "ws1s;\n"
    "pred plus(var2 X, var2 Y, var2 Z) = ex2 C: 0 notin C & all1 i:\n"
    "  (i + 1 in C <=> (i in X & i in Y) | (i in C & (i in X | i in Y))) &\n"
    "  (i in Z <=> (i in X <=> (i in Y <=> i in C)));\n";

/* Writes the predicate's name with its free tracks, which are renamed by `places` unless that is
 * NULL. `type` goes before each. */
static void write_call(const Logic *logic, const uint8_t *places, const char *type, Text *text) {
    text_format(text, "p%zu", logic->id);
    const char *before = "(";
    for (size_t track = 0; track < LINEAR_SLOTS; track++) {
        if (!(logic->free >> track & 1)) continue;
        text_format(text, "%s%sX%zu", before, type, places ? places[track] : track);
        before = ", ";
    }
    text_add(text, logic->free ? ")" : "()");
}

/* Defines a chain of sets named `side` and a number, which add up the terms of one sign by doubling
 * and adding. Returns the number of the last set, which is the total. */
static unsigned write_total(const Linear *linear, int sign, char side, Text *text) {
    unsigned sets = 0;
    uint64_t factors[LINEAR_SLOTS];
    uint64_t all = 0;
    for (size_t track = 0; track < LINEAR_SLOTS; track++)
        all |= factors[track] =
            (linear->of[track] > 0) == (sign > 0) ? magnitude(linear->of[track]) : 0;
    text_format(text, "ex2 %c0: %c0 = empty & ", side, side);
    for (int bit = all ? 63 - __builtin_clzll(all) : -1; bit >= 0; bit--) {
        if (sets) {
            text_format(text, "ex2 %c%u: plus(%c%u, %c%u, %c%u) & ", side, sets + 1, side, sets,
                        side, sets, side, sets + 1);
            sets++;
        }
        for (size_t track = 0; track < LINEAR_SLOTS; track++) {
            if (!(factors[track] >> bit & 1)) continue;
            text_format(text, "ex2 %c%u: plus(%c%u, X%zu, %c%u) & ", side, sets + 1, side, sets,
                        track, side, sets + 1);
            sets++;
        }
    }
    if (!linear->constant || (linear->constant > 0) != (sign > 0)) return sets;
    text_format(text, "ex2 %c%u: plus(%c%u, {", side, sets + 1, side, sets);
    for (uint64_t bits = magnitude(linear->constant); bits; bits &= bits - 1)
        text_format(text, "%d%s", __builtin_ctzll(bits), bits & (bits - 1) ? "," : "");
    text_format(text, "}, %c%u) & ", side, sets + 1);
    return sets + 1;
}

static void write_linear(const Logic *logic, Text *text) {
    const unsigned left = write_total(&logic->linear, 1, 'L', text);
    const unsigned right = write_total(&logic->linear, -1, 'R', text);
    if (logic->kind == LOGIC_ZERO) {
        text_format(text, "L%u = R%u", left, right);
    } else {
        text_format(text, "ex2 D: plus(R%u, D, L%u)", right, left);
    }
}

static void write_bits(const Logic *logic, Text *text) {
    text_format(text, "all1 i: i in X%u <=> (false", logic->tracks[2]);
    for (unsigned bits = 1; bits < 4; bits++)
        if (logic->number >> bits & 1)
            text_format(text, " | (i %s X%u & i %s X%u)", bits & 2 ? "in" : "notin",
                        logic->tracks[0], bits & 1 ? "in" : "notin", logic->tracks[1]);
    text_add(text, ")");
}

static void write_state(size_t state, size_t bits, const char *place, Text *text) {
    for (size_t bit = 0; bit < bits; bit++)
        text_format(text, "%s%s %s S%zu", bit ? " & " : "(", place,
                    state >> bit & 1 ? "in" : "notin", bit);
    text_add(text, ")");
}

/* Says that the automaton has an accepting run. The sets S hold the bits of the state after each
 * place is read, from the place `top` down. */
static void write_automaton(const Automaton *automaton, Text *text) {
    const size_t bits = (size_t)(64 - __builtin_clzll(automaton->states));
    text_add(text, "ex1 top: ");
    for (size_t bit = 0; bit < bits; bit++) text_format(text, "ex2 S%zu: ", bit);
    for (uint32_t left = automaton->tracks; left; left &= left - 1)
        text_format(text, "(all1 i: i in X%d => i < top) & ", __builtin_ctz(left));
    write_state(0, bits, "top", text);
    text_add(text, " &\n  (all1 i: i < top => (true");
    for (size_t i = 0; i < automaton->states * automaton->letters; i++) {
        text_add(text, "\n    & (");
        write_state(i / automaton->letters, bits, "i + 1", text);
        size_t letter = i % automaton->letters;
        for (uint32_t left = automaton->tracks; left; left &= left - 1, letter /= 2)
            text_format(text, " & i %s X%d", letter % 2 ? "in" : "notin", __builtin_ctz(left));
        text_add(text, " => ");
        write_state(automaton->next[i], bits, "i", text);
        text_add(text, ")");
    }
    text_add(text, ")) &\n  (false");
    for (size_t state = 0; state < automaton->states; state++) {
        if (!automaton->accepts[state]) continue;
        text_add(text, " | ");
        write_state(state, bits, "0", text);
    }
    text_add(text, ")");
}

static void write_body(const Logic *logic, Text *text) {
    switch (logic->kind) {
    case LOGIC_BITS: write_bits(logic, text); return;
    case LOGIC_WEIGHT: text_format(text, "ex1 i: X%u = {i}", logic->tracks[0]); return;
    case LOGIC_AUTOMATON: write_automaton(logic->automaton, text); return;
    case LOGIC_NOT: text_add(text, "~"); break;
    case LOGIC_EXISTS: text_format(text, "ex2 X%u: ", logic->tracks[0]); break;
    case LOGIC_AND:
    case LOGIC_OR:
        write_call(logic->right, NULL, "", text);
        text_add(text, logic->kind == LOGIC_AND ? " & " : " | ");
        break;
    case LOGIC_MOVED: break;
    default: write_linear(logic, text); return;
    }
    write_call(logic->left, logic->kind == LOGIC_MOVED ? logic->tracks : NULL, "", text);
}

/* A statement comes after its parts in the pool, so one backward pass finds all the statements that
 * are needed. */
void logic_write_mona(const LogicPool *pool, const Logic *statement, Text *text) {
    bool *needed = NEW_ARRAY(bool, statement->id + 1);
    needed[statement->id] = true;
    for (size_t id = statement->id + 1; id-- > 0;) {
        const Logic *logic = pool->all.at[id];
        if (needed[id] && logic->left) needed[logic->left->id] = true;
        if (needed[id] && logic->right) needed[logic->right->id] = true;
    }
    text_add(text, PRELUDE);
    for (size_t id = 0; id <= statement->id; id++) {
        if (!needed[id]) continue;
        text_add(text, "pred ");
        write_call(pool->all.at[id], NULL, "var2 ", text);
        text_add(text, " = ");
        write_body(pool->all.at[id], text);
        text_add(text, ";\n");
    }
    write_call(statement, NULL, "", text);
    text_add(text, ";\n");
    memory_free(needed);
}
