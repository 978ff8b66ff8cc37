#include "pattern_search/claim.h"

#include "formula/parser.h"

bool claim_names_coordinate(const Game *game, const char *text) {
    for (Token token = token_at(text); token.length; token = token_after(token))
        for (size_t i = 0; i < game->traits.coordinates; i++)
            if (token_is(token, game->traits.variables[i]) && !token_is(token, "n")) return true;
    return false;
}

bool claim_parse(Claim *claim, const Domain *domain, const char *text, Error *error) {
    *claim = (Claim){.source = string_copy(text)};
    scope_add_variable(&claim->scope, "grundy", SLOT_GRUNDY);
    scope_add_variable(&claim->scope, "wins", SLOT_WINS);
    scope_add_parameters(&claim->scope, domain->game->config);
    domain_add_names(domain, &claim->scope);
    Parser parser = parser_start(claim->source, &claim->scope, error);
    claim->tree = parse_formula(&parser);
    if (!claim->tree) return false;
    evaluator_init(&claim->evaluator);
    claim->program = evaluator_compile(&claim->evaluator, claim->tree);
    return true;
}

void claim_free(Claim *claim) {
    memory_free(claim->source);
    scope_free(&claim->scope);
    evaluator_free(&claim->evaluator);
}

Fault claim_evaluate(Claim *claim, Component variables, int64_t *result) {
    int64_t *registers = claim->evaluator.registers.at;
    for (size_t i = 0; i < variables.length; i++) registers[i] = (int64_t)variables.words[i];
    return evaluator_run(&claim->evaluator, claim->program, result);
}

Fault claim_test(Claim *claim, Component variables, Value value, bool wins, bool *holds) {
    int64_t result = 0;
    claim->evaluator.registers.at[SLOT_GRUNDY] = (int64_t)value;
    claim->evaluator.registers.at[SLOT_WINS] = wins;
    const Fault fault = claim_evaluate(claim, variables, &result);
    *holds = result != 0;
    return fault;
}

/* Reads a sum of multiples of the parameters, and a constant. */
static bool read_modulus(const Expression *node, const Domain *domain, Linear *modulus) {
    const size_t first = domain->count - domain->parameters;
    bool is_linear = node->uses &&
                     !(node->uses & ~(uint64_t)tracks_from(first, domain->parameters)) &&
                     expression_intercept(node, &modulus->constant);
    for (size_t i = first; is_linear && i < domain->count; i++)
        is_linear = expression_slope(node, i, &modulus->of[i]) && modulus->of[i] >= 0;
    return is_linear && linear_uses(modulus);
}

Remainder claim_remainder(const Claim *claim, const Domain *domain) {
    VEC_EACH (node, &claim->scope.nodes) {
        if ((*node)->operation != OP_MODULO) continue;
        Remainder remainder = {.is_used = true};
        for (; remainder.dividend + domain->parameters < domain->count; remainder.dividend++)
            if ((*node)->left->uses == UINT64_C(1) << remainder.dividend &&
                read_modulus((*node)->right, domain, &remainder.modulus))
                return remainder;
    }
    return (Remainder){0};
}

bool domain_has(const Domain *domain, const uint64_t *variables) {
    int64_t holds = 0;
    return !domain->condition ||
           (claim_evaluate(domain->condition, (Component){variables, domain->count}, &holds) ==
                FAULT_NONE &&
            holds);
}
