#include "game/names.h"

#include "game/host.h"

void scope_add_parameters(Scope *scope, const Config *config) {
    int64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = parameter_at(config, i, &value)); i++)
        scope_add_constant(scope, name, value);
}

void scope_add_coordinate(Scope *scope, const char *name, size_t coordinate, const Slice *slice) {
    if (slice && coordinate != slice->axis) {
        scope_add_constant(scope, name, (int64_t)slice->tuple[coordinate]);
    } else {
        scope_add_variable(scope, name, slice ? 0 : coordinate);
    }
}
