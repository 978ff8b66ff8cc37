#include "take_break/code.h"

#include "base/limits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The state of the parser. Each function that returns a string gives NULL on success, and otherwise
 * a sentence on what is wrong at `at`. */
typedef struct {
    const char *at;
    Code *code;
    int64_t take; /* the take of the next digit */
} CodeReader;

static bool accept(CodeReader *reader, char sign) {
    const bool is_there = *reader->at == sign;
    reader->at += is_there;
    return is_there;
}

static uint32_t read_sizes(CodeReader *reader) {
    return accept(reader, '!')   ? GAMESOLVE_ALL_DIFFER
           : accept(reader, '=') ? GAMESOLVE_ALL_EQUAL
           : accept(reader, '?') ? GAMESOLVE_NOT_ALL_EQUAL
                                 : GAMESOLVE_ANY_SIZES;
}

static const char *read_number(CodeReader *reader, uint64_t most, uint64_t *number) {
    if (!isdigit((unsigned char)*reader->at)) return "expected a number";
    char *end = NULL;
    *number = strtoull(reader->at, &end, 10);
    if (*number > most) return "this number is too large";
    reader->at = end;
    return NULL;
}

static void add_parts(CodeReader *reader, uint64_t parts, bool or_more, uint32_t sizes) {
    VEC_PUSH(&reader->code->breaks, (gamesolve_break){reader->take, 0, parts, or_more, sizes});
}

/* Bit i of a digit allows i parts. */
static void add_bits(CodeReader *reader, uint64_t bits) {
    for (; bits; bits &= bits - 1)
        add_parts(reader, (uint64_t)__builtin_ctzll(bits), false, GAMESOLVE_ANY_SIZES);
}

static const char *read_list(CodeReader *reader) {
    do {
        uint64_t parts = 0;
        reader->at += strspn(reader->at, " ");
        const char *fault = read_number(reader, MAX_PARTS, &parts);
        if (fault) return fault;
        const bool plus_first = accept(reader, '+');
        const uint32_t sizes = read_sizes(reader);
        add_parts(reader, parts, plus_first || accept(reader, '+'), sizes);
    } while (accept(reader, ','));
    return accept(reader, '}') ? NULL : "expected ',' or '}'";
}

static bool starts_digit(char sign) {
    return isdigit((unsigned char)sign) ||
           (toupper((unsigned char)sign) >= 'A' && toupper((unsigned char)sign) <= 'V') ||
           sign == '&' || sign == '{' || sign == '*';
}

static const char *read_digit(CodeReader *reader) {
    const size_t first = reader->code->breaks.count;
    const unsigned char sign = (unsigned char)*reader->at++;
    uint64_t bits =
        isalnum(sign) ? (uint64_t)(isdigit(sign) ? sign - '0' : toupper(sign) - 'A' + 10) : 0;
    const char *fault = sign == '{'   ? read_list(reader)
                        : sign == '&' ? read_number(reader, INT64_MAX, &bits)
                                      : NULL;
    if (!fault && sign == '&' && !accept(reader, ';')) fault = "expected ';' after the number";
    if (fault) return fault;
    if (sign == '*') add_parts(reader, 0, true, GAMESOLVE_ANY_SIZES);
    add_bits(reader, bits);
    const uint32_t sizes = read_sizes(reader);
    for (size_t i = first; sizes && i < reader->code->breaks.count; i++) {
        gamesolve_break *move = &reader->code->breaks.at[i];
        if (move->sizes) return reader->at--, "the entries of this list have a sign of their own";
        move->sizes = sizes;
    }
    reader->take++;
    return NULL;
}

static const char *read_digits(CodeReader *reader) {
    const char *fault = NULL;
    while (!fault && starts_digit(*reader->at)) fault = read_digit(reader);
    return fault;
}

static const char *read_tail(CodeReader *reader) {
    Code *code = reader->code;
    const int64_t first = reader->take;
    const char *fault = read_digits(reader);
    if (fault) return fault;
    code->repeating = (size_t)(reader->take - first);
    VEC_EACH (move, &code->breaks)
        if (move->take >= first) move->step = code->repeating;
    if (!code->repeating) return "the brackets need a digit to repeat";
    if (!accept(reader, ']')) return "expected a digit or ']'";
    return *reader->at ? "nothing can follow the repeating digits" : NULL;
}

static const char *read_code(CodeReader *reader) {
    const char *const start = reader->at;
    const char *fault = read_digits(reader);
    if (fault) return fault;
    if (!accept(reader, '.')) return "expected a point, as in 0.77";
    VEC_EACH (move, &reader->code->breaks) {
        move->take -= reader->take - 1;
        if (move->take || move->parts > 1) continue;
        reader->at = start;
        return "a move that takes nothing must split, so the digit before the point must allow "
               "only two parts or more, as 4, 8 and C do";
    }
    reader->take = 1;
    if ((fault = read_digits(reader))) return fault;
    if (accept(reader, '[')) return read_tail(reader);
    if (*reader->at)
        return "expected a digit from 0 to 9 or A to V, or one such as {2,5}, &100; or *";
    return reader->at == start + 1 ? "a code needs a digit" : NULL;
}

/* Restates the moves as digits if they can be, since digits have the fastest engines and the most
 * proofs. */
static void write_digits(Code *code, size_t count) {
    while (code->digits.count < count) VEC_PUSH(&code->digits, 0);
    VEC_EACH (move, &code->breaks) {
        uint8_t *digit = &code->digits.at[move->take > 0 ? move->take : 0];
        const bool differ = move->parts > 1 && move->sizes == GAMESOLVE_ALL_DIFFER;
        const bool clashes =
            move->parts > 1 && *digit & (4 | 8) && differ != (*digit >= GAMESOLVE_UNEQUAL);
        if (move->take < 0 || move->parts > 3 || move->or_more ||
            (move->parts > 1 && move->sizes && !differ) || clashes) {
            code->digits.count = 0;
            return;
        }
        *digit |= (uint8_t)(1U << move->parts | (differ ? GAMESOLVE_UNEQUAL : 0));
    }
}

const char *code_parse(const char *text, Code *code, size_t *column) {
    CodeReader reader = {text, code, 0};
    const char *fault = read_code(&reader);
    *column = (size_t)(reader.at - text) + 1;
    if (!fault) write_digits(code, (size_t)reader.take);
    return fault;
}
