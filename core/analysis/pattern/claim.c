#include "analysis/pattern/claim.h"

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

Fault claim_test(Claim *claim, Component variables, Value value, bool wins, bool *holds) {
    int64_t *registers = claim->evaluator.registers.at;
    int64_t result = 0;
    for (size_t i = 0; i < variables.length; i++) registers[i] = (int64_t)variables.words[i];
    registers[SLOT_GRUNDY] = (int64_t)value;
    registers[SLOT_WINS] = wins;
    const Fault fault = evaluator_run(&claim->evaluator, claim->program, &result);
    *holds = result != 0;
    return fault;
}
