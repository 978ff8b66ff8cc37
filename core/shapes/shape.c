/* The table of the kinds of shape. */
#include "shapes/shape.h"

static const ShapeKind no_shape = {.declared = GAMESOLVE_NO_SHAPE, .name = "no known shape"};

static const ShapeKind *const SHAPES[] = {
    &subtraction_shape, &all_but_shape, &divisor_shape, &window_shape,
    &code_shape,        &break_shape,   &turn_shape,
};

/* Returns NULL for a kind that only a later plugin header defines. That is not an error, since the
 * moves still say everything. */
static const ShapeKind *find_kind(uint32_t declared) {
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (SHAPES[i]->declared == declared) return SHAPES[i];
    return NULL;
}

bool shape_read(Shape *shape, const gamesolve_plugin *plugin, void *instance,
                const gamesolve_traits *traits, bool first_finish_ends_game, Error *error) {
    const ShapeKind *kind = find_kind(traits->shape);
    *shape = (Shape){.kind = &no_shape};
    if (!kind) return true;
    Shape declared = {.kind = kind,
                      .plugin = plugin,
                      .instance = instance,
                      .smallest = traits->smallest,
                      .flags = traits->shape_flags,
                      .largest_take = traits->largest_take};
    const char *missing = traits->coordinates != 1 ? "heaps"
                          : kind->read             ? kind->read(&declared, traits)
                                                   : NULL;
    if (missing)
        return FAIL_INPUT(error, "the plugin '%s' declares a shape, but lacks %s", plugin->name,
                          missing);
    if (!(declared.flags & GAMESOLVE_EMPTY_HEAPS && first_finish_ends_game)) *shape = declared;
    return true;
}
