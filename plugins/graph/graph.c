/* Games on graphs whose moves the config chooses: `delete-vertex if degree % 2 == 1`. */
#include "base/keyword.h"
#include "formula/parser.h"
#include "graphs/graph_game.h"

static const char *const keys[] = {"moves", "family", NULL};

/* The names of the moves, in the order of GraphMove. */
static const char *const move_names[] = {"delete-edge",      "delete-vertex",
                                         "contract-edge",    "delete-neighbourhood",
                                         "delete-edge-ends", NULL};

static bool read_move(Parser *parser, GraphMove *move) {
    const Token first = parser->token;
    size_t length = 0;
    while (is_name_byte(first.start[length]) || first.start[length] == '-') length++;
    char *name = string_slice(first.start, length);
    size_t index = TAKE_NEIGHBOURHOOD;
    const bool known = keyword_equal(name, "delete-neighborhood") ||
                       keyword_choose(name, move_names, "move", &index, parser->error);
    memory_free(name);
    *move = (GraphMove)index;
    parser->token = token_at(first.start + length);
    return known || parser_blame(parser, first);
}

static bool read_condition(Parser *parser, GraphRules *rules, GraphRule *rule) {
    const bool on_vertex = MOVE_KINDS[rule->move].on_vertex;
    const size_t names = rules->scope.names.count;
    scope_add_variable(&rules->scope, on_vertex ? "degree" : "min_degree", SLOT_MIN_DEGREE);
    if (!on_vertex) scope_add_variable(&rules->scope, "max_degree", SLOT_MAX_DEGREE);
    Expression *tree = parse_expression(parser);
    scope_keep(&rules->scope, names);
    if (!tree && parser->complaint == COMPLAINT_UNKNOWN_NAME)
        error_append(parser->error, "; this move has %s, vertices and edges",
                     on_vertex ? "degree" : "min_degree, max_degree");
    if (tree)
        *rule = (GraphRule){rule->move, parser->source, evaluator_compile(&rules->evaluator, tree)};
    return tree;
}

/* A line is MOVE [if CONDITION], or several with commas between. */
static bool read_line(Parser *parser, GraphRules *rules) {
    do {
        GraphRule rule = {0};
        if (!read_move(parser, &rule.move) ||
            (parser_accept(parser, "if") && !read_condition(parser, rules, &rule)))
            return false;
        VEC_PUSH(&rules->list, rule);
    } while (parser_accept(parser, ","));
    return parser->token.kind == TOKEN_END || parser_unexpected(parser, "'if', a comma or the end");
}

static bool read_rules(const gamesolve_host *host, GraphRules *rules) {
    const char *text = NULL;
    int64_t value = 0;
    evaluator_init(&rules->evaluator);
    for (size_t i = 0; (text = host->parameter(host, i, &value)); i++)
        scope_add_constant(&rules->scope, text, value);
    scope_add_variable(&rules->scope, "vertices", SLOT_VERTICES);
    scope_add_variable(&rules->scope, "edges", SLOT_EDGES);
    for (size_t i = 0; (text = host->setting(host, "moves", i)); i++) {
        Error error;
        Parser parser = parser_start(text, &rules->scope, &error);
        if (read_line(&parser, rules)) continue;
        host->reject(host, "moves", i, parser.error_column, GAMESOLVE_BAD_INPUT, error.message);
        return false;
    }
    if (!rules->list.count)
        host->reject(host, NULL, 0, 0, GAMESOLVE_BAD_INPUT,
                     "the plugin graph needs moves, as in 'moves = delete-vertex'");
    return rules->list.count;
}

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    memory_delegate(host->resize);
    GraphRules rules = {0};
    if (read_rules(host, &rules)) return graph_create_with(rules, host, traits);
    graph_rules_free(&rules);
    return NULL;
}

const gamesolve_plugin gamesolve_rules = {
    GRAPH_CALLBACKS,
    .name = "graph",
    .description = "Delete or contract edges and vertices of a graph, under conditions",
    .keys = keys,
    .create = create,
};
