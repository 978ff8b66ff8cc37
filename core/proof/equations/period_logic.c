#include "proof/equations/period_logic.h"

#include "automata/tuples.h"
#include "base/tuning.h"
#include "proof/finder.h"

#include <inttypes.h>

enum { MOST_TERMS = 1024, LONGEST_STRIDE = 1 << 12 };

/* Holds for `heap` and for each heap that is a multiple of `period` larger. The number of periods
 * is on TRACK_OTHER. A period of 0 gives the one heap. */
static const Logic *in_progression(LogicPool *pool, uint64_t heap, uint64_t period) {
    return logic_equal(
        pool, linear_variable(TRACK_POSITION),
        linear_add((Linear){0}, (int64_t)period, linear_variable(TRACK_OTHER), (int64_t)heap));
}

static void add_heaps(LogicPool *pool, const Logic **set, const Logic *heaps) {
    *set = logic_or(pool, *set, logic_exists(pool, tracks_from(TRACK_OTHER, 1), heaps));
}

/* Adds what one term says of its heap, and of the heaps that repeat it with `step`. */
static void describe_term(LogicPool *pool, Description *description, uint64_t heap, Value term,
                          Periodicity step) {
    const Logic *heaps = in_progression(pool, heap, step.period);
    if (!description->of_values) {
        if (term == 0) add_heaps(pool, &description->relation, heaps);
    } else if (term == VALUE_FINISHED) {
        add_heaps(pool, &description->finished, heaps);
    } else if (value_is_number(term)) {
        const Linear value = linear_add((Linear){0}, (int64_t)step.saltus,
                                        linear_variable(TRACK_OTHER), (int64_t)term);
        add_heaps(pool, &description->relation,
                  logic_and(pool, heaps, logic_equal(pool, linear_variable(TRACK_VALUE), value)));
    }
}

Description describe_period(GameLogic *logic, const Sequence *terms, Periodicity periodicity) {
    LogicPool *pool = &logic->pool;
    const uint64_t end = periodicity.preperiod + periodicity.period;
    const bool has_empty_cells = !terms->outcomes && terms->scoring != SCORE_NORMAL;
    if (end > MOST_TERMS) return (Description){0};
    Description description = {.relation = logic_constant(pool, false),
                               .of_values = !terms->outcomes,
                               .finished = has_empty_cells ? logic_constant(pool, false) : NULL};
    for (uint64_t heap = terms->first; heap < end; heap++) {
        const Value term = sequence_at(terms, heap);
        if (term == VALUE_NONE) return (Description){0};
        describe_term(pool, &description, heap, term,
                      heap < periodicity.preperiod ? (Periodicity){0} : periodicity);
    }
    return description;
}

static void name(const Proof *proof, Text *text) {
    (void)proof;
    text_add(text, "by automata in base 2");
}

static void tell(ProofContext context, Text *text) {
    text_format(
        text,
        "The pattern and the moves are sets that automata read. These show for all n at once "
        "that %s, and that play ends.",
        context.outcomes ? "just the heaps without a move to a lost heap are lost"
                         : "each value is the least that no option has");
}

static const Argument automata_argument = {.name = name, .tell = tell};

Proof proof_by_automata(Periodicity periodicity) {
    return (Proof){.argument = &automata_argument, .periodicity = periodicity};
}

bool prove_period_by_automata(const Game *game, const Sequence *terms, uint64_t steps, Proof *proof,
                              Error *error) {
    Periodicity seen = {0};
    *proof = (Proof){0};
    if (!periodicity_observe(terms, &seen, error)) return false;
    if (!seen.period) return true;
    GameLogic *logic = game_logic_new(game);
    Decider decider = {.factory = {.numeration = numeration_of_base(2), .steps_left = steps}};
    const Description claim =
        logic->obstacle ? (Description){0} : describe_period(logic, terms, seen);
    if (claim.relation && equations_examine(logic, &decider, claim).status == EQUATIONS_PROVED)
        *proof = proof_by_automata(seen);
    const bool going = factory_lets_run_go_on(&decider.factory, error);
    decider_free(&decider);
    game_logic_free(logic);
    return going;
}

/* The statement that holds where `statement` holds for numbers that are all larger by `by`. */
static const Logic *shifted(LogicPool *pool, const Logic *statement, uint64_t by) {
    for (uint32_t left = statement->free; left; left &= left - 1) {
        const size_t track = (size_t)__builtin_ctz(left);
        const Logic *is_larger =
            logic_equal(pool, linear_variable(TRACK_VALUE),
                        linear_add(linear_variable(track), 0, (Linear){0}, (int64_t)by));
        statement = logic_exists(
            pool, tracks_from(TRACK_VALUE, 1),
            logic_and(pool, is_larger, logic_swap(pool, statement, track, TRACK_VALUE, 1)));
    }
    return statement;
}

/* Sets `*end` to one more than the largest number on a track for which the statement holds, or to 0
 * if it never holds. Returns false if those numbers are not shown to be bounded. */
static bool find_end(LogicPool *pool, Decider *decider, const Logic *statement, size_t track,
                     uint64_t *end) {
    const Automaton *automaton = decider_automaton(decider, statement);
    Assignment last = {0};
    if (!automaton) return false;
    const bool any = automaton_last(automaton, &last, track);
    *end = any ? (uint64_t)last.of[track] + 1 : 0;
    return last.of[track] >> 48 == 0 &&
           decider_refutes(decider, logic_and(pool, statement,
                                              logic_at_least(pool, linear_variable(track),
                                                             linear_constant((int64_t)*end))));
}

/* The modulus is the least common multiple of the rules' factors. A heap is irregular if a move
 * from it does not lower it, or if its moves differ from those of the heap one modulus larger.
 * There is a stride if the irregular heaps, and the takes of all later heaps, are bounded. */
static bool find_stride(GameLogic *logic, Decider *decider, Stride *stride) {
    LogicPool *pool = &logic->pool;
    const Linear heap = linear_variable(TRACK_POSITION);
    const Linear option = linear_variable(TRACK_OPTION);
    uint64_t modulus = 1;
    VEC_EACH (factor, &logic->factors)
        if (*factor && *factor <= LONGEST_STRIDE && modulus <= LONGEST_STRIDE)
            modulus = modulus / gcd(modulus, *factor) * *factor;
    if (modulus > LONGEST_STRIDE || logic->most_parts > 1) return false;
    const Logic *irregular = logic_and(pool, logic->leaves, logic_at_least(pool, option, heap));
    for (size_t parts = 0; parts <= 1; parts++)
        irregular = logic_or(
            pool, irregular,
            logic_differ(pool, logic->moves[parts], shifted(pool, logic->moves[parts], modulus)));
    if (!find_end(pool, decider, irregular, TRACK_POSITION, &stride->from)) return false;
    const Logic *takes = logic_and(
        pool, logic->leaves, logic_at_least(pool, heap, linear_constant((int64_t)stride->from)));
    takes =
        logic_and(pool, takes,
                  logic_equal(pool, linear_at_least(heap, option), linear_variable(TRACK_VALUE)));
    if (!find_end(pool, decider, takes, TRACK_VALUE, &stride->reach)) return false;
    stride->reach = minus_or_zero(stride->reach, 1);
    stride->from = max_u64(stride->from, stride->reach);
    stride->modulus = modulus;
    return true;
}

Stride game_stride(const Game *game) {
    Stride *stride = game->stride;
    if (stride->is_known || game->traits.coordinates != 1) return *stride;
    GameLogic *logic = game_logic_new(game);
    Decider decider = {
        .factory = {.numeration = numeration_of_base(2), .steps_left = STRIDE_BUDGET}};
    if (logic->obstacle || !find_stride(logic, &decider, stride)) *stride = (Stride){0};
    stride->is_known = true;
    decider_free(&decider);
    game_logic_free(logic);
    return *stride;
}
