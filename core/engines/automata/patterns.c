#include "engines/automata/patterns.h"

GameLogic *patterns_logic(Patterns *patterns) {
    if (!patterns->logic) patterns->logic = game_logic_new(patterns->game);
    return patterns->logic;
}

PatternSearch *patterns_search(Patterns *patterns, bool of_values) {
    GameLogic *logic = patterns_logic(patterns);
    const bool splits = logic->most_parts > 1 || shape_most_parts(&patterns->game->shape) > 1;
    of_values |= (splits && game_values_add(patterns->game)) ||
                 (pattern_is_found(&patterns->searches[true].proved) &&
                  !pattern_is_found(&patterns->searches[false].proved));
    PatternSearch *search = &patterns->searches[of_values];
    if (search->logic) return search;
    *search = (PatternSearch){.logic = logic,
                              .sample = {.game = patterns->game,
                                         .coordinates = logic->coordinates,
                                         .of_values = of_values}};
    search->is_over = logic->coordinates == 0 || logic->coordinates > MOST_LOGIC_COORDINATES ||
                      (splits && !game_values_add(patterns->game));
    return search;
}

FoundPattern *patterns_proved(Patterns *patterns, bool of_values) {
    for (size_t i = of_values; i < COUNT_OF(patterns->searches); i++)
        if (pattern_is_found(&patterns->searches[i].proved)) return &patterns->searches[i].proved;
    return NULL;
}

static void read_table(const void *table, uint64_t first, size_t count, Value *values) {
    table_read(table, first, count, values);
}

bool patterns_try_law(Patterns *patterns, Error *error) {
    enum { LEAST_HEAPS = 256, MOST_HEAPS = 1 << 22 };
    Game *game = patterns->game;
    const uint64_t first = game->traits.smallest;
    if (patterns->law_was_tried || !exponent_law_may_hold(game) ||
        max_u64(first, game->terminal.heaps_end) > MOST_HEAPS)
        return true;
    const uint64_t end = 4 * max_u64(first, game->terminal.heaps_end) + LEAST_HEAPS;
    Table *table = table_new(game, TABLE_VALUES);
    const bool filled = table_extend(table, end, error);
    const Sequence values = {read_table, table, first, end, game_scoring(game), false};
    if (filled && exponent_law_check(game, &values, &patterns->law)) patterns->below_law = table;
    if (!patterns->below_law) table_free(table);
    patterns->law_was_tried = true;
    return filled || error->kind == ERROR_INPUT || error->kind == ERROR_DECLINED;
}

void patterns_free(Patterns *patterns) {
    for (size_t i = 0; i < COUNT_OF(patterns->searches); i++)
        pattern_search_free(&patterns->searches[i]);
    game_logic_free(patterns->logic);
    table_free(patterns->below_law);
}
