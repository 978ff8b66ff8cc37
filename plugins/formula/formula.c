/* The plugin whose moves are formulas in the config. docs/formulas.md describes the language. */
#include "base/file.h"
#include "base/keyword.h"
#include "number_file.h"
#include "rules/algebra.h"
#include "rules/parse.h"
#include "rules/run.h"
#include "rules/shapes/shapes.h"
#include "slips.h"

#include <string.h>

typedef struct {
    RuleBook book;
    Strings variables;
    Rule start;
    RuleShape shape;
    VEC(const char *) moves; /* their texts, for the host */
    bool reads_files;
} FormulaGame;

static const char *const keys[] = {"moves", "variables", "start", NULL};

static void destroy(void *instance) {
    FormulaGame *game = instance;
    rule_book_free(&game->book);
    rule_free(&game->start);
    strings_free(&game->variables);
    rule_shape_free(&game->shape);
    VEC_FREE(&game->moves);
    memory_free(game);
}

static bool reject(const gamesolve_host *host, const char *key, size_t index, size_t column,
                   const Error *error) {
    host->reject(host, key, index, column,
                 error->kind == ERROR_SIZE ? GAMESOLVE_TOO_LARGE : GAMESOLVE_BAD_INPUT,
                 error->message);
    return false;
}

static bool check_variables(const Strings *names, Error *error) {
    if (names->count > MAX_COORDINATES)
        return FAIL(error, ERROR_SIZE, "there are more variables than the limit of %d",
                    MAX_COORDINATES);
    VEC_EACH (name, names) {
        if (!name_is_free(*name)) return FAIL_INPUT(error, "'%.80s' cannot name a variable", *name);
        for (char **other = names->at; other < name; other++)
            if (string_equal(*other, *name))
                return FAIL_INPUT(error, "the variable '%.80s' is named twice", *name);
    }
    return names->count || FAIL_INPUT(error, "variables needs names, as in 'x, y'");
}

static bool read_variables(FormulaGame *game, const gamesolve_host *host) {
    const char *text = host->setting(host, "variables", 0);
    Error error;
    strings_split(&game->variables, text ? text : "n", ", \t()");
    game->book.coordinates = game->variables.count;
    return check_variables(&game->variables, &error) || reject(host, "variables", 0, 0, &error);
}

static bool read_start(FormulaGame *game, const gamesolve_host *host) {
    const char *text = host->setting(host, "start", 0);
    if (!text) return true;
    Scope *scope = &game->book.scope;
    const size_t names = scope->names.count;
    scope_add_variable(scope, "n", 0);
    Error error;
    Parser parser = parser_start(text, scope, &error);
    if (!parse_start(&parser, game->book.coordinates, &game->start))
        return reject(host, "start", 0, parser.error_column, &error);
    scope_keep(scope, names);
    rule_compile(&game->start, &game->book.evaluator);
    return true;
}

static void declare_file(FormulaGame *game, const Term *term, const gamesolve_host *host) {
    if (!term->from_file) return;
    char *path = path_join(host->folder(host, "moves", 0), term->file_name);
    host->depends_on(host, (const uint64_t *)term->list.at, term->list.count);
    host->depends_on_file(host, path);
    memory_free(path);
    game->reads_files = true;
}

static void declare_files(FormulaGame *game, const Rule *rule, const gamesolve_host *host) {
    VEC_EACH (loop, &rule->loops)
        VEC_EACH (term, &loop->terms) declare_file(game, term, host);
}

/* Whether the rule leaves every position as it is when the member of its one loop is 0. */
static bool zero_is_a_pass(const Rule *rule, size_t coordinates) {
    if (rule->loops.count != 1 || rule->repeats || rule->numbers.count != coordinates) return false;
    for (size_t c = 0; c < coordinates; c++) {
        const Expression *number = rule->numbers.at[c].tree;
        const uint64_t own = (uint64_t)1 << c | (uint64_t)1 << SLOT_INNERMOST;
        int64_t at_zero = 0;
        if (number->uses & ~own || !has_slope(number, c, 1) ||
            !expression_at(number, 0, 0, &at_zero) || at_zero != 0)
            return false;
    }
    return true;
}

/* Many sequences start with 0, and nobody means that as a take. */
static void drop_zero_takes(Rule *rule, size_t coordinates, const gamesolve_host *host) {
    const char *setting = host->setting(host, "passes", 0);
    bool passes = false;
    Error unused;
    if ((setting && keyword_boolean(setting, &passes, &unused) && passes) ||
        !zero_is_a_pass(rule, coordinates))
        return;
    VEC_EACH (term, &rule->loops.at[0].terms) {
        size_t kept = 0;
        /* An open list keeps its last term, which says how far the set is known. */
        VEC_EACH (member, &term->list)
            if (*member || !term->is_bfile ||
                (term->kind == TERM_OPEN_LIST && member == &VEC_LAST(&term->list)))
                term->list.at[kept++] = *member;
        term->list.count = kept;
    }
}

/* `5 if n == 7` takes 5, as `5` alone does, and a note says how to leave 5. */
static void note_conditional_take(const Rule *rule, const gamesolve_host *host) {
    if (!rule->is_bare_set || !rule->condition.tree) return;
    const Terms *terms = &rule->loops.at[0].terms;
    if (terms->count != 1 || terms->at[0].from_file || terms->at[0].list.count != 1) return;
    char *sentence =
        string_format("'%.80s' takes that many; to move to a heap of that size, put the "
                      "number in brackets, as in '[5] if n == 7'",
                      rule->source);
    host->note(host, sentence);
    memory_free(sentence);
}

/* Adds the likely fix for text that was meant as something else. */
static void hint_at_intent(const Parser *parser, size_t coordinates) {
    const char *text = parser->source;
    Error *error = parser->error;
    if (strchr(text, '.') && !strstr(text, "..") &&
        !text[strspn(text, "0123456789ABCDEFabcdef.![]")]) {
        error_append(error,
                     "; a take-and-break code goes after --code, or with plugin = take_break");
    } else if (coordinates == 1 && *text == '(' && strchr(text, ',') &&
               parser->complaint == COMPLAINT_UNKNOWN_NAME) {
        error_append(error, "\na game of tuples names their numbers, as in 'variables = x, y'");
    } else if (parser->complaint == COMPLAINT_MORE_TEXT && parser->token.kind == TOKEN_NAME) {
        error_append(error, "; each rule needs its own 'moves =' or --moves");
    }
}

static bool read_moves(FormulaGame *game, const gamesolve_host *host) {
    RuleBook *book = &game->book;
    Error error;
    for (size_t i = 0; i < book->coordinates; i++)
        scope_add_variable(&book->scope, game->variables.at[i], i);
    const char *text = NULL;
    for (size_t i = 0; (text = host->setting(host, "moves", i)); i++) {
        Parser parser = parser_start(text, &book->scope, &error);
        VEC_PUSH(&book->rules, (Rule){0});
        VEC_PUSH(&game->moves, text);
        parser.read_file = term_from_file;
        parser.folder = host->folder(host, "moves", i);
        if (!parse_rule(&parser, book->coordinates, &book->rules.at[i])) {
            hint_at_intent(&parser, book->coordinates);
            return reject(host, "moves", i, parser.error_column, &error);
        }
        size_t column = 0;
        if (!rule_check_for_slips(&book->rules.at[i], &column, &error))
            return reject(host, "moves", i, column, &error);
        rule_compile(&book->rules.at[i], &book->evaluator);
        declare_files(game, &book->rules.at[i], host);
        drop_zero_takes(&book->rules.at[i], book->coordinates, host);
        note_conditional_take(&book->rules.at[i], host);
    }
    VEC_PUSH(&game->moves, NULL);
    VEC_EACH (term, &book->scope.terms) declare_file(game, *term, host);
    error_set(
        &error, ERROR_INPUT,
        "the plugin formula needs a line such as 'moves = n - k for k in 1, 3, 4' in [rules]");
    return book->rules.count || reject(host, NULL, 0, 0, &error);
}

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    memory_delegate(host->resize);
    FormulaGame *game = NEW(FormulaGame);
    rule_book_start(&game->book);
    int64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = host->parameter(host, i, &value)); i++)
        scope_add_constant(&game->book.scope, name, value);
    if (!read_variables(game, host) || !read_start(game, host) || !read_moves(game, host)) {
        destroy(game);
        return NULL;
    }
    traits->coordinates = game->book.coordinates;
    traits->variables = (const char *const *)game->variables.at;
    traits->has_start = game->start.source != NULL;
    /* The host reads no files, so the shape is declared here too. */
    traits->moves = game->reads_files ? NULL : game->moves.at;
    game->shape.book = &game->book;
    rule_shape_read(&game->shape, traits);
    return game;
}

static void options(void *game, gamesolve_component from, gamesolve_sink *out) {
    rule_book_run(&((FormulaGame *)game)->book, from.words, out);
}

static void start(void *instance, uint64_t number, gamesolve_sink *out) {
    FormulaGame *game = instance;
    rule_run(&game->book, &game->start, &number, 1, out);
}

static void takes(void *game, uint64_t most, gamesolve_sink *out) {
    rule_shape_takes(&((FormulaGame *)game)->shape, most, out);
}

static bool take_classes(void *game, uint64_t modulus, bool *classes) {
    return rule_shape_take_classes(&((FormulaGame *)game)->shape, modulus, classes);
}

static bool window(void *game, uint64_t heap, uint64_t *least, uint64_t *most) {
    return rule_shape_window(&((FormulaGame *)game)->shape, heap, least, most);
}

const gamesolve_plugin gamesolve_rules = {
    .abi_version = GAMESOLVE_ABI_VERSION,
    .size = sizeof(gamesolve_plugin),
    .name = "formula",
    .options = options,
    .description = "Moves written as formulas, for heaps and tuples",
    .keys = keys,
    .create = create,
    .destroy = destroy,
    .start = start,
    .takes = takes,
    .take_classes = take_classes,
    .window = window,
};
