#include "pattern_search/guess.h"

#include "automata/operations.h"
#include "base/tuning.h"

enum { MOST_TRACKS = MOST_LOGIC_COORDINATES + 1, MOST_STATES = 1000 };

#define NO_SUFFIX UINT64_MAX

/* The leading digits of one number: what they are worth with no digit after them, and with one. */
typedef struct {
    uint64_t worth[2];
    bool needs_zero; /* next */
} Lead;

/* A lead for each coordinate, and then one for the value. */
typedef struct {
    Lead of[MOST_TRACKS];
} NumeralPrefix;

typedef struct {
    AutomatonFactory *factory;
    const Sample *sample;
    size_t coordinates, tracks;
    size_t least_places; /* that the sample must show after a prefix */
    Places places;
    VEC(NumeralPrefix) states;
} Guesser;

/* The numbers that start with a lead and have so many more places. */
typedef struct {
    uint64_t first[MOST_TRACKS], count[MOST_TRACKS];
} Continuations;

static uint64_t next_worth(const Numeration *numeration, const uint64_t *worth) {
    return numeration->times * worth[1] + numeration->plus * worth[0];
}

/* Returns false if the sample has none of them. */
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

/* The digits of the value that must still come, or NO_SUFFIX if none would be accepted. */
static uint64_t suffix_at(const Guesser *self, const Continuations *all, size_t index) {
    const Value cell = self->sample->cells.at[index];
    if (!self->sample->of_values) return cell == 0 ? 0 : NO_SUFFIX;
    const uint64_t suffix = cell - all->first[self->coordinates];
    return value_is_number(cell) && suffix < all->count[self->coordinates] ? suffix : NO_SUFFIX;
}

/* `other` is NULL for the state from which nothing is accepted. */
static bool cells_agree(const Guesser *self, const Continuations *one, const Continuations *other,
                        size_t coordinate, const size_t *indices) {
    if (coordinate == self->coordinates || coordinate == MOST_LOGIC_COORDINATES)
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

/* Returns false if that makes no numeral. */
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

/* A key is the place of a prefix among the states, or NO_STATE. */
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
