#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    VEC_RESERVE(text, text->count + count + 1);
    memcpy(text->at + text->count, bytes, count);
    text->count += count;
    text->at[text->count] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_number(Text *text, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    text_add_bytes(text, digits + first, sizeof digits - first);
}

void text_format_list(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int measured = vsnprintf(NULL, 0, format, again);
    va_end(again);
    const size_t length = measured > 0 ? (size_t)measured : 0;
    VEC_RESERVE(text, text->count + length + 1);
    vsnprintf(text->at + text->count, length + 1, format, arguments);
    text->count += length;
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_add_integer(Text *text, int64_t number) {
    if (number < 0) text_add(text, "-");
    text_add_number(text, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void text_clear(Text *text) {
    text->count = 0;
    if (text->at) text->at[0] = '\0';
}

const char *text_string(const Text *text) {
    return text->at ? text->at : "";
}

char *string_copy(const char *string) {
    return string_slice(string, strlen(string));
}

char *string_slice(const char *start, size_t count) {
    return memcpy(NEW_ARRAY(char, count + 1), start, count);
}

char *string_format(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    return text.at;
}

bool string_equal(const char *left, const char *right) {
    return strcmp(left, right) == 0;
}

bool string_starts(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool string_ends(const char *string, const char *suffix) {
    const size_t length = strlen(string);
    return length >= strlen(suffix) && string_equal(string + length - strlen(suffix), suffix);
}

bool string_is_digits(const char *string) {
    return !string[strspn(string, "0123456789")];
}

bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_name_byte(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           (unsigned char)c >= 0x80;
}

char *string_trim(char *string) {
    size_t length = strlen(string);
    while (length > 0 && is_space(string[length - 1])) string[--length] = '\0';
    while (is_space(*string)) string++;
    return string;
}

void strings_split(Strings *pieces, const char *string, const char *separators) {
    char *copy = string_copy(string);
    for (char *rest = copy; rest;) {
        const char *piece = string_trim(strsep(&rest, separators));
        if (*piece) VEC_PUSH(pieces, string_copy(piece));
    }
    memory_free(copy);
}

static int compare_strings(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

void strings_sort(Strings *strings) {
    if (strings->count) qsort(strings->at, strings->count, sizeof *strings->at, compare_strings);
}

void strings_free(Strings *strings) {
    VEC_EACH (string, strings) memory_free(*string);
    VEC_FREE(strings);
}

void text_add_numbers(Text *text, const Words *numbers, size_t most, const char *conjunction) {
    enum { SHORTEST_RUN = 4 };
    for (size_t first = 0, items = 0; first < numbers->count; items++) {
        size_t end = first + 1;
        while (end < numbers->count && numbers->at[end] == numbers->at[end - 1] + 1) end++;
        if (end - first < SHORTEST_RUN) end = first + 1;
        if (items == most && end < numbers->count) {
            text_add(text, ", ...");
            first = numbers->count - 1;
            end = numbers->count;
        }
        if (items && end == numbers->count) text_format(text, " %s ", conjunction);
        if (items && end < numbers->count) text_add(text, ", ");
        text_add_number(text, numbers->at[first]);
        if (end > first + 1) {
            text_add(text, " to ");
            text_add_number(text, numbers->at[end - 1]);
        }
        first = end;
    }
}

char *string_unescape_url(char *string) {
    char *to = string;
    for (const char *from = string; *from; to++) {
        const bool code = from[0] == '%' && isxdigit((unsigned char)from[1]) &&
                          isxdigit((unsigned char)from[2]) && !string_starts(from, "%00");
        *to = *from;
        if (code) *to = (char)strtoul((char[]){from[1], from[2], '\0'}, NULL, 16);
        from += code ? 3 : 1;
    }
    *to = '\0';
    return string;
}
