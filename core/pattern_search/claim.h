/* A statement about positions and their answers, as a formula. */
#pragma once

#include "formula/evaluator.h"
#include "pattern_search/domain.h"

/* The evaluator's slots for `grundy` and `wins`, which follow those of the variables. */
enum { SLOT_GRUNDY = MAX_COORDINATES, SLOT_WINS };

struct Claim {
    char *source;
    Scope scope;
    Expression *tree;
    Evaluator evaluator;
    Program program;
};

/* Whether the text reads a coordinate of the game other than n. */
bool claim_names_coordinate(const Game *game, const char *text);

/* Parses a claim, which may read the domain's variables, the parameters, `grundy` and `wins`. Free
 * the claim even after a failure. */
bool claim_parse(Claim *claim, const Domain *domain, const char *text, Error *error);
void claim_free(Claim *claim);

static inline bool claim_reads(const Claim *claim, size_t slot) {
    return expression_uses(claim->tree, slot);
}

/* Evaluates the claim for some values of the variables, and the answers there. */
Fault claim_test(Claim *claim, Component variables, Value value, bool wins, bool *holds);

/* Evaluates a formula that reads only the variables. */
Fault claim_evaluate(Claim *claim, Component variables, int64_t *result);

/* Finds the first remainder in the claim whose modulus depends on the domain's parameters. */
Remainder claim_remainder(const Claim *claim, const Domain *domain);

/* Whether these values of the variables meet the domain's condition. A fault counts as no. */
bool domain_has(const Domain *domain, const uint64_t *variables);
