/* Cuts a formula into tokens. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_NAME, TOKEN_STRING, TOKEN_SYMBOL } TokenKind;

typedef struct {
    TokenKind kind;
    const char *start; /* points into the source; a string includes its quotes */
    size_t length;
} Token;

/* Returns the first token at or after `at`. Anything unknown is a symbol, which the parser then
 * refuses. */
Token token_at(const char *at);

static inline Token token_after(Token token) {
    return token_at(token.start + token.length);
}

/* Whether the token is this symbol or keyword, in any letter case. */
bool token_is(Token token, const char *spelling);

/* The value of a number token such as 12, 1_000 or 2.5e6. */
bool token_number(Token token, int64_t *value, Error *error);
