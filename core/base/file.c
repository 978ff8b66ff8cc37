#include "base/file.h"

#include "base/limits.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Replaces the text by its UTF-8 form. At a byte that is not valid in `encoding` it returns false,
 * and the text then holds what came before that byte. */
static bool convert(Text *text, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    Text converted = {0};
    char *in = text->at;
    size_t left = text->count;
    bool valid = (intptr_t)converter != -1;
    while (valid && left) {
        char piece[4096];
        char *out = piece;
        size_t room = sizeof piece;
        valid = iconv(converter, &in, &left, &out, &room) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(&converted, piece, sizeof piece - room);
    }
    if ((intptr_t)converter != -1) iconv_close(converter);
    text_add(&converted, "");
    VEC_FREE(text);
    *text = converted;
    return valid;
}

/* Drops byte order marks, makes every line end LF, and makes no-break spaces plain. */
static void tidy(Text *text) {
    size_t kept = 0;
    for (const char *in = text->at; *in; in++) {
        if (*in == '\xEF' && string_starts(in, "\xEF\xBB\xBF")) {
            in += 2;
        } else if (in[0] == '\xC2' && in[1] == '\xA0') {
            text->at[kept++] = ' ';
            in++;
        } else if (*in != '\r' || in[1] != '\n') {
            text->at[kept++] = (char)(*in == '\r' ? '\n' : *in);
        }
    }
    text->at[text->count = kept] = '\0';
}

bool text_decode(Text *bytes, uint64_t first_line, Error *error) {
    text_add(bytes, "");
    const bool is_utf16 =
        string_starts(bytes->at, "\xFF\xFE") || string_starts(bytes->at, "\xFE\xFF");
    const bool is_text =
        convert(bytes, is_utf16 ? "UTF-16" : "UTF-8") && strlen(bytes->at) == bytes->count;
    tidy(bytes);
    if (is_text) return true;
    uint64_t line = first_line;
    VEC_EACH (byte, bytes) line += *byte == '\n';
    return FAIL_INPUT(error, "line %" PRIu64 " is not text in %s; save the file as UTF-8", line,
                      is_utf16 ? "UTF-16" : "UTF-8");
}

static bool read_bytes(const char *path, Text *bytes, Error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) return FAIL_INPUT(error, "%s", strerror(errno));
    char piece[1 << 14];
    for (size_t got = 1; got && bytes->count <= MAX_FILE_BYTES;) {
        got = fread(piece, 1, sizeof piece, file);
        text_add_bytes(bytes, piece, got);
    }
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause) return FAIL_INPUT(error, "%s", strerror(cause));
    return bytes->count <= MAX_FILE_BYTES ||
           FAIL(error, ERROR_SIZE, "it is past the limit of %s for a file",
                size_text(MAX_FILE_BYTES).text);
}

bool file_read_bytes(const char *path, Text *bytes, Error *error) {
    return read_bytes(path, bytes, error) || FAIL_WITHIN(error, "cannot read '%s': ", path);
}

char *file_read_text(const char *path, Error *error) {
    Text text = {0};
    if (file_read_bytes(path, &text, error) &&
        (text_decode(&text, 1, error) || FAIL_WITHIN(error, "cannot read '%s': ", path)))
        return text.at;
    VEC_FREE(&text);
    return NULL;
}

bool file_exists(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

bool folder_exists(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

char *path_join(const char *folder, const char *path) {
    if (path[0] == '/') return string_copy(path);
    if (string_starts(path, "./")) path += 2;
    return string_format("%s%s%s", folder, string_ends(folder, "/") ? "" : "/", path);
}

char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return string_copy(".");
    return string_slice(path, slash == path ? 1 : (size_t)(slash - path));
}

char *path_relative(const char *folder, const char *path) {
    Text result = {0};
    char *base = string_format("%s%s", folder, string_ends(folder, "/") ? "" : "/");
    while (!string_starts(path, base)) {
        base[strlen(base) - 1] = '\0';
        strrchr(base, '/')[1] = '\0';
        text_add(&result, "../");
    }
    text_add(&result, path + strlen(base));
    memory_free(base);
    return result.at;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

char *path_stem(const char *path, const char *suffix) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    return string_slice(name, strlen(name) - (string_ends(name, suffix) ? strlen(suffix) : 0));
}

void folder_list(const char *folder, const char *suffix, Strings *paths) {
    DIR *entries = opendir(folder);
    if (!entries) return;
    Strings found = {0};
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries))
        if (string_ends(entry->d_name, suffix)) VEC_PUSH(&found, path_join(folder, entry->d_name));
    closedir(entries);
    strings_sort(&found);
    VEC_EACH (path, &found) VEC_PUSH(paths, *path);
    VEC_FREE(&found);
}
