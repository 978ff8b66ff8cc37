#include "base/spreadsheet.h"

#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

size_t spreadsheet_error_length(const char *text) {
    static const char *const marks[] = {"#N/A",  "#DIV/0!", "#VALUE!", "#REF!",   "#NAME?",
                                        "#NUM!", "#NULL!",  "#SPILL!", "#CALC!",  "#ERROR!",
                                        "#NV",   "#WERT!",  "#BEZUG!", "#VALEUR!"};
    for (size_t i = 0; *text == '#' && i < COUNT_OF(marks); i++)
        if (string_starts(text, marks[i]) && !is_name_byte(text[strlen(marks[i])]))
            return strlen(marks[i]);
    return 0;
}

bool has_thousands_groups(const char *text, size_t length, const char *marks) {
    size_t at = strspn(text, DIGITS);
    if (at == 0 || at > 3 || at >= length || *text == '0' || !strchr(marks, text[at])) return false;
    const char mark = text[at];
    while (at < length && text[at] == mark && strspn(text + at + 1, DIGITS) == 3) at += 4;
    return at == length || (at < length && text[at] == '.' && mark != '.');
}

/* The point is moved in the text, since a double has too few digits for a heap. */
char *whole_number_digits(const char *cell) {
    enum { LARGEST_EXPONENT = 400 };
    const size_t whole = strspn(cell, DIGITS);
    const char *fraction = cell + whole + (cell[whole] == '.');
    const size_t decimals = strspn(fraction, DIGITS);
    const char *rest = fraction + decimals;
    long exponent = 0;
    if (*rest == 'e' || *rest == 'E') {
        const char *digits = rest + 1 + (rest[1] == '+' || rest[1] == '-');
        if (!*digits || !string_is_digits(digits)) return NULL;
        exponent = strtol(rest + 1, NULL, 10);
    } else if (*rest) {
        return NULL;
    }
    if (!whole || exponent > LARGEST_EXPONENT || exponent < -(long)whole) return NULL;
    Text digits = {0};
    text_add_bytes(&digits, cell, whole);
    text_add_bytes(&digits, fraction, decimals);
    const size_t point = (size_t)((long)whole + exponent);
    while (digits.count < point) text_add(&digits, "0");
    const size_t zeros = strspn(digits.at, "0");
    char *result = NULL;
    if (point + strspn(digits.at + point, "0") == digits.count)
        result = zeros < point ? string_slice(digits.at + zeros, point - zeros) : string_copy("0");
    VEC_FREE(&digits);
    return result;
}
