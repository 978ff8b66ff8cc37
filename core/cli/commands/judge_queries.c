#include "cli/commands/judge_queries.h"

#include "formula/number.h"
#include "formula/parser.h"

#include <inttypes.h>

/* The index of a name, or the number of names if it is not among them. */
static size_t place_of(const Strings *names, const char *name) {
    size_t place = 0;
    while (place < names->count && !string_equal(names->at[place], name)) place++;
    return place;
}

static bool is_among(const Strings *names, const char *name) {
    return place_of(names, name) < names->count;
}

/* Lists the game's variables, and returns whether the game could be opened. A game whose formulas
 * use a parameter without a value cannot be opened yet, and then the variables are read from its
 * config. */
static bool list_variables(NamedQueries *queries, const Options *options, Games *games) {
    Strings *variables = &queries->variables;
    const Config *config = games->configs.at;
    const bool opens = games_load(games, options, &(Error){0});
    const gamesolve_traits *traits = opens ? &games->loaded.at[0].game->traits : NULL;
    for (size_t i = 0; traits && i < traits->coordinates; i++)
        VEC_PUSH(variables, string_copy(traits->variables[i]));
    if (!traits)
        strings_split(variables, config_value(config, SECTION_RULES, "variables", "n"), ", ");
    const bool has_start =
        traits ? traits->has_start : config_find(config, SECTION_RULES, "start", 0) != NULL;
    bool names_all = variables->count;
    VEC_EACH (variable, variables) names_all &= is_among(&queries->names, *variable);
    if (has_start && !names_all) {
        strings_free(variables);
        VEC_PUSH(variables, string_copy("n"));
    }
    games->explain = false;
    games_unload(games);
    return opens;
}

static bool rules_use(const Config *config, const char *name) {
    VEC_EACH (setting, &config->settings)
        for (Token token = token_at(setting->value);
             setting->section == SECTION_RULES && token.length; token = token_after(token))
            if (token.kind == TOKEN_NAME && token_is(token, name)) return true;
    return false;
}

static bool check_name(const NamedQueries *queries, size_t place, const Config *config,
                       bool game_opens, Error *error) {
    const char *name = queries->names.at[place];
    const Setting *declared = config_find(config, SECTION_PARAMETERS, name, 0);
    if (place_of(&queries->names, name) < place)
        return FAIL_INPUT(error, "--read names '%.80s' twice", name);
    if (is_among(&queries->variables, name)) return true;
    if (declared && setting_option(declared))
        return FAIL_INPUT(
            error, "%.80s has a value from --set, and another from --read; leave one out", name);
    return declared || (config_has_script(config) && name_is_free(name)) ||
           (!game_opens && name_is_free(name) && rules_use(config, name)) ||
           FAIL_INPUT(error,
                      "--read: '%.80s' is no variable of the game, nor a parameter that it uses",
                      name);
}

bool queries_open(NamedQueries *queries, const Options *options, Games *games, Error *error) {
    *queries = (NamedQueries){0};
    strings_split(&queries->names, options->text[OPTION_READ], ", ");
    const bool game_opens = list_variables(queries, options, games);
    if (!queries->variables.count)
        return FAIL_INPUT(error, "--read needs a game whose positions are numbers");
    for (size_t i = 0; i < queries->names.count; i++)
        if (!check_name(queries, i, games->configs.at, game_opens, error)) return false;
    VEC_EACH (variable, &queries->variables)
        if (!is_among(&queries->names, *variable))
            return FAIL_INPUT(error, "--read must name every variable of the game, but lacks %.80s",
                              *variable);
    return true;
}

void queries_free(NamedQueries *queries) {
    strings_free(&queries->names);
    strings_free(&queries->variables);
    VEC_FREE(&queries->coordinates);
    VEC_FREE(&queries->lines);
    intern_free(&queries->settings);
    VEC_EACH (group, &queries->groups) VEC_FREE(group);
    VEC_FREE(&queries->groups);
    VEC_FREE(&queries->scratch);
}

static bool read_number(NamedQueries *queries, const char *name, const char *word, size_t first,
                        Error *error) {
    const size_t place = place_of(&queries->variables, name);
    if (place < queries->variables.count)
        return number_parse_at_least(word, 0, &queries->coordinates.at[first + place], error);
    int64_t value = 0;
    const bool read = number_parse(word, &value, error);
    VEC_PUSH(&queries->scratch, (uint64_t)value);
    return read;
}

bool queries_read_one(void *context, ContestInput *contest, Error *error) {
    NamedQueries *queries = context;
    const size_t first = queries->coordinates.count;
    words_pad(&queries->coordinates, first + queries->variables.count);
    VEC_RESERVE(&queries->scratch, 1);
    queries->scratch.count = 0;
    VEC_EACH (name, &queries->names) {
        const char *word = NULL;
        if (!contest_word(contest, &word, error)) return false;
        if (read_number(queries, *name, word, first, error)) continue;
        error_prefix(error, "%s: ", *name);
        return input_blame(&contest->input, error);
    }
    const InternId group =
        intern_add(&queries->settings, queries->scratch.at, queries->scratch.count);
    if (group == queries->groups.count) VEC_PUSH(&queries->groups, (Words){0});
    VEC_PUSH(&queries->groups.at[group], queries->lines.count);
    VEC_PUSH(&queries->lines, contest->input.lines + 1);
    return true;
}

void queries_configure(const NamedQueries *queries, size_t group, Config *config) {
    const uint64_t *value = intern_key(&queries->settings, (InternId)group, &(size_t){0});
    VEC_EACH (name, &queries->names) {
        if (is_among(&queries->variables, *name)) continue;
        char *text = string_format("%" PRId64, (int64_t)*value++);
        config_set(config, SECTION_PARAMETERS, *name, text, OPTIONS[OPTION_READ].name);
        memory_free(text);
    }
}

bool queries_positions(const NamedQueries *queries, size_t group, Game *game, Positions *positions,
                       Error *error) {
    const size_t count = queries->variables.count;
    VEC_EACH (query, &queries->groups.at[group])
        if (!position_from_numbers(game, queries->coordinates.at + *query * count, count, positions,
                                   error))
            return queries_blame(queries, *query, error);
    return true;
}

bool queries_blame(const NamedQueries *queries, size_t query, Error *error) {
    return input_blame(&(Input){.lines = queries->lines.at[query] - 1}, error);
}
