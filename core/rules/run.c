/* The interpreter of rules. The outer loops are nested and run member by member. The members of the
 * innermost loop are collected in the evaluator's lanes, and their results are computed and
 * delivered as a block. A block in which a formula faults is run again one member at a time, so
 * that only a real fault is reported. */
#include "rules/run.h"

#include "rules/segments.h"

#include <string.h>

/* Appends the parts of the result to the scratch words, or sets `*negative`. */
static bool add_part(RuleRun *run, size_t part, int64_t *parts, bool *negative) {
    const size_t coordinates = run->book->coordinates;
    Words *words = &run->book->scratch;
    const Formula repeat = run->rule->times.at[part];
    int64_t times = 1;
    uint64_t numbers[MAX_COORDINATES];
    for (size_t i = 0; i < coordinates; i++) {
        int64_t number = 0;
        if (!run_value(run, run->rule->numbers.at[part * coordinates + i], &number)) return false;
        numbers[i] = (uint64_t)number;
    }
    if (repeat.tree && !run_value(run, repeat, &times)) return false;
    *negative |= times < 0;
    for (size_t i = 0; times > 0 && i < coordinates; i++) *negative |= numbers[i] > INT64_MAX;
    if (*negative) return true;
    /* Equal values cancel in pairs, so only the parity of a large count matters. */
    if (run->out->adds_values && times > 3) times = 2 + times % 2;
    if (times > MAX_PARTS - *parts)
        return run_fail(run, GAMESOLVE_TOO_LARGE, "a move leaves more parts than the limit of %d",
                        MAX_PARTS);
    *parts += times;
    while (times-- > 0) words_append(words, numbers, coordinates);
    return true;
}

static bool put_repeated(RuleRun *run) {
    Words *words = &run->book->scratch;
    bool negative = false;
    int64_t parts = 0;
    words->count = 0;
    for (size_t part = 0; part < run->rule->times.count; part++)
        if (!add_part(run, part, &parts, &negative)) return false;
    run->steps_left = minus_or_zero(run->steps_left, words->count / 4);
    return negative ||
           run->out->put_block(run->out, words->at, 1, (size_t)parts, run->book->coordinates);
}

static bool put_one(RuleRun *run) {
    const Rule *rule = run->rule;
    int64_t allowed = 1;
    if (rule->condition.tree && !run_value(run, rule->condition, &allowed)) return false;
    if (!allowed) return true;
    if (rule->repeats) return put_repeated(run);
    VEC_RESERVE(&run->book->scratch, rule->numbers.count);
    uint64_t *words = run->book->scratch.at;
    uint64_t signs = 0;
    for (size_t i = 0; i < rule->numbers.count; i++) {
        if (!run_value(run, rule->numbers.at[i], (int64_t *)&words[i])) return false;
        signs |= words[i];
    }
    return signs > INT64_MAX ||
           run->out->put_block(run->out, words, 1, rule->times.count, run->book->coordinates);
}

static size_t keep_allowed(int64_t *members, const int64_t *allowed, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        members[kept] = members[i];
        kept += allowed[i] != 0;
    }
    return kept;
}

static size_t drop_negative(uint64_t *words, size_t results, size_t width) {
    uint64_t signs = 0;
    for (size_t i = 0; i < results * width; i++) signs |= words[i];
    if (signs <= INT64_MAX) return results;
    size_t kept = 0;
    for (size_t result = 0; result < results; result++) {
        signs = 0;
        for (size_t i = 0; i < width; i++)
            signs |= words[kept * width + i] = words[result * width + i];
        kept += signs <= INT64_MAX;
    }
    return kept;
}

/* Computes the results for `*count` members at once, into the scratch words. It may drop members
 * that the condition excludes. Returns false if some step faulted. */
static bool compute_in_lanes(RuleRun *run, int64_t *members, size_t *count) {
    const Rule *rule = run->rule;
    Evaluator *evaluator = &run->book->evaluator;
    Words *words = &run->book->scratch;
    if (rule->condition.tree) {
        int64_t allowed[EVALUATOR_LANES];
        if (!evaluator_run_lanes(evaluator, rule->condition.program, *count, allowed, 1))
            return false;
        *count = keep_allowed(members, allowed, *count);
    }
    const size_t width = rule->numbers.count;
    VEC_RESERVE(words, *count * width);
    for (size_t i = 0; *count && i < width; i++)
        if (!evaluator_run_lanes(evaluator, rule->numbers.at[i].program, *count,
                                 (int64_t *)words->at + i, width))
            return false;
    return true;
}

/* Delivers the results for the members that wait in the lanes. */
static bool put_pending(RuleRun *run) {
    Evaluator *evaluator = &run->book->evaluator;
    int64_t *members = evaluator->lanes.at[SLOT_INNERMOST];
    size_t count = run->pending;
    run->pending = 0;
    if (count && !run->rule->repeats && compute_in_lanes(run, members, &count)) {
        uint64_t *words = run->book->scratch.at;
        return run->out->put_block(run->out, words,
                                   drop_negative(words, count, run->rule->numbers.count),
                                   run->rule->times.count, run->book->coordinates);
    }
    for (size_t i = 0; i < count; i++) {
        evaluator->registers.at[SLOT_INNERMOST] = members[i];
        if (!put_one(run)) return false;
    }
    return true;
}

/* Returns the largest member of a loop that can give a result. A fault here is ignored, since
 * computing the result will meet it. */
static int64_t most_useful(RuleRun *run, size_t depth) {
    const Loop *loop = &run->rule->loops.at[depth];
    Evaluator *evaluator = &run->book->evaluator;
    int64_t room = 0;
    for (size_t i = depth; i < run->rule->loops.count; i++)
        evaluator->registers.at[run->rule->loops.at[i].slot] = 0;
    if (!loop->room.tree || evaluator_run(evaluator, loop->room.program, &room) != FAULT_NONE)
        return INT64_MAX;
    if (loop->cost > 1) checked_divide(false, room, loop->cost, &room);
    return room;
}

static bool run_loop(RuleRun *run, size_t depth) {
    const int64_t useful = most_useful(run, depth);
    VEC_EACH (term, &run->rule->loops.at[depth].terms) {
        int64_t most = INT64_MAX;
        if (term->upto.tree && !run_value(run, term->upto, &most)) return false;
        if (!run_term(run, depth, term, most < useful ? most : useful)) return false;
    }
    return depth + 1 < run->rule->loops.count || put_pending(run);
}

static bool run_members(RuleRun *run, size_t depth, const int64_t *members, size_t count) {
    Evaluator *evaluator = &run->book->evaluator;
    const size_t slot = run->rule->loops.at[depth].slot;
    while (count) {
        const size_t now =
            slot == SLOT_INNERMOST ? min_u64(count, EVALUATOR_LANES - run->pending) : 1;
        if (!run_spend(run, now)) return false;
        if (slot == SLOT_INNERMOST) {
            memcpy(evaluator->lanes.at[slot] + run->pending, members, now * sizeof *members);
            run->pending += now;
            if (run->pending == EVALUATOR_LANES && !put_pending(run)) return false;
        } else {
            evaluator->registers.at[slot] = *members;
            if (!run_loop(run, depth + 1)) return false;
        }
        members += now;
        count -= now;
    }
    return true;
}

static bool run_range_in_segments(RuleRun *run, int64_t low, int64_t high) {
    return put_pending(run) && run_segments(run, low, high);
}

static bool run_rule(RuleBook *book, Rule *rule, gamesolve_sink *out, PutSegment *put_segment) {
    RuleRun run = {.book = book,
                   .rule = rule,
                   .out = out,
                   .take = run_members,
                   .take_range = put_segment && rule->has_segments ? run_range_in_segments : NULL,
                   .put_segment = put_segment,
                   .steps_left = MAX_LOOP_STEPS};
    const bool going = rule->loops.count ? run_loop(&run, 0) : put_one(&run);
    if (rule->loops.count && out->worked)
        out->worked(out, (MAX_LOOP_STEPS - run.steps_left) * rule->cost + run.factoring);
    return going;
}

bool rule_run(RuleBook *book, Rule *rule, const uint64_t *from, size_t count, gamesolve_sink *out) {
    memcpy(book->evaluator.registers.at, from, count * sizeof *from);
    return run_rule(book, rule, out, NULL);
}

bool rule_book_run_segments(RuleBook *book, const uint64_t *from, gamesolve_sink *out,
                            PutSegment *put_segment) {
    for (size_t i = 0; i < book->coordinates; i++)
        book->evaluator.registers.at[i] = (int64_t)from[i];
    VEC_EACH (rule, &book->rules)
        if (!run_rule(book, rule, out, put_segment)) return false;
    return true;
}

bool rule_book_run(RuleBook *book, const uint64_t *from, gamesolve_sink *out) {
    return rule_book_run_segments(book, from, out, NULL);
}
