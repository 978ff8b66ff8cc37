/* Recognises windows: games with one rule, whose options are a range of consecutive heaps. */
#include "rules/algebra.h"
#include "rules/recognisers/recognisers.h"

/* Whether the rule, which has the form `n - k for k in A..B`, can only take tokens. */
static bool always_takes(const Rule *rule, const Form *form) {
    const Interval variables[MAX_VARIABLES] = {[SLOT_HEAP] = {0, UNLIMITED}};
    const Expression *result = single_result(rule);
    int64_t extra = 0;
    return (has_slope(result, SLOT_HEAP, 1) && has_slope(result, SLOT_INNERMOST, -1) &&
            expression_intercept(result, &extra) &&
            expression_interval(only_range(rule)->low.tree, variables).low > extra) ||
           form_always_ends(form);
}

bool recognise_window(const RuleBook *book, const Form *form, gamesolve_traits *traits) {
    const Rule *rule = rule_normal(book->rules.at);
    const Expression *result = single_result(rule);
    if (book->rules.count != 1 || !result || rule->condition.tree || !only_range(rule) ||
        !(has_slope(result, SLOT_INNERMOST, -1) || has_slope(result, SLOT_INNERMOST, 1)) ||
        !always_takes(rule, form))
        return false;
    traits->shape = GAMESOLVE_WINDOW;
    return true;
}

static bool result_for(Evaluator *evaluator, const Rule *rule, Formula end, int64_t *member,
                       int64_t *left) {
    if (evaluator_run(evaluator, end.program, member) != FAULT_NONE) return false;
    evaluator->registers.at[SLOT_INNERMOST] = *member;
    return evaluator_run(evaluator, rule->numbers.at[0].program, left) == FAULT_NONE;
}

bool window_ends(RuleBook *book, uint64_t heap, uint64_t *least, uint64_t *most) {
    const Rule *rule = rule_normal(book->rules.at);
    const Term *range = only_range(rule);
    int64_t members[2];
    int64_t left[2];
    book->evaluator.registers.at[SLOT_HEAP] = (int64_t)heap;
    if (!result_for(&book->evaluator, rule, range->low, &members[0], &left[0]) ||
        !result_for(&book->evaluator, rule, range->high, &members[1], &left[1]))
        return false;
    const int64_t largest = left[left[1] > left[0]];
    const int64_t smallest = left[left[1] <= left[0]];
    const bool empty = members[0] > members[1] || largest < 0;
    *least = empty ? 1 : heap - (uint64_t)largest;
    *most = empty ? 0 : heap - (uint64_t)(smallest < 0 ? 0 : smallest);
    return true;
}
