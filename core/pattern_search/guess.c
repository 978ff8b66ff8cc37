/* Automaton learning from examples, by the Myhill-Nerode equivalence. A state is a class of
 * prefixes of numerals that accept the same continuations. The prefixes are explored breadth first.
 * A new prefix joins the first known state from which no continuation within the sample tells it
 * apart, and otherwise becomes a new state. */
#include "pattern_search/guess.h"

#include "automata/operations.h"
#include "base/tuning.h"

enum { MOST_TRACKS = MOST_SAMPLED_COORDINATES + 1, MOST_STATES = 1000 };

#define NO_SUFFIX UINT64_MAX

/* The leading digits of one numeral. */
typedef struct { /* the number if no digit follows, and if one 0 follows */
    uint64_t worth[2];
    bool needs_zero; /* the next digit must be 0 */
} Lead;

/* A prefix of a word: a Lead for each coordinate, and then one for the value. */
typedef struct {
    Lead of[MOST_TRACKS];
} NumeralPrefix;

typedef struct {
    AutomatonFactory *factory;
    const Sample *sample;
    size_t coordinates, tracks;
    size_t least_places; /* how many more digits the sample must cover after each prefix */
    Places places;
    VEC(NumeralPrefix) states; /* the first prefix that was found for each state */
} Guesser;

/* For each track, the range of the numbers that start with its lead and have a given number of
 * further digits. */
typedef struct {
    uint64_t first[MOST_TRACKS], count[MOST_TRACKS];
} Continuations;

static uint64_t next_worth(const Numeration *numeration, const uint64_t *worth) {
    return numeration->times * worth[1] + numeration->plus * worth[0];
}

/* Finds the continuations of a prefix by `places` digits, as far as the sample has them. Returns
 * false if it has none. */
static bool continue_by(const Guesser *self, const NumeralPrefix *prefix, size_t places,
                        Continuations *all) {
    const Numeration *numeration = self->factory->numeration;
    for (size_t i = 0; i < self->tracks; i++) {
        Lead lead = prefix->of[i];
        for (size_t place = 0; place < places; place++)
            lead = (Lead){{lead.worth[1], next_worth(numeration, lead.worth)}, lead.needs_zero};
        all->first[i] = lead.worth[0];
        all->count[i] = !lead.needs_zero ? (uint64_t)self->places.weights[places]
                        : places         ? (uint64_t)self->places.weights[places - 1]
                                         : numeration_weight_before(numeration);
        if (i == self->coordinates) continue;
        const uint64_t extent = self->sample->extents[i];
        if (all->first[i] >= extent || (places > 1 && self->places.weights[places - 2] > extent))
            return false;
        all->count[i] = min_u64(all->count[i], extent - all->first[i]);
    }
    return true;
}

/* The digits of the value's track that must still come for the cell at `index` to be accepted, as a
 * number. It is NO_SUFFIX if no digits would do. */
static uint64_t suffix_at(const Guesser *self, const Continuations *all, size_t index) {
    const Value cell = self->sample->cells.at[index];
    if (!self->sample->of_values) return cell == 0 ? 0 : NO_SUFFIX;
    const uint64_t suffix = cell - all->first[self->coordinates];
    return value_is_number(cell) && suffix < all->count[self->coordinates] ? suffix : NO_SUFFIX;
}

/* Whether two prefixes accept the same among these continuations. The function recurses over the
 * coordinates. `other` is NULL for the dead state, from which nothing is accepted. */
static bool cells_agree(const Guesser *self, const Continuations *one, const Continuations *other,
                        size_t coordinate, const size_t *indices) {
    if (coordinate == self->coordinates || coordinate == MOST_SAMPLED_COORDINATES)
        return suffix_at(self, one, indices[0]) ==
               (other ? suffix_at(self, other, indices[1]) : NO_SUFFIX);
    const uint64_t extent = self->sample->extents[coordinate];
    const uint64_t count =
        min_u64(one->count[coordinate], other ? other->count[coordinate] : UINT64_MAX);
    size_t own[] = {indices[0] * extent + one->first[coordinate],
                    other ? indices[1] * extent + other->first[coordinate] : 0};
    uint64_t agreed = 0;
    for (; agreed < count && cells_agree(self, one, other, coordinate + 1, own);
         agreed++, own[0]++, own[1]++)
        continue;
    return factory_spend(self->factory, GUESS_CELL_STEPS * (agreed + 8)) && agreed == count;
}

/* Whether no continuation in the sample tells two prefixes apart. `other` is NULL for the dead
 * state. */
static bool prefixes_agree(const Guesser *self, const NumeralPrefix *one,
                           const NumeralPrefix *other) {
    for (size_t i = 0; other && i < self->tracks; i++)
        if (one->of[i].needs_zero != other->of[i].needs_zero) return false;
    Continuations all[2] = {0};
    for (size_t places = 0; continue_by(self, one, places, &all[0]) &&
                            (!other || continue_by(self, other, places, &all[1]));
         places++)
        if (!cells_agree(self, &all[0], other ? &all[1] : NULL, 0, (size_t[]){0, 0})) return false;
    return true;
}

/* Appends a letter to a prefix. Returns false if the result is no numeral. */
static bool append_letter(const Guesser *self, NumeralPrefix *prefix, size_t letter) {
    const Numeration *numeration = self->factory->numeration;
    for (size_t i = 0; i < self->tracks; i++, letter /= numeration->digits) {
        const Lead lead = prefix->of[i];
        const uint64_t digit = letter % numeration->digits;
        if (digit && lead.needs_zero) return false;
        prefix->of[i] = (Lead){{lead.worth[1] + digit,
                                next_worth(numeration, lead.worth) + digit * numeration->second},
                               numeration_has_gaps(numeration) && digit == numeration->digits - 1};
    }
    return true;
}

static void give_up(Guesser *self) {
    if (!factory_has_failed(self->factory))
        error_set(&self->factory->error, ERROR_DECLINED, "the table shows no automaton");
}

/* The transition function of the guess. A key is the index of a prefix in `states`, or NO_STATE for
 * the dead state. */
static void follow(void *context, const uint64_t *key, size_t length, size_t letter, Words *next) {
    Guesser *self = context;
    (void)length;
    VEC_PUSH(next, *key == 0 && letter == 0 ? 0 : NO_STATE);
    if (*key == NO_STATE || *next->at == 0 || factory_has_failed(self->factory)) return;
    NumeralPrefix prefix = self->states.at[*key];
    if (!append_letter(self, &prefix, letter)) return;
    if (!continue_by(self, &prefix, self->least_places, &(Continuations){0}) ||
        self->states.count == MOST_STATES)
        give_up(self);
    if (prefixes_agree(self, &prefix, NULL)) return;
    size_t state = 0;
    while (state < self->states.count && !prefixes_agree(self, &prefix, &self->states.at[state]))
        state++;
    if (state == self->states.count) VEC_PUSH(&self->states, prefix);
    *next->at = state;
}

static bool accepts(void *context, const uint64_t *key, size_t length) {
    const Guesser *self = context;
    Continuations all = {0};
    (void)length;
    return *key != NO_STATE && continue_by(self, &self->states.at[*key], 0, &all) &&
           !cells_agree(self, &all, NULL, 0, (size_t[]){0, 0});
}

Automaton *guess_automaton(AutomatonFactory *factory, const Sample *sample, uint64_t evidence) {
    const size_t coordinates = sample->coordinates;
    Guesser self = {.factory = factory,
                    .sample = sample,
                    .coordinates = coordinates,
                    .tracks = coordinates + sample->of_values,
                    .places = numeration_places(factory->numeration)};
    while (self.places.weights[self.least_places] < evidence) self.least_places++;
    VEC_PUSH(&self.states, (NumeralPrefix){0});
    const uint32_t tracks =
        tracks_from(TRACK_POSITION, coordinates) | tracks_from(TRACK_VALUE, sample->of_values);
    Automaton *guess = automaton_build(
        factory, &(ImplicitAutomaton){tracks, &(uint64_t){0}, 1, follow, accepts, &self});
    VEC_FREE(&self.states);
    return automaton_keep_numerals(factory, guess);
}
