#include "cli/sweep/file.h"

#include "base/file_output.h"
#include "base/numbers.h"
#include "output/escape.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Format format;
    const Column *columns;
    size_t count, naming;
} Layout;

void sweep_pack(const char *bytes, size_t count, Words *words) {
    for (size_t i = 0; i < count; i++) {
        if (i % 8 == 0) VEC_PUSH(words, 0);
        VEC_LAST(words) |= (uint64_t)(unsigned char)bytes[i] << i % 8 * 8;
    }
    VEC_PUSH(words, count);
}

static uint64_t *copies_of(SweepFile *file, const char *key, size_t length) {
    Words words = {0};
    sweep_pack(key, length, &words);
    const InternId id = intern_add(&file->keys, words.at, words.count);
    VEC_FREE(&words);
    words_pad(&file->copies, (size_t)id + 1);
    return &file->copies.at[id];
}

/* The separator after the cell that starts at `at`, or `end`. */
static const char *cell_end(Format format, const char *at, const char *end) {
    const bool json = format == FORMAT_JSON;
    for (bool quoted = false, listed = false; at < end; at++) {
        if (!quoted && !listed && *at == (format == FORMAT_TSV ? '\t' : ',')) break;
        if (format != FORMAT_TSV && *at == '"') quoted = !quoted;
        if (json && !quoted && (*at == '[' || *at == ']')) listed = *at == '[';
        if (json && *at == '\\' && at + 1 < end) at++;
    }
    return at;
}

/* Whether a cell of JSON has the column's key, or as much of it as there is room for. */
static bool has_key(const Layout *layout, size_t column, const char *at, const char *end) {
    const char *name = layout->columns[column].name;
    Text key = {0};
    if (!column) text_add(&key, "{");
    escape_json(&key, name, strlen(name));
    const bool has = memcmp(at, key.at, min_u64(key.count, (size_t)(end - at))) == 0;
    VEC_FREE(&key);
    return has;
}

/* Counts a row under its key. Returns false if the line does not have the layout's columns. */
static bool note_row(SweepFile *file, const Layout *layout, const char *line, const char *end) {
    const char *at = line;
    for (size_t column = 0; column < layout->count; column++, at++) {
        if (layout->format == FORMAT_JSON && !has_key(layout, column, at, end)) return false;
        at = cell_end(layout->format, at, end);
        if ((at == end) != (column + 1 == layout->count)) return false;
        if (column + 1 == layout->naming) ++*copies_of(file, line, (size_t)(at - line));
    }
    return true;
}

/* Whether a last line without its end can be the start of a row. */
static bool starts_a_row(const Layout *layout, const char *at, const char *end) {
    for (size_t column = 0; at < end; column++) {
        if (column == layout->count ||
            (layout->format == FORMAT_JSON && !has_key(layout, column, at, end)))
            return false;
        at = cell_end(layout->format, at, end);
        at += at < end;
    }
    return true;
}

/* Whether the bytes are the header, or without `whole` its start. */
static bool is_header(const Layout *layout, const char *line, const char *end, bool whole) {
    Stream wanted = {0};
    Rows rows;
    Error unused;
    rows_open(&rows, &wanted, (Style){.format = layout->format, .header = true}, layout->columns,
              layout->count, &unused);
    rows_close(&rows, true);
    const size_t length = (size_t)(end - line);
    const size_t needed = wanted.buffer.count - strlen("\n");
    const bool right = (whole ? length == needed : length <= needed) &&
                       memcmp(line, wanted.buffer.at, length) == 0;
    VEC_FREE(&wanted.buffer);
    return right;
}

static bool read_line(SweepFile *file, const Layout *layout, const char *line, const char *end,
                      bool whole) {
    if (end > line && end[-1] == '\r') file->has_crlf = true, end--;
    if (line == end) return true;
    if (file->has_header || layout->format == FORMAT_JSON)
        return whole ? note_row(file, layout, line, end) : starts_a_row(layout, line, end);
    file->has_header = whole;
    return is_header(layout, line, end, whole);
}

/* An editor may have saved the file again, with a byte order mark, CRLF or blank lines. */
static bool read_rows(SweepFile *file, const Layout *layout, const char *bytes, Error *error) {
    const char *last = bytes + file->size;
    const char *at = bytes + (file->size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    uint64_t line = 1;
    bool fits = true;
    for (const char *end = NULL; fits && (end = memchr(at, '\n', (size_t)(last - at)));) {
        fits = read_line(file, layout, at, end, true);
        at = end + 1;
        line += fits;
    }
    file->whole = (size_t)(at - bytes);
    fits = fits && read_line(file, layout, at, last, false);
    return fits || FAIL_INPUT(error,
                              "%s:%" PRIu64 ": this line has other columns than this sweep writes "
                              "as %s; the file is untouched, so choose another --output",
                              file->stream.name, line, FORMAT_NAMES[layout->format]);
}

static bool resume(SweepFile *file, const Layout *layout, size_t size, Error *error) {
    char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file->stream.file, 0);
    if (bytes == MAP_FAILED)
        return FAIL_INPUT(error, "cannot read %s: %s", file->stream.name, strerror(errno));
    file->size = size;
    const bool read = read_rows(file, layout, bytes, error);
    munmap(bytes, size);
    return read;
}

bool sweep_file_cut_to_whole(SweepFile *file, Error *error) {
    return file->whole == file->size || ftruncate(file->stream.file, (off_t)file->whole) == 0 ||
           FAIL_INPUT(error, "cannot write to %s: %s", file->stream.name, strerror(errno));
}

bool sweep_file_open(SweepFile *file, const char *path, Format format, const Column *columns,
                     size_t count, size_t naming, Error *error) {
    const int descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    *file = (SweepFile){.stream = {.file = descriptor, .name = path}};
    if (descriptor < 0) return FAIL_INPUT(error, "cannot open %s: %s", path, strerror(errno));
    if (!file_lock(descriptor, false, path, error)) return false;
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return FAIL_INPUT(error, "--output needs an ordinary file, and %s is none", path);
    return rows_open(&file->names, NULL, (Style){.format = format}, columns, naming, error) &&
           (!status.st_size ||
            resume(file, &(Layout){format, columns, count, naming}, (size_t)status.st_size, error));
}

bool sweep_file_claim(SweepFile *file, const char *const *cells) {
    if (!file->copies.count) return false;
    Text key = {0};
    for (size_t i = 0; i < file->names.slots.count; i++) rows_add(&file->names, cells[i]);
    rows_render(&file->names, &key);
    const size_t ending = strlen(file->names.style.format == FORMAT_JSON ? "}\n" : "\n");
    uint64_t *copies = copies_of(file, key.at, key.count - ending);
    VEC_FREE(&key);
    const bool has = *copies != 0;
    *copies -= has;
    return has;
}

bool sweep_file_close(SweepFile *file, bool succeeded, Error *error) {
    if (file->stream.file >= 0) {
        succeeded = succeeded && stream_flush(&file->stream, error);
        if (close(file->stream.file) != 0 && succeeded)
            succeeded =
                FAIL_INPUT(error, "cannot write to %s: %s", file->stream.name, strerror(errno));
    }
    VEC_FREE(&file->stream.buffer);
    rows_close(&file->names, false);
    intern_free(&file->keys);
    VEC_FREE(&file->copies);
    return succeeded;
}
