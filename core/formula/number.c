#include "formula/number.h"

#include "formula/parser.h"
#include "formula/term.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool fits(Signed128 number) {
    return number >= INT64_MIN && number <= INT64_MAX;
}

/* Evaluates a constant expression in 128 bits. The parser has folded whatever fits in 64 bits, so
 * any operator that is left has faulted, or has such an operand. A power may pass 64 bits by its
 * last factor and be brought back by a sum, as in 2^63 - 1. */
static Fault evaluate_wide(const Expression *node, Signed128 *result) {
    *result = node->value;
    if (!node->left) return FAULT_NONE;
    Signed128 a = 0;
    Signed128 b = 0;
    Fault fault = evaluate_wide(node->left, &a);
    if (fault == FAULT_NONE && node->right) fault = evaluate_wide(node->right, &b);
    if (fault != FAULT_NONE) return fault;
    if (node->operation == OP_ADD || node->operation == OP_SUBTRACT) {
        const bool overflow = node->operation == OP_ADD ? __builtin_add_overflow(a, b, result)
                                                        : __builtin_sub_overflow(a, b, result);
        return overflow ? FAULT_OVERFLOW : FAULT_NONE;
    }
    if (!fits(a) || !fits(b)) return FAULT_OVERFLOW;
    const bool last_factor = node->operation == OP_POWER && b > 0;
    int64_t narrow = 0;
    fault = apply_any(node->operation, node->term, (int64_t)a, (int64_t)b - last_factor, &narrow);
    *result = last_factor ? narrow * a : narrow;
    return fault;
}

static bool parse_wide(const char *text, Signed128 *value, Error *error) {
    const Token first = token_at(text);
    if (first.kind == TOKEN_NUMBER && token_after(first).kind == TOKEN_END) {
        int64_t plain = 0;
        const bool read = token_number(first, &plain, error);
        *value = plain;
        return read;
    }
    Scope scope = {0};
    Parser parser = parser_start(text, &scope, error);
    const Expression *expression = parse_expression(&parser);
    const bool parsed = expression && parser_expect_end(&parser);
    const Fault fault = parsed ? evaluate_wide(expression, value) : FAULT_NONE;
    scope_free(&scope);
    if (!parsed && first.kind == TOKEN_NAME && token_after(first).kind == TOKEN_END)
        return FAIL_INPUT(error, "'%.80s' is not a number", text);
    if (!parsed) return FAIL_WITHIN(error, "'%.80s' is not a number: ", text);
    return fault == FAULT_NONE || FAIL_INPUT(error, "%s in '%.80s'", fault_text(fault), text);
}

bool number_parse(const char *text, int64_t *value, Error *error) {
    Signed128 wide = 0;
    if (!parse_wide(text, &wide, error)) return false;
    if (!fits(wide)) return FAIL_INPUT(error, "%.80s is past the largest number, 2^63 - 1", text);
    *value = (int64_t)wide;
    return true;
}

bool number_parse_at_least(const char *text, uint64_t least, uint64_t *value, Error *error) {
    int64_t number = 0;
    if (!number_parse(text, &number, error)) return false;
    if (number < 0 || (uint64_t)number < least)
        return FAIL_INPUT(error, "%.80s is too small; the smallest is %" PRIu64, text, least);
    *value = (uint64_t)number;
    return true;
}

bool is_range_with_dash(const char *text) {
    char *dash = NULL;
    const double first = strtod(text, &dash);
    dash += strspn(dash, " ");
    if (!is_digit(*text) || *dash != '-') return false;
    const char *second = dash + 1 + strspn(dash + 1, " ");
    const char *end = second + strspn(second, "0123456789");
    return end > second && first < strtod(second, NULL) &&
           (!end[strspn(end, " ")] || *end == ',' || (*end == ' ' && is_name_byte(end[1])));
}

bool error_suggest_range(Error *error, const char *text) {
    if (is_range_with_dash(text))
        error_append(error, "; a range is written %.*s..%s", (int)strcspn(text, " -"), text,
                     text + strcspn(text, "-") + strspn(strchr(text, '-'), "- "));
    return false;
}
