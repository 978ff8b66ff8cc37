#include "cli/asking/parameter_ranges.h"

#include <inttypes.h>

bool parameter_ranges_read(ParameterRanges *ranges, const LoadedGame *loaded, const char *where,
                           Error *error) {
    Text *condition = &ranges->condition;
    Strings names = {0};
    const Setting *setting = NULL;
    for (size_t i = 0; (setting = config_find(loaded->game->config, SECTION_PARAMETERS, NULL, i));
         i++) {
        Span range;
        if (!span_parse(setting->value, &range, &(Error){0}) || !range.is_range) continue;
        VEC_PUSH(&names, string_copy(setting->key));
        VEC_PUSH(&ranges->least, range.low[0]);
        if (!range.open)
            text_format(condition, "%s%s <= %" PRIu64, condition->count ? " and " : "",
                        setting->key, range.high[0]);
    }
    if (where) text_format(condition, condition->count ? " and (%s)" : "%s", where);
    if (!names.count) return true;
    Game *lifted =
        game_can_lift(loaded->game) ||
                FAIL_INPUT(error,
                           "a range of the parameter %s needs moves that are formulas, "
                           "and no 'start'; 'sweep pattern' goes through its values one by one",
                           names.at[0])
            ? game_lift(loaded->game, &names, error)
            : NULL;
    if (lifted) ranges->solver = solver_new(lifted, solver_options(loaded->solver));
    strings_free(&names);
    return lifted != NULL;
}

void parameter_ranges_free(ParameterRanges *ranges) {
    Game *lifted = ranges->solver ? solver_game(ranges->solver) : NULL;
    solver_free(ranges->solver);
    game_close(lifted);
    VEC_FREE(&ranges->least);
    VEC_FREE(&ranges->condition);
}
