/* Finds the linear pieces of a program, by forward-mode differentiation: each register carries its
 * slope in one variable beside its value. Each comparison shortens the piece to the values for
 * which its result stays the same. */
#include "formula/evaluator.h"
#include "formula/term.h"

typedef struct {
    int64_t value, slope;
} Sloped;

/* Shortens `*length` to the values for which `gap`, which changes by `slope` for each, keeps its
 * sign. 0 counts as a sign of its own. */
static void keep_sign(Signed128 gap, Signed128 slope, uint64_t *length) {
    if (slope == 0 || (gap != 0 && (gap > 0) == (slope > 0))) return;
    const Unsigned128 distance = (Unsigned128)(gap < 0 ? -gap : gap);
    const Unsigned128 speed = (Unsigned128)(slope < 0 ? -slope : slope);
    const Unsigned128 kept = gap == 0 ? 1 : speed == 1 ? distance : (distance - 1) / speed + 1;
    if (kept < *length) *length = (uint64_t)kept;
}

/* Shortens `*length` to the values for which the truth of a < b stays the same. */
static void keep_order(Sloped a, Sloped b, uint64_t *length) {
    const Signed128 gap = (Signed128)b.value - a.value;
    const Signed128 slope = (Signed128)b.slope - a.slope;
    if (gap > 0 ? slope < 0 : slope > 0) keep_sign(gap > 0 ? gap : gap - 1, slope, length);
}

/* Returns the slope of a step's result, and shortens `*length` to where that holds. An operation
 * that is not linear leaves a length of 1. */
static Signed128 slope_after(Operation operation, Sloped a, Sloped b, uint64_t *length) {
    switch (operation) {
    case OP_ADD: return (Signed128)a.slope + b.slope;
    case OP_SUBTRACT: return (Signed128)a.slope - b.slope;
    case OP_MULTIPLY:
        if (a.slope && b.slope) break;
        return (Signed128)a.slope * b.value + (Signed128)b.slope * a.value;
    case OP_LESS: keep_order(a, b, length); return 0;
    case OP_AT_MOST: keep_order(b, a, length); return 0;
    case OP_MIN: keep_order(a, b, length); return a.value < b.value ? a.slope : b.slope;
    case OP_MAX: keep_order(b, a, length); return b.value < a.value ? a.slope : b.slope;
    case OP_EQUAL:
    case OP_UNEQUAL:
        keep_sign((Signed128)a.value - b.value, (Signed128)a.slope - b.slope, length);
        return 0;
    case OP_NOT: keep_sign(a.value, a.slope, length); return 0;
    case OP_ABS:
        keep_order(a, (Sloped){0, 0}, length);
        return a.value < 0 ? -(Signed128)a.slope : a.slope;
    /* The short circuit before `and` and `or` has already limited the length to where the left
     * operand keeps its sign. */
    case OP_AND:
    case OP_OR: return b.slope;
    default: break;
    }
    *length = 1;
    return 0;
}

bool evaluator_has_ramps(const Evaluator *evaluator, Program program) {
    for (size_t at = program.first; at < program.end; at++) {
        const Step *step = &evaluator->steps.at[at];
        const Sloped a = {1, evaluator->lanes.at[step->left] != NULL};
        const Sloped b = {1, evaluator->lanes.at[step->right] != NULL};
        const Operation operation = step->operation;
        const bool compares = (operation >= OP_LESS && operation <= OP_MAX) || operation == OP_NOT;
        uint64_t length = 2;
        if (!step->skip && !compares && (a.slope || b.slope)) slope_after(operation, a, b, &length);
        if (length == 1) return false;
    }
    return true;
}

static bool stays_in_range(int64_t value, Signed128 slope, uint64_t length) {
    if (slope < INT64_MIN || slope > INT64_MAX) return false;
    const Signed128 last = value + slope * (Signed128)(length - 1);
    return last >= INT64_MIN && last <= INT64_MAX;
}

static Fault run_step(Evaluator *evaluator, const Step *step, uint64_t *length) {
    int64_t *registers = evaluator->registers.at;
    int64_t *slopes = evaluator->slopes.at;
    const Sloped a = {registers[step->left], slopes[step->left]};
    const Sloped b = {registers[step->right], slopes[step->right]};
    const Fault fault =
        apply_any(step->operation, step->term, a.value, b.value, &registers[step->target]);
    slopes[step->target] = 0;
    if (fault != FAULT_NONE || !(a.slope || b.slope)) return fault;
    const Signed128 slope = slope_after(step->operation, a, b, length);
    if (stays_in_range(registers[step->target], slope, *length)) {
        slopes[step->target] = (int64_t)slope;
    } else {
        *length = 1;
    }
    return FAULT_NONE;
}

Fault evaluator_run_ramp(Evaluator *evaluator, Program program, size_t slot, uint64_t length,
                         Ramp *ramp) {
    int64_t *registers = evaluator->registers.at;
    int64_t *slopes = evaluator->slopes.at;
    Fault fault = FAULT_NONE;
    slopes[slot] = 1;
    for (size_t at = program.first; fault == FAULT_NONE && at < program.end; at++) {
        const Step *step = &evaluator->steps.at[at];
        if (!step->skip) {
            fault = run_step(evaluator, step, &length);
            continue;
        }
        keep_sign(registers[step->left], slopes[step->left], &length);
        if ((registers[step->left] != 0) != (step->operation == OP_OR)) continue;
        registers[step->target] = registers[step->left];
        slopes[step->target] = slopes[step->left];
        at += step->skip;
    }
    *ramp = (Ramp){registers[program.result], slopes[program.result], length};
    slopes[slot] = 0;
    return fault;
}

Fault evaluator_run_truth(Evaluator *evaluator, Program program, size_t slot, uint64_t *length,
                          bool *holds) {
    Ramp ramp;
    const Fault fault = evaluator_run_ramp(evaluator, program, slot, *length, &ramp);
    *length = ramp.length;
    *holds = ramp.value != 0;
    keep_sign(ramp.value, ramp.slope, length);
    return fault;
}
