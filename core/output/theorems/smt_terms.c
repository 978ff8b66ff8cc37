#include "output/theorems/smt_terms.h"

#include "formula/lexer.h"
#include "output/theorems/exported.h"

#include <inttypes.h>

enum { LONGEST_TEXT = 1 << 20 };

static void write_integer(SmtWriter *writer, int64_t number) {
    text_format(writer->text, number < 0 ? "(- %" PRIu64 ")" : "%" PRIu64, magnitude(number));
}

/* In a template, A and B stand for the operands as numbers, and P and Q for the same as truths. */
static void write_template(SmtWriter *writer, const Expression *node, const char *at) {
    writer->is_nonlinear |= !at || writer->text->count > LONGEST_TEXT;
    for (; at && *at && !writer->is_nonlinear; at++) {
        const Expression *operand = *at == 'A' || *at == 'P'   ? node->left
                                    : *at == 'B' || *at == 'Q' ? node->right
                                                               : NULL;
        if (!operand) text_add_bytes(writer->text, at, 1);
        if (operand) (*at < 'P' ? smt_write_number : smt_write_truth)(writer, operand);
    }
}

/* SMT-LIB's div and mod round down as formulas do, if the divisor is positive. */
static const char *number_template(const Expression *node) {
    const Expression *right = node->right;
    const bool is_positive = right && right->operation == OP_CONSTANT && right->value > 0;
    switch (node->operation) {
    case OP_ADD: return "(+ A B)";
    case OP_SUBTRACT: return "(- A B)";
    case OP_MULTIPLY: return node->left->uses && right && right->uses ? NULL : "(* A B)";
    case OP_DIVIDE: return is_positive ? "(div A B)" : NULL;
    case OP_MODULO: return is_positive ? "(mod A B)" : NULL;
    case OP_MIN: return "(ite (< A B) A B)";
    case OP_MAX: return "(ite (> A B) A B)";
    case OP_ABS: return "(abs A)";
    case OP_AND: return "(ite P B 0)";
    case OP_OR: return "(ite P A B)";
    default: return NULL;
    }
}

static const char *truth_template(const Expression *node) {
    static const char *const templates[OP_VARIABLE + 1] = {
        [OP_LESS] = "(< A B)",  [OP_AT_MOST] = "(<= A B)",
        [OP_EQUAL] = "(= A B)", [OP_UNEQUAL] = "(distinct A B)",
        [OP_NOT] = "(not P)",   [OP_AND] = "(and P Q)",
        [OP_OR] = "(or P Q)"};
    return templates[node->operation];
}

void smt_write_number(SmtWriter *writer, const Expression *node) {
    if (node->operation == OP_CONSTANT) {
        write_integer(writer, node->value);
    } else if (node->operation == OP_VARIABLE) {
        text_add(writer->text, writer->names[node->value]);
    } else if (expression_is_truth(node) && truth_template(node)) {
        text_add(writer->text, "(ite ");
        smt_write_truth(writer, node);
        text_add(writer->text, " 1 0)");
    } else {
        write_template(writer, node, number_template(node));
    }
}

void smt_write_truth(SmtWriter *writer, const Expression *node) {
    if (truth_template(node)) {
        write_template(writer, node, truth_template(node));
        return;
    }
    text_add(writer->text, "(distinct ");
    smt_write_number(writer, node);
    text_add(writer->text, " 0)");
}

static void write_item(SmtWriter *writer, const Term *term, const char *member) {
    Text *text = writer->text;
    writer->is_nonlinear |= term->kind > TERM_LIST || term->list_cut;
    text_add(text, term->upto.tree ? " (and " : " ");
    if (term->kind == TERM_RANGE) {
        text_add(text, "(<= ");
        smt_write_number(writer, term->low.tree);
        text_format(text, " %s ", member);
        smt_write_number(writer, term->high.tree ? term->high.tree : term->low.tree);
    } else {
        text_add(text, term->list.count > 1 ? "(or" : "(or false");
        VEC_EACH (number, &term->list) {
            text_format(text, " (= %s ", member);
            write_integer(writer, *number);
            text_add(text, ")");
        }
    }
    text_add(text, ")");
    if (!term->upto.tree) return;
    text_format(text, " (<= %s ", member);
    smt_write_number(writer, term->upto.tree);
    text_add(text, "))");
}

/* A loop's name gets the loop's number, since it may hide a coordinate or an outer loop. */
static void name_loops(SmtWriter *writer, const Rule *rule, Strings *names) {
    Token token = token_at(rule->source);
    VEC_EACH (loop, &rule->loops) {
        while (token.kind != TOKEN_END && !token_is(token, "for")) token = token_after(token);
        token = token_after(token);
        char *written = string_slice(token.start, token.length);
        char *name = token.length ? exported_name(written, loop->slot) : string_copy("take");
        VEC_PUSH(names, string_format("%s.%zu", name, names->count + 1));
        writer->names[loop->slot] = VEC_LAST(names);
        memory_free(written);
        memory_free(name);
    }
}

void smt_write_rule(SmtWriter *writer, const Rule *rule) {
    Text *text = writer->text;
    Strings names = {0};
    name_loops(writer, rule, &names);
    VEC_EACH (name, &names) text_format(text, "(exists ((%s Int)) ", *name);
    text_add(text, "(and");
    VEC_EACH (loop, &rule->loops) {
        if (loop->terms.count > 1) text_add(text, " (or");
        VEC_EACH (term, &loop->terms) write_item(writer, term, writer->names[loop->slot]);
        if (loop->terms.count > 1) text_add(text, ")");
    }
    if (rule->condition.tree) text_add(text, " ");
    if (rule->condition.tree) smt_write_truth(writer, rule->condition.tree);
    for (size_t i = 0; i < rule->numbers.count; i++) {
        text_format(text, " (= %s.next ", writer->names[i]);
        smt_write_number(writer, rule->numbers.at[i].tree);
        text_format(text, ") (>= %s.next 0)", writer->names[i]);
    }
    for (size_t i = 0; i <= names.count; i++) text_add(text, ")");
    strings_free(&names);
}
