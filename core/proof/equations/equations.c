#include "proof/equations/equations.h"

/* Outside base 2, XOR is written out for the values below this, and no value may be larger. */
enum { SMALL_VALUES = 8, TRUTH_XOR = 6 };

static const Logic *is_number(LogicPool *pool, size_t track, int64_t number) {
    return logic_equal(pool, linear_variable(track), linear_constant(number));
}

/* The statement that TRACK_OTHER is TRACK_VALUE XOR TRACK_THIRD. */
static const Logic *nim_sum(LogicPool *pool, const Numeration *numeration) {
    if (numeration == numeration_of_base(2))
        return logic_bits(pool, TRACK_VALUE, TRACK_THIRD, TRACK_OTHER, TRUTH_XOR);
    const Logic *any = logic_constant(pool, false);
    for (int64_t a = 0; a < SMALL_VALUES; a++) {
        for (int64_t b = 0; b < SMALL_VALUES; b++) {
            const Logic *own = is_number(pool, TRACK_VALUE, a);
            own = logic_and(pool, own, is_number(pool, TRACK_THIRD, b));
            any = logic_or(pool, any, logic_and(pool, own, is_number(pool, TRACK_OTHER, a ^ b)));
        }
    }
    return any;
}

const Logic *equations_add_values(GameLogic *logic, const Numeration *numeration,
                                  const Logic *values, const Logic *moves, size_t parts,
                                  bool keeps_parts) {
    LogicPool *pool = &logic->pool;
    if (parts == 0)
        return game_scoring(logic->game) == SCORE_NORMAL
                   ? logic_and(pool, moves, is_number(pool, TRACK_VALUE, 0))
                   : logic_constant(pool, false);
    if (parts == 1 && !keeps_parts && logic->most_parts == 1 && moves == logic->moves[1])
        return game_logic_reaches(logic, values);
    const Logic *adds = values;
    if (parts > 1)
        adds = logic_exists(pool, tracks_from(TRACK_THIRD, 1),
                            logic_and(pool, nim_sum(pool, numeration),
                                      logic_swap(pool, values, TRACK_VALUE, TRACK_THIRD, 1)));
    for (size_t part = parts; part-- > 0;) {
        const bool is_first = part + 1 == parts;
        moves = logic_and(pool, moves, said_of_part(logic, is_first ? values : adds, part));
        if (!is_first)
            moves = logic_swap(pool, logic_exists(pool, tracks_from(TRACK_VALUE, 1), moves),
                               TRACK_VALUE, TRACK_OTHER, 1);
        if (!keeps_parts) moves = logic_exists(pool, tracks_of_parts(logic, part, 1), moves);
    }
    return moves;
}

/* The positions at which `values` breaks the mex rule. The rule is that just the right positions
 * have a value, that no option has that value, and that some option has each smaller value. */
static const Logic *broken_values(GameLogic *logic, const Numeration *numeration,
                                  const Logic *values) {
    LogicPool *pool = &logic->pool;
    const Linear value = linear_variable(TRACK_VALUE);
    const uint32_t value_track = tracks_from(TRACK_VALUE, 1);
    const Logic *options = logic_constant(pool, false);
    for (size_t parts = 0; parts <= logic->most_parts; parts++)
        options = logic_or(
            pool, options,
            equations_add_values(logic, numeration, values, logic->moves[parts], parts, false));
    const Logic *below = logic_above(pool, linear_variable(TRACK_OTHER), value);
    below =
        logic_exists(pool, tracks_from(TRACK_OTHER, 1),
                     logic_and(pool, below, logic_swap(pool, values, TRACK_VALUE, TRACK_OTHER, 1)));
    const Logic *wrong = logic_and(pool, values, options);
    wrong = logic_or(pool, wrong, logic_but_not(pool, below, options));
    if (logic->most_parts > 1 && numeration != numeration_of_base(2))
        wrong = logic_or(
            pool, wrong,
            logic_and(pool, values, logic_at_least(pool, value, linear_constant(SMALL_VALUES))));
    const Logic *misplaced =
        logic_differ(pool, logic->has_number, logic_exists(pool, value_track, values));
    return logic_or(pool, misplaced, logic_exists(pool, value_track, wrong));
}

const Logic *equations_wins(GameLogic *logic, const Logic *losses) {
    return logic_or(&logic->pool, game_logic_reaches(logic, losses),
                    logic->game->misere ? logic->is_over : logic->moves[0]);
}

/* The positions at which `losses` breaks the rule that a position with a move is lost just if no
 * option is. */
static const Logic *broken_outcomes(GameLogic *logic, const Logic *losses) {
    LogicPool *pool = &logic->pool;
    return logic_differ(pool, losses,
                        logic_but_not(pool, logic->is_position, equations_wins(logic, losses)));
}

Examination equations_examine(GameLogic *logic, Decider *decider, Description description) {
    LogicPool *pool = &logic->pool;
    Examination result = {.status = EQUATIONS_UNDECIDED};
    if (!description.of_values && logic->most_parts > 1) {
        error_set(&decider->factory.error, ERROR_DECLINED,
                  "the outcome of a sum needs the values of its parts");
        return result;
    }
    result.broken = description.of_values
                        ? broken_values(logic, decider->factory.numeration, description.relation)
                        : broken_outcomes(logic, description.relation);
    if (description.finished)
        result.broken =
            logic_or(pool, result.broken, logic_differ(pool, description.finished, logic->is_over));
    result.broken = within_region(logic, result.broken);
    if (logic->escapes && !decider_refutes(decider, logic->escapes)) return result;
    if (!decider_refutes(decider, result.broken)) {
        result.status = EQUATIONS_BROKEN;
    } else if (!ending_find(logic, decider, &result.ending)) {
        result.status = EQUATIONS_ENDLESS;
    } else {
        result.status = EQUATIONS_PROVED;
        const Logic *failure = logic_or(pool, result.broken, result.ending.failure);
        result.theorem =
            logic_never(pool, logic->escapes ? logic_or(pool, failure, logic->escapes) : failure);
    }
    if (factory_has_failed(&decider->factory)) result.status = EQUATIONS_UNDECIDED;
    return result;
}

const Logic *description_losses(GameLogic *logic, Description description) {
    LogicPool *pool = &logic->pool;
    if (!description.of_values) return description.relation;
    const Logic *zero =
        logic_exists(pool, tracks_from(TRACK_VALUE, 1),
                     logic_and(pool, description.relation, is_number(pool, TRACK_VALUE, 0)));
    if (game_scoring(logic->game) != SCORE_FINISH_WINS) return zero;
    return logic_or(pool, zero, description.finished ? description.finished : logic->is_over);
}
