#include "base/machine.h"

#include "base/min_max.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* Returns the first number in a file, divided by the second if there is one, as in cpu.max. Returns
 * UINT64_MAX if there is no number. */
static uint64_t read_quota(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file) return UINT64_MAX;
    char line[64];
    const bool read = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    if (!read) return UINT64_MAX;
    char *end = NULL;
    const uint64_t amount = strtoull(line, &end, 10);
    if (end == line) return UINT64_MAX;
    const uint64_t period = strtoull(end, NULL, 10);
    return period ? (amount + period - 1) / period : amount;
}

/* Returns the least quota of a cgroup and its ancestors, whose limits bind too. It overwrites
 * `group`. */
static uint64_t tightest_quota(const char *root, char *group, const char *name) {
    uint64_t least = UINT64_MAX;
    for (;;) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s%s/%s", root, group, name);
        least = min_u64(least, read_quota(path));
        char *slash = strrchr(group, '/');
        if (!slash) return least;
        *slash = '\0';
    }
}

/* `tag` precedes the group on its line of /proc/self/cgroup. */
static uint64_t cgroup_quota(const char *tag, const char *root, const char *name) {
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups) return UINT64_MAX;
    uint64_t least = UINT64_MAX;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, groups)) {
        line[strcspn(line, "\n")] = '\0';
        char *found = strstr(line, tag);
        if (found) least = min_u64(least, tightest_quota(root, found + strlen(tag), name));
    }
    fclose(groups);
    return least;
}

uint64_t machine_memory_in_all(void) {
    uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    bytes = min_u64(bytes, cgroup_quota("0::", "/sys/fs/cgroup", "memory.max"));
    bytes =
        min_u64(bytes, cgroup_quota(":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes"));
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0) bytes = min_u64(bytes, space.rlim_cur);
    return bytes;
}

uint64_t machine_memory(void) {
    return machine_memory_in_all() / 4 * 3;
}

size_t machine_cores(void) {
    cpu_set_t allowed;
    const bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    const uint64_t cores = (uint64_t)(known ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN));
    return max_u64(1, min_u64(cores, cgroup_quota("0::", "/sys/fs/cgroup", "cpu.max")));
}
