#include "rules/segments.h"

enum { TRIES_A_PIECE = 4 };

static bool goes_on(RuleRun *run, Fault fault) {
    return fault == FAULT_NONE || run_fail(run, GAMESOLVE_BAD_INPUT, "%s", fault_text(fault));
}

/* Shortens a piece so that either all its results have a negative number, or none has. Returns
 * whether none has. */
static bool keep_signs(const int64_t *first, const int64_t *step, size_t count, uint64_t *length) {
    uint64_t negative = 0;
    uint64_t natural = *length;
    for (size_t i = 0; i < count; i++) {
        const uint64_t speed = magnitude(step[i]);
        if (first[i] < 0) {
            negative =
                max_u64(negative, step[i] > 0 ? (magnitude(first[i]) - 1) / speed + 1 : UINT64_MAX);
        } else if (step[i] < 0) {
            natural = min_u64(natural, quick_quotient((uint64_t)first[i], speed) + 1);
        }
    }
    *length = negative ? min_u64(*length, negative) : natural;
    return !negative;
}

/* Delivers a piece as a segment, or as a block if it is short. The scratch words hold the first
 * result and the step, and have room for the block. */
static bool put_piece(RuleRun *run, uint64_t length) {
    const size_t width = run->rule->numbers.count;
    const size_t parts = run->rule->times.count;
    const uint64_t *first = run->book->scratch.at;
    const uint64_t *step = first + width;
    uint64_t *results = run->book->scratch.at + 2 * width;
    uint64_t moving = 0;
    for (size_t i = 0; i < width; i++) moving |= step[i];
    if (!moving) length = 1;
    if (length >= SHORTEST_SEGMENT)
        return run->put_segment(
            run->out, (Segment){(const int64_t *)first, (const int64_t *)step, parts, length});
    for (size_t result = 0; result < length; result++)
        for (size_t i = 0; i < width; i++)
            results[result * width + i] = first[i] + result * step[i];
    return run->out->put_block(run->out, results, length, parts, run->book->coordinates);
}

/* Delivers the piece that starts at the innermost loop's present member, and shortens `*length` to
 * the length of that piece. */
static bool run_piece(RuleRun *run, uint64_t *length) {
    const Rule *rule = run->rule;
    Evaluator *evaluator = &run->book->evaluator;
    int64_t *first = (int64_t *)run->book->scratch.at;
    int64_t *step = first + rule->numbers.count;
    bool allowed = true;
    if (rule->condition.tree &&
        !goes_on(run, evaluator_run_truth(evaluator, rule->condition.program, SLOT_INNERMOST,
                                          length, &allowed)))
        return false;
    for (size_t i = 0; allowed && i < rule->numbers.count; i++) {
        Ramp ramp;
        if (!goes_on(run, evaluator_run_ramp(evaluator, rule->numbers.at[i].program, SLOT_INNERMOST,
                                             *length, &ramp)))
            return false;
        first[i] = ramp.value;
        step[i] = ramp.slope;
        *length = ramp.length;
    }
    return !allowed || !keep_signs(first, step, rule->numbers.count, length) ||
           put_piece(run, *length);
}

bool run_segments(RuleRun *run, int64_t low, int64_t high) {
    VEC_RESERVE(&run->book->scratch, (SHORTEST_SEGMENT + 2) * run->rule->numbers.count);
    for (;;) {
        const uint64_t after_low = (uint64_t)high - (uint64_t)low;
        uint64_t length = min_u64(after_low, MAX_HEAP - 1) + 1;
        run->book->evaluator.registers.at[SLOT_INNERMOST] = low;
        if (!run_spend(run, TRIES_A_PIECE) || !run_piece(run, &length)) return false;
        if (length > after_low) return true;
        low += (int64_t)length;
    }
}
