#include "formula/lexer.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

static size_t word_length(const char *start) {
    size_t length = 0;
    while (is_name_byte(start[length])) length++;
    return length;
}

/* A number token takes in letters and a fraction too, so that "12x" and "1.5" are refused whole. */
static size_t number_length(const char *start) {
    const size_t whole = word_length(start);
    const bool fraction = start[whole] == '.' && is_digit(start[whole + 1]);
    return fraction ? whole + 1 + word_length(start + whole + 1) : whole;
}

static size_t symbol_length(const char *start) {
    static const char *const pairs[] = {"..", "<=", ">=", "==", "!=", "**",
                                        "//", "&&", "||", "<<", ">>"};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (string_starts(start, pairs[i])) return 2;
    return 1;
}

Token token_at(const char *at) {
    while (is_space(*at)) at++;
    if (!*at) return (Token){TOKEN_END, at, 0};
    if (is_digit(*at)) return (Token){TOKEN_NUMBER, at, number_length(at)};
    if (is_name_byte(*at)) return (Token){TOKEN_NAME, at, word_length(at)};
    const char *close = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    if (close) return (Token){TOKEN_STRING, at, (size_t)(close - at) + 1};
    return (Token){TOKEN_SYMBOL, at, symbol_length(at)};
}

bool token_is(Token token, const char *spelling) {
    return token.length == strlen(spelling) &&
           strncasecmp(token.start, spelling, token.length) == 0;
}

typedef struct {
    int64_t value;
    int64_t count;
    bool overflow;
} Digits;

static const char *read_digits(const char *at, const char *end, Digits *digits) {
    for (; at < end && (is_digit(*at) || (*at == '_' && is_digit(at[1]))); at++) {
        if (*at == '_') continue;
        digits->overflow |= __builtin_mul_overflow(digits->value, 10, &digits->value) ||
                            __builtin_add_overflow(digits->value, *at - '0', &digits->value);
        digits->count++;
    }
    return at;
}

bool token_number(Token token, int64_t *value, Error *error) {
    const char *end = token.start + token.length;
    const int shown = token.length < 80 ? (int)token.length : 80;
    Digits number = {0};
    Digits exponent = {0};
    const char *at = read_digits(token.start, end, &number);
    const int64_t whole_digits = number.count;
    if (at < end && *at == '.') at = read_digits(at + 1, end, &number);
    if (at + 1 < end && (*at == 'e' || *at == 'E')) at = read_digits(at + 1, end, &exponent);
    int64_t zeros = exponent.overflow ? INT64_MAX : exponent.value - (number.count - whole_digits);
    if (at != end || zeros < 0)
        return FAIL_INPUT(error, "'%.*s' is not a whole number", shown, token.start);
    for (; zeros > 0 && number.value && !number.overflow; zeros--)
        number.overflow = __builtin_mul_overflow(number.value, 10, &number.value);
    if (number.overflow)
        return FAIL_INPUT(error, "%.*s is past the largest number, 2^63 - 1", shown, token.start);
    *value = number.value;
    return true;
}
