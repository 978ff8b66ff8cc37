#include "game/loader.h"

#include "base/file.h"
#include "base/numbers.h"
#include "config/folders.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *find_by_path(const Setting *setting, Error *error) {
    char *path = path_join(setting->folder, setting->value);
    if (file_exists(path)) return path;
    error_set(error, ERROR_INPUT, "cannot find the plugin '%.300s'; has it been built?", path);
    memory_free(path);
    return NULL;
}

/* A file name such as mine.so means the file beside the config, if there is one. */
static bool names_a_path(const Setting *setting) {
    if (strchr(setting->value, '/')) return true;
    char *path = path_join(setting->folder, setting->value);
    const bool beside = string_ends(path, ".so") && file_exists(path);
    memory_free(path);
    return beside;
}

char *plugin_find(const Config *config, const Strings *folders, Error *error) {
    const Setting *setting = config_find(config, SECTION_GAME, "plugin", 0);
    if (!setting || !*setting->value) {
        error_set(error, ERROR_INPUT,
                  "%s names no plugin; add a line such as 'plugin = formula' to [game]",
                  config->path ? config->path : "the game");
        return NULL;
    }
    char *path = names_a_path(setting)
                     ? find_by_path(setting, error)
                     : folders_find(folders, setting->value, ".so", "plugin", error);
    if (!path) error_prefix(error, "%s: ", setting->origin);
    return path;
}

bool plugin_is_shipped(const char *path) {
    char resolved[PATH_MAX];
    char *folder = path_folder(realpath(path, resolved) ? resolved : path);
    char *shipped = installed_path(PROGRAM_TO_PLUGINS);
    const bool is_shipped = string_equal(folder, shipped);
    memory_free(shipped);
    memory_free(folder);
    return is_shipped;
}

static bool read_at(int file, void *to, size_t bytes, uint64_t offset) {
    return offset <= INT64_MAX && pread(file, to, bytes, (off_t)offset) == (ssize_t)bytes;
}

/* Compares a library's ELF header with the program's own. For a library of another processor,
 * dlopen would only say that the file does not exist. */
static bool is_for_this_processor(const ElfW(Ehdr) * header) {
    static const char anchor;
    Dl_info program;
    if (!dladdr(&anchor, &program)) return true;
    const ElfW(Ehdr) *own = program.dli_fbase;
    return header->e_ident[EI_CLASS] == own->e_ident[EI_CLASS] &&
           header->e_ident[EI_DATA] == own->e_ident[EI_DATA] && header->e_machine == own->e_machine;
}

/* Returns what is wrong with a library file, as the end of a sentence, or NULL. dlopen maps a
 * library without looking at its length, and one that is cut off then raises SIGBUS. */
static const char *library_defect(int file) {
    ElfW(Ehdr) header;
    if (!read_at(file, &header, SELFMAG, 0) || memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
        return "is not a shared library";
    const char *const cut_off = "is cut off; build or copy it again";
    struct stat status;
    if (fstat(file, &status) != 0 || !read_at(file, &header, sizeof header, 0)) return cut_off;
    if (!is_for_this_processor(&header))
        return "was built for another processor; build it again on this machine";
    const uint64_t size = (uint64_t)status.st_size;
    for (size_t i = 0; i < header.e_phnum; i++) {
        ElfW(Phdr) segment;
        if (!read_at(file, &segment, sizeof segment, header.e_phoff + i * sizeof segment) ||
            segment.p_offset > size || segment.p_filesz > size - segment.p_offset)
            return cut_off;
    }
    return header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize > size ? cut_off : NULL;
}

static bool is_whole_library(const char *path, Error *error) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return FAIL_INPUT(error, "cannot read the plugin '%s': %s", path, strerror(errno));
    const char *fault = library_defect(file);
    close(file);
    return !fault || FAIL_INPUT(error, "the plugin '%s' %s", path, fault);
}

const gamesolve_plugin *plugin_load(const char *path, Error *error) {
    if (!is_whole_library(path, error)) return NULL;
    /* Without a slash, dlopen would search the system's libraries. */
    char *with_slash = string_format("%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(with_slash, RTLD_NOW | RTLD_LOCAL);
    memory_free(with_slash);
    if (!library) {
        error_set(error, ERROR_INPUT, "cannot load the plugin '%s': %s", path, dlerror());
        return NULL;
    }
    const gamesolve_plugin *exported = dlsym(library, "gamesolve_rules");
    gamesolve_plugin copy;
    if (!exported) {
        error_set(error, ERROR_INPUT,
                  "'%s' is no gamesolve plugin: it lacks the symbol gamesolve_rules", path);
    } else if (!plugin_adopt(exported, &copy, error)) {
        error_prefix(error, "%s: ", path);
        exported = NULL;
    }
    return exported;
}

bool plugin_adopt(const gamesolve_plugin *exported, gamesolve_plugin *copy, Error *error) {
    if (exported->abi_version != GAMESOLVE_ABI_VERSION)
        return FAIL_INPUT(error,
                          "the plugin has ABI version %u, but this gamesolve needs %d; set "
                          "abi_version to GAMESOLVE_ABI_VERSION and build it again",
                          exported->abi_version, GAMESOLVE_ABI_VERSION);
    if (exported->size < offsetof(gamesolve_plugin, description) || exported->size % sizeof(void *))
        return FAIL_INPUT(error,
                          "the plugin states a size of %u; set it to sizeof(gamesolve_plugin)",
                          exported->size);
    *copy = (gamesolve_plugin){0};
    memcpy(copy, exported, min_u64(exported->size, sizeof *copy));
    copy->size = sizeof *copy;
    if (!copy->name || !copy->options)
        return FAIL_INPUT(error, "the plugin lacks its %s",
                          copy->name ? "options function" : "name");
    return true;
}
