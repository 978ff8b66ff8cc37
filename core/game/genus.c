#include "game/genus.h"

void genus_print(const Genus *genus, Text *text) {
    if (!genus->count) return;
    bool wide = false;
    for (size_t i = 1; i < genus->count; i++) wide |= genus->at[i] > 9;
    text_add_number(text, genus->at[0]);
    text_add(text, wide ? "^[" : "^");
    for (size_t i = 1; i < genus->count; i++) {
        if (wide && i > 1) text_add(text, ",");
        text_add_number(text, genus->at[i]);
    }
    if (wide) text_add(text, "]");
}
