/* The formula is translated token by token, so that it keeps the form in which it was written. */
#include "output/theorems/latex.h"

#include "formula/lexer.h"
#include "output/escape.h"

static const struct {
    const char *token, *latex;
} SIGNS[] = {
    {"==", " = "},
    {"!=", " \\ne "},
    {"<=", " \\le "},
    {">=", " \\ge "},
    {"<", " < "},
    {">", " > "},
    {"+", " + "},
    {"-", " - "},
    {"*", " \\cdot "},
    {"%", " \\bmod "},
    {"/", " \\mathbin{\\mathrm{div}} "},
    {"<<", " \\ll "},
    {">>", " \\gg "},
    {"&", " \\mathbin{\\&} "},
    {"|", " \\mid "},
    {"..", ", \\ldots, "},
    {",", ", "},
    {";", ";\\quad "},
    {"and", " \\land "},
    {"or", " \\lor "},
    {"not", "\\lnot "},
    {"in", " \\in "},
    {"if", " \\mbox{ if } "},
    {"else", " \\mbox{ else } "},
    {"min", "\\min"},
    {"max", "\\max"},
    {"gcd", "\\gcd"},
};

/* What stands for the parentheses after a token, and for the commas between them. */
typedef struct {
    const char *after, *open, *comma, *close;
    bool replaces_token;
} Brackets;

static const Brackets BRACKETS[] = {
    {"abs", "|", ", ", "|", true},        {"isqrt", "\\lfloor\\sqrt{", ", ", "}\\rfloor ", true},
    {"xor", "(", " \\oplus ", ")", true}, {"in", "\\{", ", ", "\\}", false},
    {"^", "^{", ", ", "}", true},         {NULL, "(", ", ", ")", false},
};

static void write_token(Token token, Text *text) {
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (!token_is(token, SIGNS[i].token)) continue;
        text_add(text, SIGNS[i].latex);
        return;
    }
    const bool is_word = token.kind == TOKEN_NAME ? token.length > 1 : token.kind != TOKEN_NUMBER;
    if (is_word) text_add(text, "\\mbox{");
    escape_latex(text, token.start, token.length);
    if (is_word) text_add(text, "}");
}

static bool ends_item(Token token) {
    return token.kind == TOKEN_END || token_is(token, ",") || token_is(token, ")");
}

static Token write_item(Token token, Text *text);

/* Writes the parentheses that the token opens, and returns the token after them. */
static Token write_group(Token token, const Brackets *brackets, Text *text) {
    const bool encloses_items = brackets->after && string_equal(brackets->after, "xor");
    text_add(text, brackets->open);
    do {
        token = token_after(token);
        const bool encloses = encloses_items && !ends_item(token_after(token));
        text_add(text, encloses ? "(" : "");
        token = write_item(token, text);
        text_add(text, encloses ? ")" : "");
        text_add(text, token_is(token, ",") ? brackets->comma : brackets->close);
    } while (token_is(token, ","));
    return token_after(token);
}

/* Writes up to the next comma or closing parenthesis, and returns that. */
static Token write_item(Token token, Text *text) {
    while (!ends_item(token)) {
        Token next = token_after(token);
        const Brackets *brackets = BRACKETS;
        if (token_is(token, "not") && token_is(next, "in")) {
            text_add(text, " \\not");
            token = next;
            next = token_after(token);
        }
        while (brackets->after && !(token_is(token, brackets->after) && token_is(next, "(")))
            brackets++;
        if (brackets->after && !brackets->replaces_token) write_token(token, text);
        if (brackets->after || token_is(token, "(")) {
            token = write_group(brackets->after ? next : token, brackets, text);
        } else if (token_is(token, "wins") && token_is(next, "==") &&
                   token_is(token_after(next), "(")) {
            text_add(text, "\\mbox{wins} \\iff ");
            token = token_after(next);
        } else if (token_is(token, "^")) {
            text_add(text, "{}^{");
            write_token(next, text);
            text_add(text, "}");
            token = token_after(next);
        } else {
            write_token(token, text);
            token = next;
        }
    }
    return token;
}

void latex_write_formula(const char *formula, Text *text) {
    text_add(text, "$");
    for (Token token = write_item(token_at(formula), text); token.kind != TOKEN_END;
         token = write_item(token_after(token), text))
        write_token(token, text);
    text_add(text, "$");
}
