/* Intersection, union and complement use the product construction. Projection uses the subset
 * construction. */
#include "automata/operations.h"

/* Returns an array that maps each letter over `tracks` to the automaton's own letter, whose track t
 * is read from places[t]. If `places` is NULL the tracks keep their numbers. A track that `tracks`
 * lacks reads as 0. */
static size_t *map_letters(AutomatonFactory *factory, uint32_t tracks, const Automaton *automaton,
                           const uint8_t *places) {
    const size_t letters = factory_letters(factory, tracks);
    size_t *own = NEW_ARRAY(size_t, letters + 1);
    for (uint32_t left = automaton->tracks; left; left &= left - 1) {
        const size_t track = (size_t)__builtin_ctz(left);
        const size_t place = places ? places[track] : track;
        const size_t from = letter_unit(factory->numeration, tracks, place);
        const size_t to = letter_unit(factory->numeration, automaton->tracks, track);
        for (size_t letter = 0; tracks >> place & 1 && letter < letters; letter++)
            own[letter] += letter / from % factory->numeration->digits * to;
    }
    return own;
}

/* The product of two automata. A state's key holds a state of each. The product accepts if bit 2a +
 * b of `truth` is set, where a and b say whether the first and the second accept. */
typedef struct {
    const Automaton *parts[2];
    size_t *letters[2];
    unsigned truth;
} ProductAutomaton;

enum { TRUTH_AND = 8, TRUTH_OR = 14, TRUTH_FIRST_ONLY = 4 };

static void follow_both(void *context, const uint64_t *key, size_t length, size_t letter,
                        Words *next) {
    const ProductAutomaton *product = context;
    const Automaton *const *parts = product->parts;
    (void)length;
    State first = automaton_follow(parts[0], *key >> 32, product->letters[0][letter]);
    State second = automaton_follow(parts[1], *key & UINT32_MAX, product->letters[1][letter]);
    if (product->truth == TRUTH_AND && (first == parts[0]->dead || second == parts[1]->dead)) {
        first = parts[0]->dead == NO_STATE ? 0 : parts[0]->dead;
        second = parts[1]->dead == NO_STATE ? 0 : parts[1]->dead;
    }
    VEC_PUSH(next, (uint64_t)first << 32 | second);
}

static bool both_accept(void *context, const uint64_t *key, size_t length) {
    const ProductAutomaton *product = context;
    (void)length;
    return product->truth >> (2 * product->parts[0]->accepts[*key >> 32] +
                              product->parts[1]->accepts[*key & UINT32_MAX]) &
           1;
}

static Automaton *combine(AutomatonFactory *factory, const Automaton *left, const Automaton *right,
                          unsigned truth) {
    if (!left || !right) return NULL;
    const uint32_t tracks = left->tracks | right->tracks;
    ProductAutomaton product = {
        {left, right},
        {map_letters(factory, tracks, left, NULL), map_letters(factory, tracks, right, NULL)},
        truth};
    Automaton *result =
        automaton_build(factory, &(ImplicitAutomaton){tracks, &(uint64_t){0}, 1, follow_both,
                                                      both_accept, &product});
    memory_free(product.letters[0]);
    memory_free(product.letters[1]);
    return result;
}

Automaton *automaton_and(AutomatonFactory *factory, const Automaton *left, const Automaton *right) {
    return combine(factory, left, right, TRUTH_AND);
}

Automaton *automaton_or(AutomatonFactory *factory, const Automaton *left, const Automaton *right) {
    Automaton *either = combine(factory, left, right, TRUTH_OR);
    return either && left->tracks != right->tracks ? automaton_keep_numerals(factory, either)
                                                   : either;
}

Automaton *automaton_not(AutomatonFactory *factory, const Automaton *automaton) {
    if (!automaton) return NULL;
    Automaton *all = automaton_of_numerals(factory, automaton->tracks);
    Automaton *others = combine(factory, all, automaton, TRUTH_FIRST_ONLY);
    automaton_free(all);
    return others;
}

/* In the automaton of all numerals, a key has a bit for each track whose last digit was the
 * largest, or is NO_NUMERAL. */
#define NO_NUMERAL UINT64_MAX

static void follow_numerals(void *context, const uint64_t *key, size_t length, size_t letter,
                            Words *next) {
    const Numeration *numeration = context;
    uint64_t largest = 0;
    uint64_t nonzero = 0;
    (void)length;
    for (uint64_t bit = 1; letter; letter /= numeration->digits, bit *= 2) {
        if (letter % numeration->digits) nonzero |= bit;
        if (letter % numeration->digits == numeration->digits - 1) largest |= bit;
    }
    VEC_PUSH(next, !numeration_has_gaps(numeration)       ? 0
                   : *key == NO_NUMERAL || *key & nonzero ? NO_NUMERAL
                                                          : largest);
}

static bool is_numeral(void *numeration, const uint64_t *key, size_t length) {
    (void)length;
    return *key == 0 || (*key != NO_NUMERAL && numeration_weight_before(numeration));
}

Automaton *automaton_of_numerals(AutomatonFactory *factory, uint32_t tracks) {
    Numeration numeration = *factory->numeration;
    return automaton_build(factory, &(ImplicitAutomaton){tracks, &(uint64_t){0}, 1, follow_numerals,
                                                         is_numeral, &numeration});
}

Automaton *automaton_keep_numerals(AutomatonFactory *factory, Automaton *words) {
    if (!words || !numeration_has_gaps(factory->numeration)) return words;
    Automaton *all = automaton_of_numerals(factory, words->tracks);
    Automaton *numerals = automaton_and(factory, words, all);
    automaton_free(all);
    automaton_free(words);
    return numerals;
}

/* The subset construction for an automaton that loses a track. A key is the sorted set of the live
 * states that the automaton may be in. */
typedef struct {
    const Automaton *automaton;
    size_t *letters;  /* as map_letters gives them */
    size_t unit;      /* the letter_unit of the removed track */
    unsigned guesses; /* how many digits the removed track may have; 1 if none is removed */
    bool *met;        /* scratch space, all false between calls */
} Projection;

static void follow_set(void *context, const uint64_t *key, size_t length, size_t letter,
                       Words *next) {
    const Projection *projection = context;
    for (size_t i = 0; i < length; i++) {
        for (size_t digit = 0; digit < projection->guesses; digit++) {
            const State state =
                automaton_follow(projection->automaton, key[i],
                                 projection->letters[letter] + digit * projection->unit);
            if (state == projection->automaton->dead || projection->met[state]) continue;
            projection->met[state] = true;
            VEC_PUSH(next, state);
            for (uint64_t *at = &VEC_LAST(next); at > next->at && at[-1] > state; at--) {
                at[0] = at[-1];
                at[-1] = state;
            }
        }
    }
    VEC_EACH (state, next) projection->met[*state] = false;
}

static bool any_accepts(void *context, const uint64_t *key, size_t length) {
    const Projection *projection = context;
    for (size_t i = 0; i < length; i++)
        if (projection->automaton->accepts[key[i]]) return true;
    return false;
}

/* Runs the subset construction, and frees `letters`. The removed number may be longer than the
 * others, so the start is the set of all states that leading zeros on the others can reach. That
 * set only grows from one zero to the next, since zeros keep the start state where it is. */
static Automaton *determinise(AutomatonFactory *factory, uint32_t tracks, Projection projection) {
    projection.met = NEW_ARRAY(bool, projection.automaton->states);
    Words start = {0};
    Words wider = {0};
    VEC_PUSH(&wider, 0);
    while (wider.count > start.count && factory_spend(factory, 8 * wider.count)) {
        start.count = 0;
        words_append(&start, wider.at, wider.count);
        wider.count = 0;
        follow_set(&projection, start.at, start.count, 0, &wider);
    }
    Automaton *result =
        automaton_build(factory, &(ImplicitAutomaton){tracks, start.at, start.count, follow_set,
                                                      any_accepts, &projection});
    VEC_FREE(&start);
    VEC_FREE(&wider);
    memory_free(projection.met);
    memory_free(projection.letters);
    return result;
}

Automaton *automaton_exists(AutomatonFactory *factory, const Automaton *automaton, size_t track) {
    if (!automaton) return NULL;
    const uint32_t tracks = automaton->tracks & ~(UINT32_C(1) << track);
    return determinise(factory, tracks,
                       (Projection){automaton, map_letters(factory, tracks, automaton, NULL),
                                    letter_unit(factory->numeration, automaton->tracks, track),
                                    factory->numeration->digits, NULL});
}

Automaton *automaton_move_tracks(AutomatonFactory *factory, const Automaton *automaton,
                                 const uint8_t *places) {
    if (!automaton) return NULL;
    uint32_t tracks = 0;
    for (uint32_t left = automaton->tracks; left; left &= left - 1)
        tracks |= UINT32_C(1) << places[__builtin_ctz(left)];
    return determinise(
        factory, tracks,
        (Projection){automaton, map_letters(factory, tracks, automaton, places), 0, 1, NULL});
}
