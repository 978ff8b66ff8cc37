/* The services that a plugin instance gets from the host. */
#pragma once

#include "config/config.h"

#include <gamesolve/plugin.h>

/* What a plugin has for the user. */
typedef struct {
    char *sentence;
    uint64_t from; /* it is due once an answer rests on this number or a larger one */
    bool shown;
} Note;
typedef VEC(Note) Notes;

/* A file that the plugin has named in `depends_on_file`. */
typedef struct {
    char *name; /* as the plugin gave it, which may be relative to the current folder */
    char *path; /* absolute */
} NamedFile;
typedef VEC(NamedFile) NamedFiles;

typedef struct {
    gamesolve_host services;
    const Config *config;
    Notes *notes;
    NamedFiles *files;
    /* These are set only while `create` runs. */
    Error *rejection;
    uint64_t *data_digest;
} Host;

/* Checks the config's keys, `moves` and parameters against the plugin, and fills in the table. */
bool host_init(Host *host, const Config *config, const gamesolve_plugin *plugin, Error *error);

void host_free(Host *host);
/* Adds a note, unless it is there already. */
void host_add_note(const Host *host, uint64_t from, const char *sentence);
/* The next note that is due and was not given before, or NULL. */
const char *host_next_note(const Host *host, uint64_t largest_number);

/* The name and value of the index-th parameter, or NULL. Valid once host_init has passed. */
const char *parameter_at(const Config *config, size_t index, int64_t *value);
