#include "formula/evaluator.h"

#include "base/limits.h"
#include "formula/term.h"

static uint32_t add_register(Evaluator *evaluator, int64_t value, bool has_lanes) {
    VEC_PUSH(&evaluator->registers, value);
    VEC_PUSH(&evaluator->slopes, 0);
    VEC_PUSH(&evaluator->lanes, has_lanes ? NEW_ARRAY(int64_t, EVALUATOR_LANES) : NULL);
    return (uint32_t)evaluator->registers.count - 1;
}

void evaluator_init(Evaluator *evaluator) {
    *evaluator = (Evaluator){0};
    for (size_t slot = 0; slot < MAX_VARIABLES; slot++) add_register(evaluator, 0, false);
}

void evaluator_free(Evaluator *evaluator) {
    VEC_EACH (lanes, &evaluator->lanes) memory_free(*lanes);
    VEC_FREE(&evaluator->lanes);
    VEC_FREE(&evaluator->registers);
    VEC_FREE(&evaluator->slopes);
    VEC_FREE(&evaluator->steps);
}

int64_t *evaluator_add_lanes(Evaluator *evaluator, size_t slot) {
    if (!evaluator->lanes.at[slot]) evaluator->lanes.at[slot] = NEW_ARRAY(int64_t, EVALUATOR_LANES);
    return evaluator->lanes.at[slot];
}

Evaluator evaluator_with_lanes(const Evaluator *evaluator, size_t slot) {
    Evaluator copy = {0};
    VEC_EACH (value, &evaluator->registers) add_register(&copy, *value, copy.lanes.count == slot);
    VEC_EACH (step, &evaluator->steps) {
        VEC_PUSH(&copy.steps, *step);
        if (!step->skip && (copy.lanes.at[step->left] || copy.lanes.at[step->right]))
            evaluator_add_lanes(&copy, step->target);
    }
    return copy;
}

/* Compiles a node, and returns the register of its result. A node with two parents is compiled
 * once, since the first parent always runs before the second. */
static uint32_t compile(Evaluator *evaluator, Expression *node) {
    if (node->operation == OP_VARIABLE) return (uint32_t)node->value;
    if (node->operation == OP_CONSTANT) return add_register(evaluator, node->value, false);
    if (node->compiled) return node->compiled - 1;
    Step step = {
        .operation = node->operation, .term = node->term, .left = compile(evaluator, node->left)};
    const bool short_circuits = step.operation == OP_AND || step.operation == OP_OR;
    const size_t test = evaluator->steps.count;
    if (short_circuits) VEC_PUSH(&evaluator->steps, step);
    step.right = node->right ? compile(evaluator, node->right) : step.left;
    step.target = add_register(evaluator, 0,
                               evaluator->lanes.at[step.left] || evaluator->lanes.at[step.right]);
    VEC_PUSH(&evaluator->steps, step);
    if (short_circuits) {
        evaluator->steps.at[test].target = step.target;
        evaluator->steps.at[test].skip = (uint32_t)(evaluator->steps.count - 1 - test);
    }
    node->compiled = step.target + 1;
    return step.target;
}

static void forget_registers(Expression *node) {
    if (!node || !node->compiled) return;
    node->compiled = 0;
    forget_registers(node->left);
    forget_registers(node->right);
}

Program evaluator_compile(Evaluator *evaluator, Expression *expression) {
    Program program = {.first = evaluator->steps.count};
    program.result = compile(evaluator, expression);
    program.end = evaluator->steps.count;
    forget_registers(expression);
    return program;
}

Fault evaluator_run_steps(Evaluator *evaluator, Program program) {
    int64_t *registers = evaluator->registers.at;
    for (size_t at = program.first; at < program.end; at++) {
        const Step *step = &evaluator->steps.at[at];
        const int64_t left = registers[step->left];
        if (!step->skip) {
            const Fault fault = apply_any(step->operation, step->term, left, registers[step->right],
                                          &registers[step->target]);
            if (fault != FAULT_NONE) return fault;
        } else if ((left != 0) == (step->operation == OP_OR)) {
            registers[step->target] = left;
            at += step->skip;
        }
    }
    return FAULT_NONE;
}

static uint64_t operation_cost(Operation operation) {
    switch (operation) {
    case OP_IS_PRIME:
    case OP_GCD: return 50;
    case OP_PHI:
    case OP_TERM_HAS:
    case OP_TERM_LEN:
    case OP_TERM_SUM:
    case OP_TERM_MIN:
    case OP_TERM_MAX: return 100;
    case OP_VALUATION:
    case OP_POWER:
    case OP_ISQRT: return 8;
    case OP_DIVIDE:
    case OP_MODULO: return 2;
    default: return 1;
    }
}

uint64_t evaluator_cost(const Evaluator *evaluator, Program program) {
    uint64_t cost = 0;
    for (size_t i = program.first; i < program.end; i++)
        cost += operation_cost(evaluator->steps.at[i].operation);
    return cost;
}
