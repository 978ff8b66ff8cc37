#include "analysis/pattern/words.h"
#include "analysis/period/words.h"
#include "cli/asking/headings.h"
#include "cli/asking/lineups.h"
#include "cli/commands/compare_strip.h"
#include "cli/options/command.h"
#include "cli/process/console.h"

/* For more positions, text has strips in place of the table. */
enum { MOST_TEXT_ROWS = 200 };

typedef struct {
    Games games;
    Lineup lineup;
    Measure of;
    bool has_table, has_summary;
    Rows rows;
    Comparison comparison;
    Strip opening, parting; /* the first positions, and those from a later first difference on */
} Comparing;

static bool add_rows(Comparing *comparing, const Stretch *stretch, Error *error) {
    Rows *rows = &comparing->rows;
    for (size_t i = 0; i < stretch->count; i++) {
        stretch_name(stretch, i, rows_cell(rows));
        for (size_t game = 0; game < comparing->lineup.labels.count; game++)
            compare_add_cell(&stretch->answers[game], i, comparing->of, rows_cell(rows));
        if (!rows_end(rows, error)) return false;
    }
    return true;
}

static void add_to_strips(Comparing *comparing, const Stretch *stretch) {
    const uint64_t before = comparing->comparison.positions - stretch->count;
    strip_add(&comparing->opening, &comparing->lineup, stretch, 0);
    uint64_t parting = UINT64_MAX;
    VEC_EACH (pair, &comparing->comparison.pairs)
        if (pair->difference && pair->difference_index >= comparing->opening.count)
            parting = min_u64(parting, pair->difference_index);
    if (parting != UINT64_MAX)
        strip_add(&comparing->parting, &comparing->lineup, stretch, minus_or_zero(parting, before));
}

static bool add_stretch(void *context, const Stretch *stretch, Error *error) {
    Comparing *comparing = context;
    if (comparing->has_summary) comparison_add(&comparing->comparison, stretch);
    if (comparing->has_table) return add_rows(comparing, stretch, error);
    add_to_strips(comparing, stretch);
    return true;
}

static bool state_game(const Comparing *comparing, const Options *options, size_t game, Text *text,
                       Error *error) {
    Period period;
    bool sought = false;
    PeriodRequest request = options_for_period(options);
    request.of = comparing->of;
    bool going = lineup_period(&comparing->lineup, game, request, &period, &sought, error);
    text_format(text, "%s: ", comparing->lineup.labels.at[game]);
    comparison_state_share(&comparing->comparison, game, text);
    /* The terms of one period would bury the comparison. */
    period.cycle.count = 0;
    if (sought) text_add(text, " ");
    if (sought) period_state(&period, text);
    if (going && period.status != PERIOD_PROVED && lineup_has_range(&comparing->lineup))
        going = state_proved_pattern(comparing->lineup.solvers.at[game], comparing->of, text, NULL,
                                     error);
    period_free(&period);
    return going;
}

/* Each statement is one line, however long, so that grep finds it whole. */
static bool print_summary(const Comparing *comparing, const Options *options, Error *error) {
    const Lineup *lineup = &comparing->lineup;
    Strings lines = {0};
    bool going = true;
    for (size_t game = 0; going && game < lineup->labels.count; game++) {
        Text text = {0};
        going = state_game(comparing, options, game, &text, error);
        VEC_PUSH(&lines, text.at);
    }
    VEC_PUSH(&lines, string_copy(""));
    VEC_EACH (pair, &comparing->comparison.pairs) {
        Text text = {0};
        comparison_state_pair(&comparing->comparison, pair, lineup->labels.at, &text);
        VEC_PUSH(&lines, text.at);
    }
    bool may_be_endless = false;
    VEC_EACH (loaded, &comparing->games.loaded) may_be_endless |= !game_surely_ends(loaded->game);
    if (going) {
        strip_print(&comparing->opening, lineup);
        strip_print(&comparing->parting, lineup);
        if (comparing->has_table) console_print("\n");
        print_key(options, comparing->of == OF_OUTCOME, comparing->of == OF_GRUNDY, may_be_endless);
        console_print("\n");
    }
    for (size_t i = 0; going && i < lines.count; i++) console_print("%s\n", lines.at[i]);
    strings_free(&lines);
    return going;
}

static bool check_games(const Comparing *comparing, const Options *options, Error *error) {
    const Games *games = &comparing->games;
    if (games->loaded.count < 2)
        return FAIL_INPUT(error, "'compare' needs two games or more; to set a game against a "
                                 "change of it, use --vs, as in '-c prime --vs -c prime --misere'");
    if (FORMATS[options_style(options).format].is_sequence)
        return FAIL_INPUT(error, "a b-file or a sequence holds one game; choose another --format");
    VEC_EACH (loaded, &games->loaded)
        if (comparing->of == OF_GRUNDY && !require_grundy_values(loaded->game, error))
            return FAIL_WITHIN(error, "%s: ", loaded->label);
    return true;
}

static bool open_table(Comparing *comparing, Style style, Error *error) {
    VEC(Column) columns = {0};
    VEC_PUSH(&columns, (Column){"position", COLUMN_COUNT});
    VEC_EACH (label, &comparing->lineup.labels)
        VEC_PUSH(&columns,
                 (Column){*label, comparing->of == OF_GRUNDY ? COLUMN_NUMBER : COLUMN_TEXT});
    const bool opened =
        console_open_rows(&comparing->rows, style, columns.at, columns.count, error);
    VEC_FREE(&columns);
    return opened;
}

/* The titles of the games tell only the changes that set them apart. */
static void introduce_games(const Games *games) {
    Text text = {0};
    size_t lines = 0;
    VEC_EACH (loaded, &games->loaded) {
        describe_play_without_heading(loaded->game, &text);
        if (text.count) console_print("%s: %s\n", loaded->title, text.at);
        lines += text.count > 0;
        text_clear(&text);
    }
    games_describe_shared_changes(games, &text);
    if (text.count) console_print("All games are played with %s.\n", text.at);
    if (lines || text.count) console_print("\n");
    VEC_FREE(&text);
}

static bool compare(Comparing *comparing, const Options *options, Error *error) {
    Lineup *lineup = &comparing->lineup;
    const Style style = options_style(options);
    if (!games_open(&comparing->games, options, true, error) ||
        !check_games(comparing, options, error) ||
        !lineup_from_options(lineup, &comparing->games, options, comparing->of == OF_GRUNDY,
                             "use --of outcome", error))
        return false;
    comparing->has_summary = wants_explaining(options);
    if (comparing->has_summary) introduce_games(&comparing->games);
    comparing->has_table =
        !comparing->has_summary || lineup->unsized || lineup->count <= MOST_TEXT_ROWS;
    if (comparing->has_summary)
        comparison_start(&comparing->comparison, lineup->labels.count, comparing->of,
                         lineup_range(lineup, 1) != NULL);
    const bool going = (!comparing->has_table || open_table(comparing, style, error)) &&
                       lineup_each(lineup, add_stretch, comparing, lineup_each_from_input, error);
    return console_close_rows(&comparing->rows, going) &&
           (!comparing->has_summary || print_summary(comparing, options, error));
}

static bool run(const Options *options, Error *error) {
    const Measure of =
        options_have(options, OPTION_OF) ? (Measure)options->number[OPTION_OF] : OF_OUTCOME;
    Comparing comparing = {.of = of, .opening.of = of, .parting.of = of};
    const bool done = compare(&comparing, options, error);
    strip_free(&comparing.opening);
    strip_free(&comparing.parting);
    comparison_free(&comparing.comparison);
    lineup_free(&comparing.lineup);
    games_close(&comparing.games);
    return done;
}

const Command compare_command = {
    .name = "compare",
    .usage = "GAME GAME... [POSITION...]",
    .help = "games side by side: where they agree, and first differ",
    .example = "gamesolve compare prime.ini subdivvy.ini edge_delete.ini 2..12",
    .options = GAME_OPTIONS | ROW_OPTIONS | OPTION(VS) | OPTION(OF),
    .run = run,
};
