#include "cli/process/input.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/watch.h"
#include "cli/process/console.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { END_OF_INPUT = -1, DOS_END_MARK = 0x1A, CHUNK = 1 << 16, WAIT_MILLISECONDS = 100 };

static bool (*idle_work)(void *context, Error *error);
static void *idle_context;

void input_on_wait(bool (*work)(void *context, Error *error), void *context) {
    idle_work = work;
    idle_context = context;
}

/* Waits in short stretches, since a signal that comes just before a wait would not end that
 * wait. */
static bool wait_for_input(Error *error) {
    struct pollfd waiting = {STDIN_FILENO, POLLIN, 0};
    if (poll(&waiting, 1, 0) > 0) return true;
    while ((!idle_work || idle_work(idle_context, error)) && console_flush(error) &&
           watch_goes_on(error))
        if (poll(&waiting, 1, WAIT_MILLISECONDS) > 0) return true;
    return false;
}

static bool read_more(Input *input, Error *error) {
    VEC_RESERVE(&input->bytes, input->bytes.count + CHUNK + 1);
    ssize_t got = -1;
    while (got < 0) {
        if (!wait_for_input(error)) return false;
        got = read(STDIN_FILENO, input->bytes.at + input->bytes.count, CHUNK);
        if (got < 0 && errno != EINTR && errno != EAGAIN)
            return FAIL_INPUT(error, "cannot read standard input: %s", strerror(errno));
    }
    input->bytes.count += (size_t)got;
    input->bytes.at[input->bytes.count] = '\0';
    input->ended = got == 0;
    return true;
}

/* Makes the first read, and detects the encoding. UTF-16 comes from a file, never from someone who
 * waits for answers, so it is read whole. */
static bool begin(Input *input, Error *error) {
    input->begun = true;
    if (!read_more(input, error)) return false;
    const char *start = input->bytes.at;
    const bool wide = string_starts(start, "\xFF\xFE") || string_starts(start, "\xFE\xFF") ||
                      memchr(start, 0, input->bytes.count);
    while (wide && !input->ended && input->bytes.count < MAX_FILE_BYTES)
        if (!read_more(input, error)) return false;
    if (wide) return text_decode(&input->bytes, 1, error) || FAIL_WITHIN(error, "standard input: ");
    if (string_starts(start, "\xEF\xBB\xBF")) input->at = 3;
    return true;
}

static bool peek(Input *input, int *byte, Error *error) {
    if (!input->begun && !begin(input, error)) return false;
    if (input->at == input->bytes.count && !input->ended) {
        input->at = input->bytes.count = 0;
        if (!read_more(input, error)) return false;
    }
    *byte =
        input->at < input->bytes.count ? (unsigned char)input->bytes.at[input->at] : END_OF_INPUT;
    return true;
}

static bool separates(int byte) {
    return byte == DOS_END_MARK || is_space((char)byte);
}

/* Skips white space, and first the rest of the line if that is a `comment`. */
static bool skip_to_word(Input *input, bool comment, int *byte, Error *error) {
    for (;; input->at++) {
        if (!peek(input, byte, error)) return false;
        comment = comment && *byte != '\n' && *byte != '\r';
        if (*byte == END_OF_INPUT || !(comment || separates(*byte))) return true;
        input->lines += *byte == '\n';
    }
}

static bool drop_ending(Text *word, const char *ending) {
    if (!string_ends(text_string(word), ending)) return false;
    word->count -= strlen(ending);
    word->at[word->count] = '\0';
    return true;
}

static bool decode_word(Input *input, Error *error) {
    bool is_ascii = true;
    VEC_EACH (byte, &input->word) is_ascii &= *byte && !(*byte & 0x80);
    return is_ascii || text_decode(&input->word, input->lines + 1, error) ||
           FAIL_WITHIN(error, "standard input: ");
}

/* Reads the bytes up to the next white space. `*byte` is the first of them on entry, and the byte
 * after the word on return. */
static bool read_word(Input *input, int *byte, Error *error) {
    while (*byte != END_OF_INPUT && !separates(*byte)) {
        if (input->word.count == MAX_LINE_BYTES)
            return FAIL(error, ERROR_SIZE, "standard input has a word past the limit of 1 MiB");
        text_add_bytes(&input->word, &input->bytes.at[input->at++], 1);
        /* Text copied from a web page has no-break spaces. */
        if (*byte == 0xA0 && drop_ending(&input->word, "\xC2\xA0")) break;
        if (!peek(input, byte, error)) return false;
    }
    drop_ending(&input->word, ",");
    return true;
}

static bool starts_comment(const Input *input) {
    return *text_string(&input->word) == '#' &&
           !(input->is_data && input->is_data(input->context, input->word.at));
}

bool input_word(Input *input, const char **word, Error *error) {
    int byte = 0;
    bool comment = false;
    do {
        text_clear(&input->word);
        if (!skip_to_word(input, comment, &byte, error) || !read_word(input, &byte, error))
            return false;
        comment = starts_comment(input);
    } while (comment || (!input->word.count && byte != END_OF_INPUT));
    if (!decode_word(input, error)) return false;
    *word = input->word.count ? input->word.at : NULL;
    return true;
}

bool input_line(Input *input, const char **line, Error *error) {
    Text *text = &input->word;
    int byte = 0;
    text_clear(text);
    for (;; input->at++) {
        if (!peek(input, &byte, error)) return false;
        if (byte == END_OF_INPUT || byte == '\n') break;
        if (text->count == MAX_LINE_BYTES)
            return FAIL(error, ERROR_SIZE, "standard input has a line past the limit of 1 MiB");
        text_add_bytes(text, &input->bytes.at[input->at], 1);
    }
    if (text->count && !text_decode(text, input->lines + 1, error))
        return FAIL_WITHIN(error, "standard input: ");
    input->at += byte == '\n';
    input->lines += byte == '\n';
    *line = text->count ? string_trim(text->at) : byte == END_OF_INPUT ? NULL : "";
    return true;
}

bool input_is_waiting(const Input *input) {
    for (size_t at = input->at; at < input->bytes.count; at++)
        if (!separates(input->bytes.at[at])) return false;
    return isatty(STDIN_FILENO);
}

bool input_blame(const Input *input, Error *error) {
    return FAIL_WITHIN(error, "standard input, line %" PRIu64 ": ", input->lines + 1);
}

void input_free(Input *input) {
    VEC_FREE(&input->bytes);
    VEC_FREE(&input->word);
}
