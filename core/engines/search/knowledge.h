/* What a search knows about the value of a component, and the questions that it asks. */
#pragma once

#include "game/value.h"

/* The facts about one component, in one word. 0 means that nothing is known. With KNOWN_EXACTLY,
 * the low bits hold the value. With KNOWN_NUMBER, the value is a number, and low bit k says that it
 * is not k. */
typedef uint64_t Knowledge;

enum { KNOWLEDGE_LOW_BITS = 48, KNOWLEDGE_BITS = KNOWLEDGE_LOW_BITS + 2 };

#define KNOWLEDGE_LOW ((UINT64_C(1) << KNOWLEDGE_LOW_BITS) - 1)
#define KNOWN_NUMBER (UINT64_C(1) << KNOWLEDGE_LOW_BITS)
#define KNOWN_EXACTLY (KNOWN_NUMBER << 1)

/* A question about a component G. A probe k below PROBE_VALUE asks whether the value is k, that is,
 * whether G + *k is lost. PROBE_VALUE asks for the value itself. */
typedef uint32_t Probe;

enum {
    PROBE_VALUE = KNOWLEDGE_LOW_BITS,
    PROBE_KIND, /* whether the component is finished, wins at once, or is a number */
};

/* The probe that tells whether a component has this value. */
static inline Probe probe_whether(Value value) {
    return value < PROBE_VALUE ? (Probe)value : PROBE_VALUE;
}

static inline Knowledge knowledge_of(Value value) {
    return KNOWN_EXACTLY | (value & KNOWLEDGE_LOW);
}

static inline bool is_exact(Knowledge known) {
    return known & KNOWN_EXACTLY;
}

/* The values that are not numbers lie just below 2^64, and get their high bits back here. */
static inline Value known_value(Knowledge exact) {
    const Value low = exact & KNOWLEDGE_LOW;
    return low > KNOWLEDGE_LOW / 2 ? low | ~KNOWLEDGE_LOW : low;
}

static inline bool knowledge_answers(Knowledge known, Probe probe) {
    if (is_exact(known)) return true;
    return probe == PROBE_KIND ? known != 0 : probe < PROBE_VALUE && known >> probe & 1;
}

/* Combines two sets of facts about the same component. */
static inline Knowledge knowledge_join(Knowledge a, Knowledge b) {
    return is_exact(a) ? a : is_exact(b) ? b : a | b;
}
