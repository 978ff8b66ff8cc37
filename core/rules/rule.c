#include "rules/rule.h"

void rule_free(Rule *rule) {
    VEC_EACH (loop, &rule->loops) {
        VEC_EACH (term, &loop->terms) term_free(term);
        VEC_FREE(&loop->terms);
    }
    VEC_FREE(&rule->loops);
    VEC_FREE(&rule->numbers);
    VEC_FREE(&rule->times);
    if (rule->normal) rule_free(rule->normal);
    memory_free(rule->normal);
}

void rule_book_start(RuleBook *book) {
    evaluator_init(&book->evaluator);
    evaluator_add_lanes(&book->evaluator, SLOT_INNERMOST);
}

void rule_book_free(RuleBook *book) {
    VEC_EACH (rule, &book->rules) rule_free(rule);
    VEC_FREE(&book->rules);
    VEC_FREE(&book->scratch);
    scope_free(&book->scope);
    evaluator_free(&book->evaluator);
}

static void compile(Formula *formula, Evaluator *evaluator) {
    if (formula->tree) formula->program = evaluator_compile(evaluator, formula->tree);
}

static bool has_segments(const Rule *rule, const Evaluator *evaluator) {
    if (!rule->loops.count || rule->repeats || !rule->numbers.count ||
        !evaluator_has_ramps(evaluator, rule->condition.program))
        return false;
    VEC_EACH (number, &rule->numbers)
        if (!evaluator_has_ramps(evaluator, number->program)) return false;
    VEC_EACH (term, &VEC_LAST(&rule->loops).terms)
        if (term->kind == TERM_RANGE && term->high.tree) return true;
    return false;
}

void rule_compile(Rule *rule, Evaluator *evaluator) {
    if (rule->normal) rule_compile(rule->normal, evaluator);
    VEC_EACH (number, &rule->numbers) compile(number, evaluator);
    VEC_EACH (times, &rule->times) compile(times, evaluator);
    compile(&rule->condition, evaluator);
    rule->cost = 3 + evaluator_cost(evaluator, rule->condition.program);
    VEC_EACH (number, &rule->numbers) rule->cost += evaluator_cost(evaluator, number->program);
    rule->has_segments = has_segments(rule, evaluator);
    VEC_EACH (loop, &rule->loops) {
        compile(&loop->room, evaluator);
        VEC_EACH (term, &loop->terms) {
            compile(&term->low, evaluator);
            compile(&term->high, evaluator);
            compile(&term->upto, evaluator);
        }
    }
}
