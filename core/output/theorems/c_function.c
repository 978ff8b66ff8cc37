/* A formula becomes an expression, in 128 bits so that nothing overflows. Any other pattern becomes
 * the table of its automaton. */
#include "output/theorems/c_function.h"

#include "output/theorems/exported.h"

#include <inttypes.h>

enum { LONGEST_EXPRESSION = 20000, MOST_TRANSITIONS = 1 << 20 };

static bool is_natural(const Expression *node) {
    switch (node->operation) {
    case OP_CONSTANT: return node->value >= 0;
    case OP_VARIABLE:
    case OP_ABS: return true;
    case OP_MODULO: return is_natural(node->right);
    case OP_SUBTRACT: return false;
    default:
        return node->left && is_natural(node->left) && (!node->right || is_natural(node->right));
    }
}

/* Returns the C for a node, in which A and B stand for its operands, or NULL if it has none. C
 * rounds a quotient toward 0, and formulas round it down. */
static const char *template_of(const Expression *node) {
    static const char *const plain[OP_VARIABLE + 1] = {[OP_ADD] = "((wide)A + B)",
                                                       [OP_SUBTRACT] = "((wide)A - B)",
                                                       [OP_LESS] = "(A < B)",
                                                       [OP_AT_MOST] = "(A <= B)",
                                                       [OP_EQUAL] = "(A == B)",
                                                       [OP_UNEQUAL] = "(A != B)",
                                                       [OP_NOT] = "(!A)",
                                                       [OP_XOR] = "(A ^ B)",
                                                       [OP_BIT_AND] = "(A & B)",
                                                       [OP_BIT_OR] = "(A | B)",
                                                       [OP_MIN] = "(A < B ? A : B)",
                                                       [OP_MAX] = "(A > B ? A : B)",
                                                       [OP_ABS] = "(A < 0 ? -A : A)"};
    const Expression *right = node->right;
    const bool is_truth = expression_is_truth(node);
    const char *usual = node->operation < COUNT_OF(plain) ? plain[node->operation] : NULL;
    if (!right) return usual;
    switch (node->operation) {
    case OP_AND: return is_truth ? "(A && B)" : "(A ? B : 0)";
    case OP_OR: return is_truth ? "(A || B)" : "(A ? A : B)";
    case OP_MULTIPLY: return node->left->uses && right->uses ? NULL : "((wide)A * B)";
    case OP_MODULO:
        return is_natural(node->left) && is_natural(right) ? "(A % B)" : "(((wide)A % B + B) % B)";
    case OP_DIVIDE:
        return is_natural(node->left) && is_natural(right) ? "(A / B)"
                                                           : "((A - ((wide)A % B + B) % B) / B)";
    case OP_VALUATION:
        return node->left->operation == OP_VARIABLE && right->operation == OP_CONSTANT &&
                       right->value == 2
                   ? "__builtin_ctzll((unsigned long long)A)"
                   : NULL;
    default: return usual;
    }
}

static bool write_expression(const Expression *node, const Strings *names, Text *text) {
    if (node->operation == OP_VARIABLE) text_add(text, names->at[node->value]);
    if (node->operation == OP_CONSTANT)
        text_format(text, node->value < 0 ? "(%" PRId64 ")" : "%" PRId64, node->value);
    if (!node->left) return true;
    const char *at = template_of(node);
    for (; at && *at && text->count < LONGEST_EXPRESSION; at++) {
        const Expression *operand = *at == 'A' ? node->left : *at == 'B' ? node->right : NULL;
        if (!operand) text_add_bytes(text, at, 1);
        if (operand && !write_expression(operand, names, text)) return false;
    }
    return at && !*at;
}

static void write_tables(const Automaton *automaton, Text *text) {
    text_format(text, "    enum { STATES = %zu };\n    static const int next[STATES][%zu] = {\n",
                automaton->states, automaton->letters);
    for (size_t state = 0; state < automaton->states; state++) {
        for (size_t letter = 0; letter < automaton->letters; letter++)
            text_format(text, "%s%" PRIu32, letter ? ", " : "        {",
                        automaton_follow(automaton, state, letter));
        text_add(text, "},\n");
    }
    text_add(text, "    };\n    static const char accepts[STATES] = {");
    for (size_t state = 0; state < automaton->states; state++)
        text_format(text, "%s%d", state ? ", " : "", automaton->accepts[state]);
    text_add(text, "};\n");
}

static size_t unit_of(const Automaton *automaton, size_t track) {
    return automaton->tracks >> track & 1
               ? letter_unit(automaton->numeration, automaton->tracks, track)
               : 0;
}

/* Opens the loop over the places, and computes the letter of the variables' digits. */
static void write_reading(const Automaton *automaton, const Strings *names, Text *text) {
    const Numeration *numeration = automaton->numeration;
    const size_t places = numeration_places(numeration).count;
    text_format(text,
                "    wide weights[%zu] = {1, %u};\n    for (int place = 2; place < %zu; place++)\n"
                "        weights[place] = %u * weights[place - 1] + %u * weights[place - 2];\n"
                "    wide left[] = {",
                places, numeration->second, places, numeration->times, numeration->plus);
    VEC_EACH (name, names) text_format(text, "%s%s", name > names->at ? ", " : "", *name);
    text_format(text,
                "};\n    for (int place = %zu; place >= 0; place--) {\n        int letter = 0;\n",
                places - 1);
    for (size_t i = 0; i < names->count; i++)
        text_format(text,
                    "        for (; left[%zu] >= weights[place]; left[%zu] -= weights[place]) "
                    "letter += %zu;\n",
                    i, i, unit_of(automaton, TRACK_POSITION + i));
}

/* For values the automaton also reads the digits of the value. So the function follows every choice
 * of those, and keeps for each state the value that has led there. */
static void write_automaton(const Automaton *automaton, const Strings *names, bool of_values,
                            Text *text) {
    write_tables(automaton, text);
    text_add(text, of_values
                       ? "    /* For each state, 1 more than the value that leads there, or 0. */\n"
                         "    wide values[STATES] = {1};\n"
                       : "    int state = 0;\n");
    write_reading(automaton, names, text);
    if (!of_values) {
        text_add(text,
                 "        state = next[state][letter];\n    }\n    return !accepts[state];\n");
        return;
    }
    text_format(
        text,
        "        wide later[STATES] = {0};\n"
        "        for (int state = 0; state < STATES; state++)\n"
        "            for (int digit = 0; values[state] && digit < %u; digit++)\n"
        "                later[next[state][letter + digit * %zu]] = values[state] + digit * "
        "weights[place];\n"
        "        for (int state = 0; state < STATES; state++) values[state] = later[state];\n    "
        "}\n"
        "    for (int state = 0; state < STATES; state++)\n"
        "        if (values[state] && accepts[state]) return (long long)(values[state] - 1);\n"
        "    return -1;\n",
        automaton->numeration->digits, unit_of(automaton, TRACK_VALUE));
}

static void write_head(const PatternFinding *finding, const Strings *names, Text *text) {
    const bool of_values = finding_is_of_values(finding);
    text_add(text,
             of_values
                 ? "/* The Grundy value, if that is below 2^63, or -1 for a position that has none."
                 : "/* Whether the player to move wins.");
    text_add(text, " No argument may be negative.");
    if (finding->domain.is_starts) text_add(text, "\n * The number stands for its start position.");
    if (!finding->domain.is_starts && !domain_is_whole(&finding->domain)) {
        const Span typed = domain_typed_span(&finding->domain, &finding->domain.box);
        text_add(text, "\n * The other coordinates are fixed, as in the range ");
        span_print(&typed, text);
        text_add(text, ".");
    }
    if (domain_is_restricted(&finding->domain)) {
        text_add(text, "\n * It is proved for ");
        domain_write_restriction(&finding->domain, text);
        text_add(text, ".");
    }
    text_add(text, of_values ? " */\nlong long grundy(" : " */\nint wins(");
    VEC_EACH (name, names) text_format(text, "%slong long %s", name > names->at ? ", " : "", *name);
    text_add(text, ") {\n    __extension__ typedef __int128 wide;\n");
}

bool finding_write_c(PatternFinding *finding, Text *text, Error *error) {
    if (finding->status != FOUND_PROVED) return FAIL_INPUT(error, "no pattern is proved");
    const bool of_values = finding_is_of_values(finding);
    ExportedFormula formula;
    Text expression = {0};
    exported_formula_read(&formula, finding);
    const bool is_formula =
        formula.answer && write_expression(formula.answer, &formula.names, &expression);
    const Automaton *automaton = is_formula ? NULL : finding_automaton(finding);
    const bool fits = automaton && automaton->states * automaton->letters <= MOST_TRANSITIONS;
    write_head(finding, &formula.names, text);
    if (is_formula)
        text_format(text, "    /* %s */\n    return (%s)(wide)%s;\n", finding->formula.at,
                    of_values ? "long long" : "int", expression.at);
    if (fits) write_automaton(automaton, &formula.names, of_values, text);
    text_add(text, "}\n");
    VEC_FREE(&expression);
    exported_formula_free(&formula);
    return is_formula || fits ||
           FAIL_INPUT(error, "there is no small automaton, and no formula for all positions in the "
                             "form 'wins == ...' or 'grundy == ...'");
}
