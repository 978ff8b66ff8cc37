#include "cli/asking/parameter_ranges.h"

#include <inttypes.h>

static bool closes_too_many(const char *text) {
    for (size_t depth = 0; *text; text++) {
        if (*text == ')' && depth-- == 0) return true;
        depth += *text == '(';
    }
    return false;
}

/* Fails unless the game can be lifted, and a table can have some values of each parameter. */
static bool check_ranges(const Game *game, const Strings *names, const Words *least, Error *error) {
    for (size_t i = 0; i < least->count; i++)
        if (least->at[i] > MAX_HEAP / 2)
            return FAIL(error, ERROR_SIZE, "the range of %s starts past the limit of 2^62",
                        names->at[i]);
    return game_can_lift(game) ||
           FAIL_INPUT(error,
                      "a range of the parameter %s needs moves that are formulas, "
                      "and no 'start'; 'sweep pattern' goes through its values one by one",
                      names->at[0]);
}

bool parameter_ranges_read(ParameterRanges *ranges, const LoadedGame *loaded, const char *where,
                           Error *error) {
    if (where && closes_too_many(where)) return FAIL_INPUT(error, "--where: a ')' closes nothing");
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
    Game *lifted = check_ranges(loaded->game, &names, &ranges->least, error)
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
