/* Dynamic programming over digits. All numerals are padded to one length, so the accepted tuples
 * are the paths through a layered graph of places and states. A backward pass marks the states that
 * can still accept. The least tuple is then found digit by digit, and totals by counting paths. */
#include "automata/tuples.h"

#include "base/budget.h"

#include <string.h>

/* The words of full length that have the fixed numbers. */
typedef struct {
    const Automaton *automaton;
    Places places;
    size_t fixed[MOST_PLACES]; /* for each place: the letter with 0 on the open tracks */
    Words open;  /* each amount that the digits of the open tracks can add to such a letter */
    bool *alive; /* alive[m * states + s]: with m places to come, the state s can still accept */
} WordSpace;

static void space_start(WordSpace *space, const Automaton *automaton,
                        const Assignment *assignment) {
    const Numeration *numeration = automaton->numeration;
    *space = (WordSpace){.automaton = automaton, .places = numeration_places(numeration)};
    VEC_PUSH(&space->open, 0);
    for (uint32_t left = automaton->tracks; left; left &= left - 1) {
        const size_t track = (size_t)__builtin_ctz(left);
        const size_t unit = letter_unit(numeration, automaton->tracks, track);
        if (assignment->fixed >> track & 1) {
            uint8_t digits[MOST_PLACES];
            places_write(&space->places, assignment->of[track], digits);
            for (size_t place = 0; place < space->places.count; place++)
                space->fixed[place] += digits[place] * unit;
            continue;
        }
        for (size_t i = 0, count = space->open.count * (numeration->digits - 1); i < count; i++)
            VEC_PUSH(&space->open, space->open.at[i] + unit);
    }
}

static void space_find_alive(WordSpace *space) {
    const Automaton *automaton = space->automaton;
    const size_t states = automaton->states;
    space->alive = NEW_ARRAY(bool, (space->places.count + 1) * states);
    memcpy(space->alive, automaton->accepts, states);
    for (size_t place = 0; place < space->places.count; place++) {
        const bool *later = space->alive + place * states;
        for (size_t state = 0; state < states; state++)
            VEC_EACH (open, &space->open)
                space->alive[(place + 1) * states + state] |=
                    later[automaton_follow(automaton, state, space->fixed[place] + *open)];
    }
    steps_add(2 * space->places.count * states * space->open.count);
}

static void space_free(WordSpace *space) {
    VEC_FREE(&space->open);
    memory_free(space->alive);
}

bool automaton_allows(const Automaton *automaton, const Assignment *assignment) {
    WordSpace space;
    space_start(&space, automaton, assignment);
    State state = 0;
    if (space.open.count > 1) space_find_alive(&space);
    for (size_t place = space.places.count; place-- > 0;)
        state = automaton_follow(automaton, state, space.fixed[place]);
    const bool allows = space.alive ? space.alive[space.places.count * automaton->states]
                                    : automaton->accepts[state];
    steps_add(4 * space.places.count);
    space_free(&space);
    return allows;
}

/* A search of the digits of one track, the leading one first. */
typedef struct {
    WordSpace space;
    size_t unit;
    bool descends;
    uint8_t bound[MOST_PLACES];
    bool *reached; /* as `alive`, for the digits that are being tried */
} DigitSearch;

/* Advances the set of reached states by one digit of the searched track. Returns whether any of
 * them can still accept. */
static bool read_digit(DigitSearch *search, size_t place, unsigned digit) {
    const WordSpace *space = &search->space;
    const size_t states = space->automaton->states;
    bool *after = search->reached + place * states;
    bool any = false;
    memset(after, 0, states);
    for (size_t state = 0; state < states; state++) {
        if (!after[states + state]) continue;
        VEC_EACH (open, &space->open) {
            if (*open / search->unit % space->automaton->numeration->digits != digit) continue;
            const State next =
                automaton_follow(space->automaton, state, space->fixed[place] + *open);
            any |= after[next] = space->alive[place * states + next];
        }
    }
    return any;
}

/* Chooses the remaining digits greedily. The search backtracks only while the digits so far are
 * those of the bound. */
static bool choose_digits(DigitSearch *search, size_t places, bool at_bound, Unsigned128 *number) {
    if (places == 0) return true;
    const size_t place = places - 1;
    const unsigned digits = search->space.automaton->numeration->digits;
    for (unsigned i = at_bound ? search->bound[place] : 0; i < digits; i++) {
        const unsigned digit = search->descends ? digits - 1 - i : i;
        if (!read_digit(search, place, digit) ||
            !choose_digits(search, place, at_bound && i == search->bound[place], number))
            continue;
        *number += digit * search->space.places.weights[place];
        return true;
    }
    return false;
}

static bool fix_track(const Automaton *automaton, Assignment *assignment, size_t track,
                      Unsigned128 from, bool descends) {
    DigitSearch search = {.unit = letter_unit(automaton->numeration, automaton->tracks, track),
                          .descends = descends};
    space_start(&search.space, automaton, assignment);
    space_find_alive(&search.space);
    const Places *places = &search.space.places;
    const size_t start = places->count * automaton->states;
    search.reached = NEW_ARRAY(bool, start + automaton->states);
    search.reached[start] = true;
    bool found = from < places->weights[places->count] && search.space.alive[start];
    Unsigned128 number = descends ? places->weights[places->count] - 1 : from;
    if (found && automaton->tracks >> track & 1) {
        places_write(places, from, search.bound);
        number = 0;
        found = choose_digits(&search, places->count, true, &number);
    }
    if (found) assign(assignment, track, number);
    memory_free(search.reached);
    space_free(&search.space);
    return found;
}

bool automaton_next(const Automaton *automaton, Assignment *assignment, size_t track,
                    Unsigned128 from) {
    return fix_track(automaton, assignment, track, from, false);
}

bool automaton_last(const Automaton *automaton, Assignment *assignment, size_t track) {
    return fix_track(automaton, assignment, track, 0, true);
}

bool automaton_least(const Automaton *automaton, Assignment *assignment, uint32_t tracks) {
    if (!tracks) return automaton_allows(automaton, assignment);
    for (; tracks; tracks &= tracks - 1)
        if (!automaton_next(automaton, assignment, (size_t)__builtin_ctz(tracks), 0)) return false;
    return true;
}

bool automaton_each(const Automaton *automaton, Assignment assignment, uint32_t tracks,
                    TupleVisit *visit, void *context) {
    if (!tracks) return !automaton_allows(automaton, &assignment) || visit(context, &assignment);
    const size_t track = (size_t)__builtin_ctz(tracks);
    for (Unsigned128 from = 0;;) {
        Assignment own = assignment;
        if (!automaton_next(automaton, &own, track, from)) return true;
        if (!automaton_each(automaton, own, tracks & (tracks - 1), visit, context)) return false;
        from = own.of[track] + 1;
    }
}

/* For the prefixes that lead to one state: how many they are, and their total of the term. */
typedef struct {
    mpz_t count, total;
} Paths;

/* What a letter adds to the term, in units of its place's weight. */
static Signed128 letter_gain(const Automaton *automaton, size_t letter, const Linear *term) {
    Signed128 gain = 0;
    for (uint32_t left = automaton->tracks; left; left &= left - 1) {
        const size_t track = (size_t)__builtin_ctz(left);
        if (term->of[track])
            gain += (Signed128)term->of[track] *
                    letter_digit(automaton->numeration, automaton->tracks, letter, track);
    }
    return gain;
}

/* Extends the paths in `before` by one place into `after`, and resets `before` to zeros. */
static void extend_paths(const WordSpace *space, size_t place, const Linear *term, Paths *before,
                         Paths *after) {
    const Automaton *automaton = space->automaton;
    mpz_t weighted;
    big_init(weighted);
    for (size_t state = 0; state < automaton->states; state++) {
        Paths *from = &before[state];
        if (mpz_sgn(from->count) == 0) continue;
        mpz_set_ui(weighted, 0);
        big_add_product(weighted, from->count, (Signed128)space->places.weights[place]);
        VEC_EACH (open, &space->open) {
            const size_t letter = space->fixed[place] + *open;
            const State next = automaton_follow(automaton, state, letter);
            if (!space->alive[place * automaton->states + next]) continue;
            mpz_add(after[next].count, after[next].count, from->count);
            mpz_add(after[next].total, after[next].total, from->total);
            big_add_product(after[next].total, weighted, letter_gain(automaton, letter, term));
        }
        mpz_set_ui(from->count, 0);
        mpz_set_ui(from->total, 0);
    }
    mpz_clear(weighted);
}

void automaton_add_up(const Automaton *automaton, const Assignment *assignment, Linear term,
                      mpz_t sum) {
    const size_t states = automaton->states;
    WordSpace space;
    space_start(&space, automaton, assignment);
    space_find_alive(&space);
    Paths *paths = NEW_ARRAY(Paths, 2 * states);
    for (size_t i = 0; i < 2 * states; i++) big_init(paths[i].count), big_init(paths[i].total);
    mpz_set_ui(paths[space.places.count % 2 * states].count, 1);
    for (size_t place = space.places.count; place-- > 0;)
        extend_paths(&space, place, &term, paths + (place + 1) % 2 * states,
                     paths + place % 2 * states);
    for (size_t i = 0; i < 2 * states; i++) {
        mpz_add(sum, sum, paths[i].total);
        big_add_product(sum, paths[i].count, term.constant);
        mpz_clears(paths[i].count, paths[i].total, NULL);
    }
    memory_free(paths);
    space_free(&space);
}

bool automaton_total(const Automaton *automaton, const Assignment *assignment, Linear term,
                     Unsigned128 *total) {
    mpz_t sum;
    big_init(sum);
    automaton_add_up(automaton, assignment, term, sum);
    const bool fits = big_narrow(sum, total);
    mpz_clear(sum);
    return fits;
}
