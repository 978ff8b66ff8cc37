/* Seeks a description of a game's values or outcomes that the equations prove. It goes in rounds,
 * each with a larger sample and more steps for the checker: first the period that the sample shows,
 * then an automaton in each numeration. */
#pragma once

#include "game/span.h"
#include "pattern_search/sample.h"
#include "proof/equations/equations.h"
#include "proof/sequence.h"

typedef struct {
    Description description; /* its relation is NULL until there is one */
    Decider decider;         /* of its numeration */
    Examination examination;
    Periodicity period; /* if it is that of a period */
    Span learnt_from;   /* the positions of the sample */
} FoundPattern;

/* Set `logic`, `source`, the sample's first members and perhaps `corner`, and zero the rest. */
typedef struct {
    GameLogic *logic;
    SampleSource source;
    Sample sample;
    const uint64_t *corner; /* of the largest sample, or NULL */

    FoundPattern proved;
    FoundPattern
        observed;   /* an automaton that the whole sample bears out, and that no check refutes */
    Span looked_at; /* the positions of the largest sample */
    size_t round, attempt;
    bool is_over;
    bool sample_has_ended;
    size_t refuted_at[NUMERATION_COUNT + 1]; /* for each attempt: the size of the sample then */
} PatternSearch;

/* Goes on until a pattern is proved or the search is over. It can go on after a budget is spent,
 * which it may pass by one attempt. */
bool pattern_search_run(PatternSearch *search, Error *error);

/* Guesses an automaton from a sample of the caller's, and checks it against nothing else. `found`
 * stays zeroed if none fits. It fails only if the run is to end. */
bool pattern_guess_unproved(GameLogic *logic, const Sample *sample, FoundPattern *found,
                            Error *error);

void pattern_search_free(PatternSearch *search);

static inline bool pattern_is_found(const FoundPattern *found) {
    return found->description.relation != NULL;
}

/* The automaton of a statement in the pattern's numeration. NULL if that is too much work. */
const Automaton *pattern_automaton(FoundPattern *found, const Logic *statement, Error *error);
