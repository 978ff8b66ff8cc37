#include "output/escape.h"

#include <ctype.h>
#include <string.h>

size_t printable_length(const char *text) {
    const unsigned char first = (unsigned char)text[0];
    if (first < 0x80) return first >= ' ' && first != 0x7F;
    if (first < 0xC2 || first > 0xF4) return 0;
    const size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    uint32_t code = first & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!continues_character(text[i])) return 0;
        code = code << 6 | ((unsigned char)text[i] & 0x3F);
    }
    /* The least code rejects overlong forms, and also the C1 controls, which lie below 0xA0. */
    const uint32_t least = length == 2 ? 0xA0 : length == 3 ? 0x800 : 0x10000;
    return code < least || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : length;
}

static inline bool is_harmless_anywhere(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/* Copies the text with each unprintable byte replaced by a space or a question mark, and with
 * `mark` before each of the one or two bytes in `marked`. */
static void copy_safely(Text *out, const char *text, size_t count, bool lines, const char *marked,
                        const char *mark) {
    size_t copied = 0;
    for (size_t at = 0; at < count;) {
        if (is_harmless_anywhere(text[at])) {
            at++;
            continue;
        }
        const size_t length = lines && text[at] == '\n' ? 1 : printable_length(text + at);
        const bool is_marked = length && (text[at] == marked[0] || text[at] == marked[1]);
        if (!length || is_marked) {
            text_add_bytes(out, text + copied, at - copied);
            text_add(out, is_marked ? mark : is_space(text[at]) ? " " : "?");
            copied = is_marked ? at : at + 1;
        }
        at += length ? length : 1;
    }
    text_add_bytes(out, text + copied, count - copied);
}

void escape_plain(Text *out, const char *text, size_t count, bool lines) {
    copy_safely(out, text, count, lines, "\0", "");
}

void escape_csv(Text *out, const char *text, size_t count) {
    const bool quoted = memchr(text, ',', count) || memchr(text, '"', count);
    if (quoted) text_add(out, "\"");
    copy_safely(out, text, count, false, "\"", "\"");
    if (quoted) text_add(out, "\"");
}

void escape_json(Text *out, const char *text, size_t count) {
    text_add(out, "\"");
    copy_safely(out, text, count, false, "\"\\", "\\");
    text_add(out, "\"");
}

/* The LaTeX for the character at `at`, or NULL if the character can stay. None of it needs a
 * package. */
static const char *latex_for(const char *at) {
    static const char *const commands[128] = {
        ['#'] = "\\#",
        ['$'] = "\\$",
        ['%'] = "\\%",
        ['&'] = "\\&",
        ['_'] = "\\_",
        ['{'] = "\\{",
        ['}'] = "\\}",
        ['\\'] = "\\textbackslash{}",
        ['^'] = "\\textasciicircum{}",
        ['~'] = "\\textasciitilde{}",
        ['<'] = "\\textless{}",
        ['>'] = "\\textgreater{}",
        ['|'] = "\\textbar{}",
        ['"'] = "\\texttt{\"}",
        ['`'] = "{}`{}",
        /* At the start of a row, LaTeX would read [ and * as part of the \\ before them. */
        ['['] = "{[}",
        ['*'] = "{*}"};
    if (at[0] == '-' && at[1] == '-') return "-{}";
    return (unsigned char)*at < COUNT_OF(commands) ? commands[(unsigned char)*at] : NULL;
}

void escape_latex(Text *out, const char *text, size_t count) {
    Text plain = {0};
    escape_plain(&plain, text, count, false);
    VEC_EACH (at, &plain) latex_for(at) ? text_add(out, latex_for(at)) : text_add_bytes(out, at, 1);
    VEC_FREE(&plain);
}

void escape_markdown(Text *out, const char *text, size_t count) {
    Text plain = {0};
    escape_plain(&plain, text, count, false);
    VEC_EACH (at, &plain) {
        const bool is_within_word = *at == '_' && at > plain.at && isalnum((unsigned char)at[-1]) &&
                                    isalnum((unsigned char)at[1]);
        if (!is_within_word && strchr("\\`*_[]<>|&~$^", *at)) text_add(out, "\\");
        text_add_bytes(out, at, 1);
    }
    VEC_FREE(&plain);
}

bool looks_like_formula(const char *text) {
    while (is_space(*text)) text++;
    return *text && strchr("=+-@", *text);
}
