/* Any bytes as a config file. */
#include "config/reader.h"
#include "fuzzing.h"
#include "game/host.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const move_sets[] = {"one", "two", NULL};
    static const gamesolve_plugin plugin = {.name = "any", .move_sets = move_sets};
    Config config = {0};
    Error error;
    PluginHost host = {0};
    if (config_read(&config, input_file(data, size), &error))
        host_init(&host, &config, &plugin, &error);
    host_free(&host);
    config_free(&config);
    return 0;
}
