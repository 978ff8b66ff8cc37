#include "heap_tables/saved/table_file.h"

#include "base/file_output.h"
#include "base/watch.h"
#include "game/settings_file.h"
#include "heap_tables/saved/block.h"
#include "heap_tables/saved/frames.h"
#include "heap_tables/saved/identity.h"
#include "heap_tables/saved/spot_check.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The file starts with a skippable zstd frame: its magic number, its length, the format's name, and
 * then the version. */
static const char SIGNATURE[] = "\x50\x2A\x4D\x18\x14\0\0\0gamesolve table\n";

enum { SIGNATURE_BYTES = sizeof SIGNATURE - 1, VERSION_BYTES = 4, FORMAT_VERSION = 1 };

/* The file is saved often enough that a kill loses at most this share of the run's time, and at
 * most this many seconds. */
static const double UNSAVED_SHARE = 0.05;
static const double UNSAVED_SECONDS = 10;

struct TableFile {
    FrameFile frames;
    Game *game;
    bool writable;
    uint64_t size, end;    /* the bytes and the heaps of the file's undamaged part */
    uint64_t first_offset; /* where the first block starts */
    double saved_at, synced_at;
    SettingsFile settings; /* kept only for a game that runs its user's code */
    ListedSettings listed_settings;
    SpotCheck spot_check;

    /* The block that was read last. */
    Text block;
    uint64_t block_first, block_end, next_offset;
    uint64_t restored;
};

static bool refuse_for_errno(const TableFile *file, const char *action, Error *error) {
    return FAIL_INPUT(error, "cannot %s %s: %s", action, file->frames.path, strerror(errno));
}

static bool open_and_lock(TableFile *file, Error *error) {
    const char *path = file->frames.path;
    int *descriptor = &file->frames.descriptor;
    *descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
    file->writable = *descriptor >= 0;
    if (!file->writable && (errno == EACCES || errno == EROFS) && access(path, F_OK) == 0)
        *descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (*descriptor < 0) return refuse_for_errno(file, "open the table", error);
    if (!file_lock(*descriptor, !file->writable, path, error)) return false;
    struct stat status;
    if (fstat(*descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return FAIL_INPUT(error, "%s is no regular file, and so no table", path);
    file->size = (uint64_t)status.st_size;
    return true;
}

static bool write_header(TableFile *file, const Text *identity, Error *error) {
    Text bytes = {0};
    text_add_bytes(&bytes, SIGNATURE, SIGNATURE_BYTES);
    add_little_endian(&bytes, FORMAT_VERSION, VERSION_BYTES);
    const bool written =
        frame_pack(identity, &bytes, error) && file_append(file->frames, 0, &bytes, error);
    file->size = file->first_offset = bytes.count;
    VEC_FREE(&bytes);
    return written;
}

static bool refuse_other_rules(const TableFile *file, const char *saved, const char *own,
                               Error *error) {
    for (size_t length = 0;
         (length = strcspn(own, "\n")) && strncmp(saved, own, length + 1) == 0;) {
        saved += length + 1;
        own += length + 1;
    }
    return FAIL_INPUT(error,
                      "%s is a table of other rules: it has '%.*s' where this game has '%.*s'",
                      file->frames.path, (int)min_u64(strcspn(saved, "\n"), 200), saved,
                      (int)min_u64(strcspn(own, "\n"), 200), own);
}

static bool read_header(TableFile *file, const Text *identity, Error *error) {
    const char *path = file->frames.path;
    Text *bytes = &file->block;
    file->first_offset = SIGNATURE_BYTES + VERSION_BYTES;
    if (!file_read_at(file->frames, 0, file->first_offset, bytes, error)) return false;
    if (bytes->count < file->first_offset || memcmp(bytes->at, SIGNATURE, SIGNATURE_BYTES) != 0)
        return FAIL_INPUT(error, "%s is not a gamesolve table", path);
    const uint64_t version = read_little_endian(bytes->at + SIGNATURE_BYTES, VERSION_BYTES);
    if (version != FORMAT_VERSION)
        return FAIL_INPUT(error,
                          "%s has the format version %" PRIu64
                          ", but this gamesolve reads only %d; "
                          "it needs a newer one",
                          path, version, FORMAT_VERSION);
    if (!frame_read(file->frames, &file->first_offset, bytes, error))
        return error->kind == ERROR_DAMAGED &&
               FAIL_INPUT(error, "the table %s is damaged at its start, where it names its rules",
                          path);
    return string_equal(bytes->at, identity->at) ||
           refuse_other_rules(file, bytes->at, identity->at, error);
}

/* Reads the next block into `block`. Fails with ERROR_DAMAGED at the end of the file's undamaged
 * part. */
static bool read_next_block(TableFile *file, Error *error) {
    uint64_t offset = file->next_offset;
    size_t count = 0;
    if (!frame_read(file->frames, &offset, &file->block, error)) return false;
    if (!block_is_sound(&file->block, file->game, file->block_end, &count))
        return FAIL(error, ERROR_DAMAGED, "a block is damaged");
    file->next_offset = offset;
    file->block_first = file->block_end;
    file->block_end += count;
    return true;
}

static void rewind_blocks(TableFile *file) {
    file->next_offset = file->first_offset;
    file->block_first = file->block_end = 0;
}

/* Reads all blocks to find where the undamaged part ends, and cuts off the rest. */
static bool find_end(TableFile *file, Text *warning, Error *error) {
    rewind_blocks(file);
    while (read_next_block(file, error) &&
           watch_check((Progress){"saved heaps", file->block_end, 0}, error))
        continue;
    if (error->kind != ERROR_DAMAGED) return false;
    if (file->next_offset < file->size) {
        text_format(warning,
                    "the last %" PRIu64
                    " bytes of %s are damaged and dropped; the heaps from %" PRIu64
                    " on will be computed again",
                    file->size - file->next_offset, file->frames.path, file->block_end);
        if (file->writable && ftruncate(file->frames.descriptor, (off_t)file->next_offset) != 0)
            return refuse_for_errno(file, "shorten", error);
    }
    file->size = file->next_offset;
    file->end = file->block_end;
    rewind_blocks(file);
    return true;
}

/* Records the files that the plugin has read since the last call. A table that cannot be written
 * gets no record. */
static bool record_dependencies(TableFile *file, Error *error) {
    if (!file->settings.path || !file->writable) return true;
    Strings lines = {0};
    settings_file_list_game(&file->settings, file->game, "the game", &file->listed_settings,
                            &lines);
    const bool recorded = settings_file_add(&file->settings, &lines, error);
    strings_free(&lines);
    return recorded;
}

/* The identity covers all that a shipped plugin reads, so only other games need a record. */
static bool open_settings(TableFile *file, Error *error) {
    return !game_runs_own_code(file->game) ||
           (settings_file_open(&file->settings, file->frames.path, file->end != 0, error) &&
            record_dependencies(file, error));
}

TableFile *table_file_open(const char *path, Game *game, Text *warning, Error *error) {
    TableFile *file = NEW(TableFile);
    *file = (TableFile){.frames = {-1, path}, .game = game};
    Text identity = {0};
    game_identity(game, &identity);
    const bool opened =
        open_and_lock(file, error) &&
        (file->size || !file->writable ? read_header : write_header)(file, &identity, error) &&
        find_end(file, warning, error) && open_settings(file, error);
    file->spot_check = (SpotCheck){.game = game, .path = path, .file_heaps = file->end};
    VEC_FREE(&identity);
    if (opened) return file;
    table_file_close(file);
    return NULL;
}

void table_file_close(TableFile *file) {
    if (!file) return;
    if (file->frames.descriptor >= 0) close(file->frames.descriptor);
    settings_file_close(&file->settings);
    VEC_FREE(&file->block);
    memory_free(file);
}

uint64_t table_file_end(const TableFile *file) {
    return file->end;
}

uint64_t table_file_restored(const TableFile *file) {
    return file->restored;
}

bool table_file_restore(TableFile *file, Table *table, uint64_t end, Error *error) {
    const uint64_t first = table_end(table);
    if (first < file->block_first) rewind_blocks(file);
    while (file->block_end <= first)
        if (!read_next_block(file, error))
            return error->kind == ERROR_DAMAGED &&
                   FAIL_INPUT(error, "the table %s was changed during the run", file->frames.path);
    const size_t count = min_u64(min_u64(end, file->block_end) - first, FRAME_HEAPS);
    Value *values = NEW_ARRAY(Value, count);
    for (size_t i = 0; i < count; i++)
        values[i] = block_value(&file->block, first - file->block_first + i);
    const bool restored =
        spot_check_values(&file->spot_check, (SavedValues){table, values, count}, error) &&
        table_restore(table, values, count, error);
    memory_free(values);
    file->restored = table_end(table);
    return restored && watch_check((Progress){"saved heaps", file->restored, file->end}, error);
}

static bool append_blocks(TableFile *file, const Table *table, Error *error) {
    if (file->end < table_end(table) && !file->writable)
        return FAIL_INPUT(
            error, "the table %s is read-only, and the question needs more heaps than its %" PRIu64,
            file->frames.path, file->end);
    Text content = {0};
    Text bytes = {0};
    bool going = record_dependencies(file, error);
    while (going && file->end < table_end(table)) {
        const uint64_t end = min_u64(table_end(table), file->end + FRAME_HEAPS);
        block_write(table, file->game, file->end, end, &content);
        bytes.count = 0;
        going = frame_pack(&content, &bytes, error) &&
                file_append(file->frames, file->size, &bytes, error);
        if (going) file->size += bytes.count;
        if (going) file->end = end;
    }
    VEC_FREE(&content);
    VEC_FREE(&bytes);
    file->saved_at = watch_elapsed();
    return going;
}

static bool wait_for_disk(TableFile *file, Error *error) {
    file->synced_at = watch_elapsed();
    return !file->writable || fdatasync(file->frames.descriptor) == 0 ||
           refuse_for_errno(file, "write to", error);
}

bool table_file_keep_up(TableFile *file, const Table *table, Error *error) {
    const double now = watch_elapsed();
    const double unsaved = now - file->saved_at;
    if (table_end(table) < file->end + FRAME_HEAPS && unsaved < now * UNSAVED_SHARE &&
        unsaved < UNSAVED_SECONDS)
        return true;
    return append_blocks(file, table, error) &&
           (now - file->synced_at < UNSAVED_SECONDS || wait_for_disk(file, error));
}

bool table_file_save(TableFile *file, const Table *table, Error *error) {
    return append_blocks(file, table, error) && wait_for_disk(file, error);
}
