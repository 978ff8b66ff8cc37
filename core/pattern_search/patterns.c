#include "pattern_search/patterns.h"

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
                              .source = patterns->source,
                              .sample = {.game = patterns->game,
                                         .coordinates = logic->coordinates,
                                         .of_values = of_values}};
    search->is_over = logic->coordinates == 0 || logic->coordinates > MOST_SAMPLED_COORDINATES ||
                      (splits && !game_values_add(patterns->game));
    return search;
}

FoundPattern *patterns_proved(Patterns *patterns, bool of_values) {
    for (size_t i = of_values; i < COUNT_OF(patterns->searches); i++)
        if (pattern_is_found(&patterns->searches[i].proved)) return &patterns->searches[i].proved;
    return NULL;
}

void patterns_free(Patterns *patterns) {
    for (size_t i = 0; i < COUNT_OF(patterns->searches); i++)
        pattern_search_free(&patterns->searches[i]);
    game_logic_free(patterns->logic);
}
