#include "proof/equations/ending.h"

#include <inttypes.h>

enum { WEIGHT_CHOICES = 4, MOST_MOVES = 6 };

/* The coordinates that the order reads. A remainder follows from them, and so is left out. */
static size_t ordered(const GameLogic *logic) {
    return logic->game->traits.coordinates;
}

Linear ending_total(const GameLogic *logic, const Ending *ending, size_t first_track) {
    Linear total = {0};
    for (size_t i = 0; i < ordered(logic); i++) total.of[first_track + i] = ending->weights[i];
    return total;
}

const Logic *ending_precedes(GameLogic *logic, const Ending *ending) {
    LogicPool *pool = &logic->pool;
    const Logic *precedes = logic_constant(pool, false);
    for (size_t rank = ordered(logic) + 1; rank-- > 0;) {
        const Linear own = rank ? linear_variable(TRACK_POSITION + ending->order[rank - 1])
                                : ending_total(logic, ending, TRACK_POSITION);
        const Linear option = rank ? linear_variable(TRACK_OPTION + ending->order[rank - 1])
                                   : ending_total(logic, ending, TRACK_OPTION);
        const Logic *by_later = logic_and(pool, logic_equal(pool, own, option), precedes);
        precedes = logic_or(pool, logic_above(pool, own, option), by_later);
    }
    return precedes;
}

/* Whether all play descends in the order within `most_moves` moves. For each number of moves,
 * `failure` holds where a play of that length leads from the position to the option without meeting
 * a position that precedes its start. */
static bool descends(GameLogic *logic, Decider *decider, Ending *ending, size_t most_moves) {
    LogicPool *pool = &logic->pool;
    const size_t count = logic->coordinates;
    const Logic *precedes = ending_precedes(logic, ending);
    const Logic *goes_on = logic_swap(pool, logic->leaves, TRACK_POSITION, TRACK_VALUE, count);
    const Logic *plays = within_region(logic, logic->leaves);
    for (ending->moves = 1; ending->moves <= most_moves; ending->moves++) {
        ending->failure = logic_but_not(pool, plays, precedes);
        if (decider_refutes(decider, ending->failure)) return true;
        const Logic *so_far = logic_swap(pool, ending->failure, TRACK_OPTION, TRACK_VALUE, count);
        plays =
            logic_exists(pool, tracks_from(TRACK_VALUE, count), logic_and(pool, so_far, goes_on));
    }
    return false;
}

/* Returns the order with the number `choice`, and sets `*choices` to how many there are. A choice
 * encodes the weights, the coordinate at which the lexicographic order starts, and the direction in
 * which it goes. Choice 0 is the plain total. */
static Ending ending_for(size_t coordinates, size_t choice, size_t *choices) {
    static const int64_t weights[WEIGHT_CHOICES] = {1, 0, 2, 3};
    Ending ending = {0};
    *choices = 2 * coordinates;
    const size_t start = choice / 2 % coordinates;
    const bool backward = choice % 2;
    choice /= *choices;
    for (size_t i = 0; i < coordinates; i++, choice /= WEIGHT_CHOICES, *choices *= WEIGHT_CHOICES) {
        ending.weights[i] = weights[choice % WEIGHT_CHOICES];
        ending.order[i] = (start + (backward ? coordinates - i : i)) % coordinates;
    }
    return ending;
}

bool ending_find(GameLogic *logic, Decider *decider, Ending *ending) {
    size_t choices = 1;
    for (size_t choice = 0; ordered(logic) > 1 && choice < choices; choice++) {
        *ending = ending_for(ordered(logic), choice, &choices);
        if (descends(logic, decider, ending, 1)) {
            const Logic *stays =
                logic_at_least(&logic->pool, ending_total(logic, ending, TRACK_OPTION),
                               ending_total(logic, ending, TRACK_POSITION));
            ending->needs_lexicographic = !decider_refutes(
                decider, logic_and(&logic->pool, within_region(logic, logic->leaves), stays));
            return true;
        }
        if (factory_has_failed(&decider->factory)) return false;
    }
    *ending = ending_for(ordered(logic), 0, &choices);
    ending->needs_lexicographic = ordered(logic) > 1;
    return descends(logic, decider, ending, MOST_MOVES);
}

void ending_tell(const GameLogic *logic, const Ending *ending, Text *text) {
    const char *const *names = logic->game->traits.variables;
    if (ending->moves == 1) text_add(text, "every move lowers ");
    if (ending->moves > 1) text_format(text, "within %zu moves all play lowers ", ending->moves);
    size_t terms = 0;
    for (size_t i = 0; i < ordered(logic); i++) {
        if (!ending->weights[i] || i + logic->game->parameters >= ordered(logic)) continue;
        if (terms++) text_add(text, " + ");
        if (ending->weights[i] > 1) text_format(text, "%" PRId64 "*", ending->weights[i]);
        text_add(text, names[i]);
    }
    for (size_t i = 0; ending->needs_lexicographic && i < ordered(logic); i++)
        text_format(text, "%s%s",
                    i       ? ", "
                    : terms ? ", or keeps that and lowers ("
                            : "(",
                    names[ending->order[i]]);
    if (ending->needs_lexicographic) text_add(text, ") as in a dictionary");
}
