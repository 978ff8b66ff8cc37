/* Gathers the sample of components that the checks test: the first start positions, the positions
 * that the config names, small and random heaps or tuples, and whatever random playouts meet. */
#include "analysis/check/trial.h"
#include "game/moves.h"
#include "game/question.h"

enum {
    SMALL_HEAPS = 200,
    SMALL_STARTS = 12,
    SMALL_TUPLES = 300,
    RANDOM_NUMBERS = 60,
    FROM_EACH_WORD = 30,
    PLAYOUTS = 40,
    LONGEST_PLAYOUT = 100,
    MANY_OPTIONS = 10000,
    MANY_WORDS = 200000,
};

static void add_parts(Trial *trial, Position position) {
    POSITION_EACH (part, position)
        if (part.length) positions_add(&trial->sample, position_alone(part));
}

/* Adds a heap or tuple to the sample. Returns false if it has too many options, and then leaves it
 * out unless the sample is empty. */
static bool add_numbers(Trial *trial, const uint64_t *numbers) {
    const Component component = {numbers, trial->game->traits.coordinates};
    Positions options = {0};
    trial_arrive(trial, component);
    game_first_options(trial->game, component, MANY_OPTIONS, &options, &(Error){0});
    const bool has_few =
        positions_count(&options) < MANY_OPTIONS && options.words.count < MANY_WORDS;
    positions_free(&options);
    if (has_few || !positions_count(&trial->sample))
        positions_add_parts(&trial->sample, &component, 1);
    return has_few;
}

/* Adds the smallest heaps or tuples in order, and then random ones at several scales. A scale is
 * dropped, with all larger ones, once it gives a component with too many options. */
static void add_plain_numbers(Trial *trial, uint64_t *seed) {
    const size_t coordinates = trial->game->traits.coordinates;
    const uint64_t smallest = min_u64(trial->game->traits.smallest, MAX_HEAP / 2);
    const uint64_t side = coordinates == 1   ? SMALL_HEAPS
                          : coordinates == 2 ? 16
                          : coordinates == 3 ? 5
                                             : 2;
    Span span = {.dimensions = coordinates};
    uint64_t at[MAX_COORDINATES];
    for (size_t i = 0; i < coordinates; i++) {
        at[i] = span.low[i] = smallest;
        span.high[i] = smallest + side;
    }
    size_t count = 0;
    while (add_numbers(trial, at) && span_next(&span, at) && ++count < SMALL_TUPLES) continue;
    size_t scales = at[0] > smallest && count < side ? 0 : coordinates == 1 ? 6 : 3;
    for (count = 0; scales && count < RANDOM_NUMBERS; count++) {
        for (size_t i = 0; i < coordinates; i++)
            at[i] = smallest + random_below(seed, side << count % scales);
        if (!add_numbers(trial, at)) scales = count % scales;
    }
}

static void add_starts(Trial *trial) {
    Positions starts = {0};
    Error unused;
    const uint64_t first = game_first_number(trial->game);
    for (uint64_t n = first; n < first + SMALL_STARTS; n++)
        game_start(trial->game, n, &starts, &unused);
    add_parts(trial, position_in(&starts.words));
    positions_free(&starts);
}

/* How many more positions one word of the config may add to the sample. */
typedef struct {
    Trial *trial;
    size_t left;
} WordQuota;

static bool add_asked(void *context, Position position, const char *label, Error *error) {
    WordQuota *quota = context;
    (void)label;
    /* A large heap in a config is there for its period, and has too many moves to list. */
    const Component first = position_first(position);
    if (!game_is_numbers(quota->trial->game, first) || first.words[0] < 1 << 14)
        add_parts(quota->trial, position);
    return --quota->left > 0 || FAIL(error, ERROR_ENOUGH, "the word has given its share");
}

static bool add_words(Trial *trial, const Setting *setting, const char *text, Error *error) {
    Strings words = {0};
    split_positions(&words, text);
    bool going = true;
    for (size_t i = 0; going && i < words.count; i++) {
        Question question;
        going = question_parse(trial->game, words.at[i], &question, error) &&
                (question_each(trial->game, &question, add_asked,
                               &(WordQuota){trial, FROM_EACH_WORD}, error) ||
                 error->kind == ERROR_ENOUGH);
        question_free(&question);
    }
    strings_free(&words);
    return going || FAIL_WITHIN(error, "%s: ", setting->origin);
}

/* A fault on the way only ends the playout: the component is in the sample, and will show it. */
static void add_playout(Trial *trial, size_t start, uint64_t *seed) {
    Positions options = {0};
    Error unused;
    for (size_t step = 0, at = start; step < LONGEST_PLAYOUT; step++) {
        const Component from = position_first(positions_at(&trial->sample, at));
        bool terminal = false;
        trial_arrive(trial, from);
        positions_keep(&options, 0);
        if (!game_is_terminal(trial->game, from, &terminal, &unused) || terminal ||
            !game_options(trial->game, from, &options, &unused) || !positions_count(&options))
            break;
        const size_t before = positions_count(&trial->sample);
        add_parts(trial, positions_at(&options, random_below(seed, positions_count(&options))));
        if (positions_count(&trial->sample) == before) break;
        at = before + random_below(seed, positions_count(&trial->sample) - before);
    }
    positions_free(&options);
}

/* Whether heaps or tuples are positions of the game. A script does not declare that, so for a
 * script the positions that the config names decide. */
static bool may_have_numbers(const Trial *trial) {
    bool has_numbers = !config_has_script(trial->game->config) || !positions_count(&trial->sample);
    POSITION_EACH (part, position_in(&trial->sample.words))
        has_numbers |= game_is_numbers(trial->game, part);
    return has_numbers;
}

bool trial_gather(Trial *trial, Error *error) {
    const Game *game = trial->game;
    uint64_t seed = 1;
    if (game->traits.has_start) add_starts(trial);
    const Setting *positions = config_find(game->config, SECTION_GAME, "positions", 0);
    if (positions && !add_words(trial, positions, positions->value, error)) return false;
    VEC_EACH (setting, &game->config->settings)
        if (setting->section == SECTION_EXPECT && !add_words(trial, setting, setting->key, error))
            return false;
    if (game->traits.coordinates && may_have_numbers(trial)) add_plain_numbers(trial, &seed);
    if (!positions_count(&trial->sample))
        return FAIL_INPUT(error,
                          "there is no position to check; add a line 'positions = ...' to [game]");
    positions_make_set(&trial->sample);
    /* Plain numbers are all in the sample already, and the smallest must be tried first. */
    Words starts = {0};
    for (size_t i = 0; i < positions_count(&trial->sample); i++)
        if (!game_is_numbers(game, position_first(positions_at(&trial->sample, i))))
            VEC_PUSH(&starts, i);
    for (size_t i = 0; starts.count && i < PLAYOUTS; i++)
        add_playout(trial, starts.at[i * starts.count / PLAYOUTS], &seed);
    VEC_FREE(&starts);
    positions_make_set(&trial->sample);
    return true;
}
