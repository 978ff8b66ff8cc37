#include "analysis/pattern/find.h"
#include "analysis/pattern/words.h"
#include "analysis/period/words.h"
#include "automata/mona.h"
#include "base/file_output.h"
#include "cli/asking/games.h"
#include "cli/asking/headings.h"
#include "cli/asking/pattern_row.h"
#include "cli/options/command.h"
#include "cli/process/console.h"
#include "output/automaton_text.h"

static void print_paragraph(Text *text, bool apart) {
    if (text->count && apart) console_print("\n");
    console_paragraph(text_string(text));
    text_clear(text);
}

static void print_automaton(const Automaton *automaton, const char *const *names) {
    Text table = {0};
    Text words = {0};
    if (automaton_tabulate(automaton, names, &table)) {
        automaton_explain(automaton, names, &words);
    } else {
        text_add(&words, "It is too large for a table here; -o FILE.dot writes it.");
    }
    print_paragraph(&words, true);
    if (table.count) console_print("\n%s", table.at);
    VEC_FREE(&table);
    VEC_FREE(&words);
}

static bool print_text(const Options *options, const Game *game, PatternFinding *finding) {
    Text text = {0};
    print_heading(options, game);
    finding_state(finding, &text);
    print_paragraph(&text, false);
    if (finding->kind == KIND_PERIOD) period_state_losses(&finding->period, &text);
    print_paragraph(&text, false);
    const Automaton *automaton =
        finding->kind == KIND_AUTOMATON ? finding_automaton(finding) : NULL;
    if (automaton) print_automaton(automaton, finding->domain.names);
    finding_argue(finding, &text);
    if (finding->status == FOUND_NONE && finding->of == OF_GRUNDY)
        text_add(&text, "The outcomes may have one: try --of outcome.");
    print_paragraph(&text, true);
    VEC_FREE(&text);
    return true;
}

static bool print_row(const Options *options, PatternFinding *finding, Error *error) {
    Rows rows;
    if (!console_open_rows(&rows, options_style(options), PATTERN_COLUMNS, PATTERN_COLUMN_COUNT,
                           error))
        return console_close_rows(&rows, false);
    finding_add_cells(finding, &rows);
    return console_close_rows(&rows, rows_end(&rows, error));
}

static bool write_proof(PatternFinding *finding, const Game *game, Text *text, Error *error) {
    const Logic *theorem = NULL;
    if (!finding_theorem(finding, &theorem, error)) return false;
    text_add(text, "# The pattern obeys the rules at every position, and play ends. MONA should "
                   "find this valid.\n# A position is");
    for (size_t i = 0; i < game->traits.coordinates; i++)
        text_format(text, " %s = X%zu,", game->traits.variables[i], TRACK_POSITION + i);
    text_format(text, " an option starts at X%d, and a value is X%d.\n", TRACK_OPTION, TRACK_VALUE);
    logic_write_mona(&finding->patterns->logic->pool, theorem, text);
    return true;
}

static bool write_file(const char *path, PatternFinding *finding, const Game *game, Error *error) {
    Text text = {0};
    const Automaton *automaton = string_ends(path, ".dot") ? finding_automaton(finding) : NULL;
    if (automaton) automaton_write_dot(automaton, finding->domain.names, &text);
    const bool made = automaton || (string_ends(path, ".dot")
                                        ? FAIL_INPUT(error, "there is no automaton to write")
                                        : write_proof(finding, game, &text, error));
    const bool written =
        made ? file_replace(path, &text, error) : FAIL_WITHIN(error, "%s is not written: ", path);
    VEC_FREE(&text);
    return written;
}

static bool read_request(const Options *options, Span *range, PatternRequest *request,
                         Error *error) {
    const char *path = options->text[OPTION_OUTPUT];
    *request = (PatternRequest){.period = options_for_period(options),
                                .range = options->words.count ? range : NULL,
                                .claim = options->text[OPTION_CLAIM]};
    if (path && !string_ends(path, ".dot") && !string_ends(path, ".mona"))
        return FAIL_INPUT(error,
                          "-o writes the automaton to a FILE.dot, or its proof to a FILE.mona");
    if (path && !file_can_be_replaced(path, error)) return false;
    if (request->claim && options_have(options, OPTION_OF))
        return FAIL_INPUT(
            error,
            "--of does not go with --claim, which says itself whether it reads grundy or wins");
    if (options->words.count + request->period.limit_stated > 1)
        return FAIL_INPUT(error,
                          "'pattern' takes either one range or --limit, for the size of its table");
    return !request->range || span_parse(options->words.at[0], range, error);
}

static bool find_pattern(const Options *options, Solver *solver, Error *error) {
    const char *path = options->text[OPTION_OUTPUT];
    const Game *game = solver_game(solver);
    Span range;
    PatternRequest request;
    if (!read_request(options, &range, &request, error)) return false;
    PatternFinding finding;
    const bool done =
        pattern_seek(solver, request, &finding, error) &&
        (options_style(options).format == FORMAT_TEXT ? print_text(options, game, &finding)
                                                      : print_row(options, &finding, error)) &&
        (!path || write_file(path, &finding, game, error));
    finding_free(&finding);
    return done;
}

static bool run(const Options *options, Error *error) {
    return with_one_game(options, find_pattern, error);
}

const Command pattern_command = {
    .name = "pattern",
    .usage = "GAME [RANGE]",
    .help = "finds a period, formula or automaton, and proves it; or judges a claim",
    .example = "gamesolve pattern -c wythoff --of outcome",
    .options = (GAME_OPTIONS & ~(OPTION(BOUND) | OPTION(ENGINE))) | ROW_OPTIONS | OPTION(OF) |
               OPTION(CLAIM) | OPTION(OUTPUT),
    .run = run,
};
