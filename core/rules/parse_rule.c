/* A recursive-descent parser for rules, on top of the expression parser in formula/parser.h. It
 * also finds for each loop the bound past which no member gives a legal move (see Loop.room). */
#include "rules/algebra.h"
#include "rules/parse.h"

static bool parse_number(Parser *parser, Rule *rule) {
    Expression *number = parse_expression(parser);
    if (number) VEC_PUSH(&rule->numbers, (Formula){.tree = number});
    return number != NULL;
}

/* Adds to the error, if the number of coordinates may be its cause. Returns false. */
static bool hint_at_tuples(Parser *parser, size_t coordinates) {
    if (coordinates == 1 && token_is(parser->token, ",")) {
        error_append(parser->error, "; write [a, b] for two heaps, or name the numbers of a tuple, "
                                    "as in 'variables = x, y'");
    } else if (coordinates > 1 && parser->complaint == COMPLAINT_MISSING_SIGN) {
        error_append(parser->error, "; a position of this game is a tuple of %zu numbers",
                     coordinates);
    }
    return false;
}

static bool parse_component(Parser *parser, size_t coordinates, Rule *rule) {
    VEC_PUSH(&rule->times, (Formula){0});
    bool parsed = coordinates == 1 || parser_expect(parser, "(");
    for (size_t i = 0; parsed && i < coordinates; i++)
        parsed = (i == 0 || parser_expect(parser, ",")) && parse_number(parser, rule);
    return (parsed && (coordinates == 1 || parser_expect(parser, ")"))) ||
           hint_at_tuples(parser, coordinates);
}

/* Parses a group of parts such as [a, b], which may be multiplied by a number. */
static bool parse_group(Parser *parser, size_t coordinates, Rule *rule) {
    const size_t first = rule->times.count;
    if (!parser_expect(parser, "[")) return false;
    while (!parser_accept(parser, "]")) {
        if (!parse_component(parser, coordinates, rule)) return false;
        if (!parser_accept(parser, ",") && !token_is(parser->token, "]"))
            return parser_unexpected(parser, "',' or ']'");
    }
    if (!parser_accept(parser, "*")) return true;
    Expression *times = parse_product(parser);
    for (size_t i = first; i < rule->times.count; i++) rule->times.at[i].tree = times;
    rule->repeats = true;
    return times != NULL;
}

static bool parse_result(Parser *parser, size_t coordinates, Rule *rule) {
    if (!token_is(parser->token, "[")) return parse_component(parser, coordinates, rule);
    do {
        if (!parse_group(parser, coordinates, rule)) return false;
    } while (parser_accept(parser, "+"));
    return true;
}

/* Merges the loop's last term into a list if it is a constant, so that consecutive constants become
 * one list. */
static void gather_constant(Loop *loop) {
    const Term *last = &VEC_LAST(&loop->terms);
    if (last->kind != TERM_RANGE || last->high.tree || last->upto.tree ||
        last->low.tree->operation != OP_CONSTANT)
        return;
    const int64_t number = last->low.tree->value;
    if (loop->terms.count > 1 && last[-1].kind == TERM_LIST && !last[-1].upto.tree) {
        loop->terms.count--;
    } else {
        VEC_LAST(&loop->terms) = (Term){.kind = TERM_LIST, .column = last->column};
    }
    Integers *list = &VEC_LAST(&loop->terms).list;
    VEC_PUSH(list, number);
}

static bool parse_set(Parser *parser, Loop *loop) {
    do {
        VEC_PUSH(&loop->terms, (Term){0});
        if (!parse_term(parser, parse_expression, parse_expression, &VEC_LAST(&loop->terms)))
            return false;
        gather_constant(loop);
    } while (parser_accept(parser, ",") && parser->token.kind != TOKEN_END);
    VEC_EACH (term, &loop->terms) integers_make_set(&term->list);
    return true;
}

static Token next_for(Token token) {
    while (token.kind != TOKEN_END && !token_is(token, "for")) token = token_after(token);
    return token;
}

static bool parse_loop(Parser *parser, size_t coordinates, Rule *rule) {
    if (rule->loops.count == MAX_LOOPS) {
        error_set(parser->error, ERROR_SIZE, "the rule has more loops than the limit of %d",
                  MAX_LOOPS);
        return parser_blame(parser, parser->token);
    }
    char *name = string_slice(parser->token.start, parser->token.length);
    const size_t slot =
        next_for(parser->token).length ? coordinates + rule->loops.count : SLOT_INNERMOST;
    VEC_PUSH(&rule->loops, (Loop){.slot = slot});
    bool parsed = name_is_free(name) || parser_unexpected(parser, "a name");
    if (parsed) parser_advance(parser);
    parsed = parsed && parser_expect(parser, "in") && parse_set(parser, &VEC_LAST(&rule->loops));
    scope_add_variable(parser->scope, name, slot);
    memory_free(name);
    return parsed;
}

static bool parse_condition(Parser *parser, Rule *rule) {
    while (parser_accept(parser, "if")) {
        Expression *condition = parse_expression(parser);
        Expression *before = rule->condition.tree;
        if (!condition) return false;
        rule->condition.tree =
            before ? expression_apply(parser->scope, OP_AND, before, condition) : condition;
        if (rule->condition.tree->depth > MAX_FORMULA_CHAIN) break;
    }
    if (token_is(parser->token, "for"))
        return parser_unexpected(parser, "the end, since 'if' follows every 'for'");
    return parser_expect_end(parser);
}

/* Parses a rule that has `for`. The result uses the names of the loops, so the loops are parsed
 * first. */
static bool parse_with_loops(Parser *parser, size_t coordinates, size_t parameters, Rule *rule) {
    const Token start = parser->token;
    const Token first_for = parser->token = next_for(start);
    while (parser_accept(parser, "for"))
        if (!parse_loop(parser, coordinates + parameters, rule)) return false;
    if (!parse_condition(parser, rule)) return false;
    parser->token = start;
    return parse_result(parser, coordinates, rule) &&
           (parser->token.start == first_for.start ||
            parser_unexpected(parser, "an operator or 'for'"));
}

/* Parses a rule for heaps that has no `for`. One expression in the heap's variable is a result, and
 * anything else is a set whose members are subtracted. */
static bool parse_bare(Parser *parser, Rule *rule) {
    VEC_PUSH(&rule->loops, (Loop){.slot = SLOT_INNERMOST});
    VEC_PUSH(&rule->times, (Formula){0});
    Loop *loop = rule->loops.at;
    if (!parse_set(parser, loop)) return hint_at_tuples(parser, 1);
    const Term *term = loop->terms.at;
    Expression *result = term->low.tree;
    if (loop->terms.count == 1 && term->kind == TERM_RANGE && !term->high.tree &&
        !term->upto.tree && expression_uses(result, SLOT_HEAP)) {
        VEC_FREE(&loop->terms);
        rule->loops.count = 0;
    } else {
        rule->is_bare_set = true;
        result = expression_apply(parser->scope, OP_SUBTRACT, expression_variable(parser->scope, 0),
                                  expression_variable(parser->scope, SLOT_INNERMOST));
    }
    VEC_PUSH(&rule->numbers, (Formula){.tree = result});
    return true;
}

/* Makes `number` the loop's `room` if it falls as the loop's member rises, and no inner loop can
 * make up for that. Returns whether it did. */
static bool try_room(Rule *rule, size_t depth, Expression *number) {
    Loop *loop = &rule->loops.at[depth];
    int64_t slope = 0;
    Interval variables[MAX_VARIABLES];
    for (size_t slot = 0; slot < MAX_VARIABLES; slot++) variables[slot] = (Interval){0, UNLIMITED};
    VEC_EACH (other, &rule->loops) {
        variables[other->slot] = loop_interval(other, variables);
        if (other > loop && (!expression_slope(number, other->slot, &slope) || slope > 0 ||
                             (slope < 0 && variables[other->slot].low < 0)))
            return false;
    }
    if (!expression_slope(number, loop->slot, &slope) || slope >= 0 || slope == INT64_MIN)
        return false;
    /* In n - (p - 1), the member is not what is subtracted; such a set must say where it ends. */
    int64_t constant = 0;
    if (expression_intercept(number, &constant) && constant > 0) return false;
    loop->room.tree = number;
    loop->cost = -slope;
    return true;
}

/* Seeks a `room` for a loop among the numbers of the result, and among their sums over the
 * parts. */
static void find_room(Scope *scope, size_t coordinates, Rule *rule, size_t depth) {
    for (size_t c = 0; c < coordinates; c++) {
        Expression *total = NULL;
        for (size_t part = 0; part < rule->times.count; part++) {
            Expression *number = rule->numbers.at[part * coordinates + c].tree;
            if (rule->times.at[part].tree) continue;
            if (try_room(rule, depth, number)) return;
            total = total ? expression_apply(scope, OP_ADD, total, number) : number;
            if (total->depth > MAX_FORMULA_CHAIN || try_room(rule, depth, total)) return;
        }
    }
}

/* Fails if a loop runs through an endless set and has no `room` to end it. */
static bool check_ends(Parser *parser, size_t coordinates, Rule *rule) {
    for (size_t depth = 0; depth < rule->loops.count; depth++) {
        const Loop *loop = &rule->loops.at[depth];
        find_room(parser->scope, coordinates, rule, depth);
        VEC_EACH (term, &loop->terms) {
            if (!term_is_endless(term) || loop->room.tree) continue;
            parser->error_column = term->column;
            return FAIL_INPUT(parser->error,
                              "this set %s, and the result does not simply subtract its "
                              "member; give it an end, as in 'primes upto n + 1'",
                              term->list_cut   ? "goes past 2^63 - 1"
                              : term->is_bfile ? "may go on past its b-file"
                                               : "is endless");
        }
    }
    return true;
}

/* Appends the parameters to each part of the result. */
static void keep_parameters(Scope *scope, size_t written, size_t parameters, Rule *rule) {
    VEC(Formula) numbers = {0};
    for (size_t i = 0; i < rule->numbers.count; i++) {
        VEC_PUSH(&numbers, rule->numbers.at[i]);
        for (size_t k = 0; (i + 1) % written == 0 && k < parameters; k++)
            VEC_PUSH(&numbers, (Formula){.tree = expression_variable(scope, written + k)});
    }
    rule->numbers.count = 0;
    VEC_EACH (number, &numbers) VEC_PUSH(&rule->numbers, *number);
    VEC_FREE(&numbers);
}

bool parse_rule(Parser *parser, size_t coordinates, size_t parameters, Rule *rule) {
    const size_t written = coordinates - parameters;
    const size_t names = parser->scope->names.count;
    rule->source = parser->source;
    bool parsed = false;
    if (next_for(parser->token).length) {
        parsed = parse_with_loops(parser, written, parameters, rule);
    } else {
        parsed = (written > 1 || token_is(parser->token, "[") ? parse_result(parser, written, rule)
                                                              : parse_bare(parser, rule)) &&
                 parse_condition(parser, rule);
    }
    scope_keep(parser->scope, names);
    if (parsed && parameters) keep_parameters(parser->scope, written, parameters, rule);
    return parsed && check_ends(parser, coordinates, rule);
}

bool parse_start(Parser *parser, size_t coordinates, Rule *rule) {
    rule->source = parser->source;
    return parse_result(parser, coordinates, rule) && parser_expect_end(parser);
}
