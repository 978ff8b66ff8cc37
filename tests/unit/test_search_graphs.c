/* The search, with the canonical forms and shortcuts of the graph plugins, against the reference.
 */
#include "base/numbers.h"
#include "game/print.h"
#include "support/searching.h"

static const char *const plugins[] = {"edge_delete", "node_kayles", "arc_kayles"};
static const char *const usual_rules[] = {"terminal = isolated-vertex\nmisere = true\nends = game",
                                          "", ""};
static const char *const conventions[] = {"", "ends = game", "ends = game\nmisere = true"};
static const char *const terminals[] = {"", "terminal = isolated-vertex",
                                        "terminal = vertices <= 2", "terminal = edges == 4",
                                        "terminal = edges == vertices and edges % 2 == 1"};

static Game *open_rules(const char *plugin, const char *rules) {
    return open_game(NULL, "[game]\nplugin = %s\n[rules]\n%s", plugin, rules);
}

/* Appends the graph with its vertices, which have one digit, named in a random order. */
static void add_relabelled(Game *game, Position graph, uint64_t *seed, Positions *list) {
    char names[] = "0123456789";
    for (size_t i = 1; i < 10; i++) {
        const size_t other = random_below(seed, i + 1);
        const char name = names[i];
        names[i] = names[other];
        names[other] = name;
    }
    Text text = {0};
    print_position(game, graph, &text);
    VEC_EACH (letter, &text)
        if (is_digit(*letter)) *letter = names[*letter - '0'];
    plugin_positions(game, list, "%s", text_string(&text));
    VEC_FREE(&text);
}

enum { VERTICES = 7, PAIRS = VERTICES * (VERTICES - 1) / 2 };

static uint32_t edge_bit(int low, int high) {
    return 1U << (high * (high - 1) / 2 + low);
}

/* The value of edge-delete on every set of edges of K7, straight from the rules. */
static uint8_t *solve_edge_subsets(void) {
    uint32_t at_vertex[VERTICES] = {0};
    for (int high = 1; high < VERTICES; high++) {
        for (int low = 0; low < high; low++) {
            at_vertex[low] |= edge_bit(low, high);
            at_vertex[high] |= edge_bit(low, high);
        }
    }
    uint8_t *values = NEW_ARRAY(uint8_t, 1 << PAIRS);
    for (uint32_t edges = 1; edges < 1 << PAIRS; edges++) {
        uint32_t safe = edges;
        for (int v = 0; v < VERTICES; v++) {
            const uint32_t own = edges & at_vertex[v];
            if (!(own & (own - 1))) safe &= ~own;
        }
        uint32_t seen = 0;
        for (; safe; safe &= safe - 1) seen |= 1U << values[edges ^ (safe & (0 - safe))];
        values[edges] = (uint8_t)__builtin_ctz(~seen);
    }
    return values;
}

/* The reference engine takes ten seconds over the two million labelled subgraphs of K7. So it
 * checks the graphs with up to 6 vertices, and a plain table checks all. */
static void check_against_edge_subsets(Game *game, const Positions *graphs) {
    Positions smaller = {0};
    connected_graphs(game, VERTICES - 1, &smaller);
    assert_search_is_right(game, (HeapSource){0}, &smaller);
    positions_free(&smaller);

    uint8_t *values = solve_edge_subsets();
    Search *search = search_new(game, (SearchPlan){0});
    for (size_t i = 1; i < positions_count(graphs); i++) {
        Text text = {0};
        print_position(game, positions_at(graphs, i), &text);
        uint32_t edges = 0;
        VEC_EACH (letter, &text)
            if (*letter == '-') edges |= edge_bit(letter[-1] - '0', letter[1] - '0');
        assert_int_equal(value_by_search(search, positions_at(graphs, i)), values[edges]);
        VEC_FREE(&text);
    }
    search_free(search);
    memory_free(values);
}

static void every_graph_up_to_7_vertices_in_any_labelling(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(plugins); i++) {
        Game *game = open_rules(plugins[i], usual_rules[i]);
        Positions graphs = {0};
        Positions relabelled = {0};
        connected_graphs(game, VERTICES, &graphs);
        assert_int_equal(positions_count(&graphs), 1 + 1 + 2 + 6 + 21 + 112 + 853);
        if (i == 0) {
            check_against_edge_subsets(game, &graphs);
        } else {
            assert_search_is_right(game, (HeapSource){0}, &graphs);
        }

        Search *search = search_new(game, (SearchPlan){0});
        Search *other = search_new(game, (SearchPlan){0});
        for (size_t j = 0; j < positions_count(&graphs); j++) {
            add_relabelled(game, positions_at(&graphs, j), &seed, &relabelled);
            assert_int_equal(value_by_search(search, positions_at(&graphs, j)),
                             value_by_search(other, positions_at(&relabelled, j)));
        }
        search_free(search);
        search_free(other);
        positions_free(&graphs);
        positions_free(&relabelled);
        close_game(game);
    }
}

/* Sums of two and three, some with equal parts. They come first, while the search knows little. */
static void add_sums(const Positions *parts, uint64_t *seed, Positions *list) {
    Words sum = {0};
    for (size_t i = 0; i < 40; i++) {
        sum.count = 0;
        size_t index = 0;
        for (size_t j = 0; j < 2 + i % 2; j++) {
            if (j == 0 || random_below(seed, 3)) index = random_below(seed, positions_count(parts));
            position_append(&sum, position_first(positions_at(parts, index)));
        }
        positions_add(list, position_in(&sum));
    }
    VEC_FREE(&sum);
}

static void check_rules(const char *plugin, const char *moves, const char *convention,
                        const char *terminal) {
    Game *game = open_game(NULL, "[game]\nplugin = %s\n[rules]\n%s\n%s\n%s", plugin, moves,
                           convention, terminal);
    Positions parts = {0};
    plugin_positions(game, &parts, string_equal(plugin, "edge_delete") ? "grid:2x4" : "grid:3x4");
    plugin_positions(game, &parts, "cycle:3..8");
    plugin_positions(game, &parts, "path:1..8");
    plugin_positions(game, &parts, "edges:0-1-2-3-4,1-5-6,1-7,3-8,3-9");
    connected_graphs(game, 5, &parts);
    Positions list = {0};
    uint64_t seed = 2;
    add_sums(&parts, &seed, &list);
    for (size_t i = 0; i < positions_count(&parts); i++)
        positions_add(&list, positions_at(&parts, i));
    assert_search_is_right(game, (HeapSource){0}, &list);
    positions_free(&parts);
    positions_free(&list);
    close_game(game);
}

static void every_convention_and_terminal(void **state) {
    (void)state;
    for (size_t c = 0; c < COUNT_OF(conventions); c++) {
        for (size_t t = 0; t < COUNT_OF(terminals); t++) {
            for (size_t i = 0; i < COUNT_OF(plugins); i++)
                check_rules(plugins[i], "", conventions[c], terminals[t]);
            check_rules("edge_delete", "moves = delete-safe-edge", conventions[c], terminals[t]);
        }
    }
}

/* A grid with cells missing; now and then an edge is missing too, and then it is not a board. */
static void add_ragged_grid(Game *game, unsigned width, uint64_t *seed, Positions *list) {
    enum { CELLS = 20 };
    bool present[CELLS];
    for (unsigned cell = 0; cell < CELLS; cell++) present[cell] = random_below(seed, 5) != 0;
    Text text = {0};
    text_add(&text, "edges:0");
    for (unsigned to = 1; to < CELLS; to++) {
        if (!present[to]) continue;
        if (to % width && present[to - 1] && random_below(seed, 40))
            text_format(&text, ",%u-%u", to - 1, to);
        if (to >= width && present[to - width]) text_format(&text, ",%u-%u", to - width, to);
    }
    plugin_positions(game, list, "%s", text_string(&text));
    VEC_FREE(&text);
}

static void parts_of_grids(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (size_t i = 1; i < COUNT_OF(plugins); i++) {
        for (size_t c = 0; c < COUNT_OF(conventions); c++) {
            Game *game = open_rules(plugins[i], conventions[c]);
            Positions list = {0};
            for (unsigned j = 0; j < 48; j++) add_ragged_grid(game, 2 + j % 6, &seed, &list);
            assert_search_is_right(game, (HeapSource){0}, &list);
            positions_free(&list);
            close_game(game);
        }
    }
}

/* Past 64 vertices there is no call of nauty, and a matrix has many words. */
static void large_sparse_graphs(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(plugins); i++) {
        Game *game = open_rules(plugins[i], usual_rules[i]);
        Text text = {0};
        text_add(&text, "edges:a-b-1,c-d-1");
        for (unsigned v = 2; v < 70; v++) text_format(&text, "-%u", v);
        Positions list = {0};
        plugin_positions(game, &list, "%s", text_string(&text));
        assert_search_is_right(game, (HeapSource){0}, &list);
        positions_free(&list);
        VEC_FREE(&text);
        close_game(game);
    }
}

static Value node_kayles_value(bool joined[140][140], unsigned vertices, const bool *gone) {
    uint64_t seen = 0;
    for (unsigned v = 0; v < vertices; v++) {
        if (gone[v]) continue;
        bool after[140];
        for (unsigned u = 0; u < vertices; u++) after[u] = gone[u] || u == v || joined[u][v];
        seen |= UINT64_C(1) << node_kayles_value(joined, vertices, after);
    }
    return (Value)__builtin_ctzll(~seen);
}

/* Their rows take several words, and moves leave parts of a few vertices. */
static void large_dense_graphs(void **state) {
    (void)state;
    uint64_t seed = 4;
    Game *game = open_rules("node_kayles", "");
    Positions list = {0};
    for (unsigned vertices = 63; vertices < 140; vertices += vertices < 66 ? 1 : 31) {
        bool joined[140][140] = {0};
        Text text = {0};
        text_add(&text, "edges:0");
        for (unsigned to = 1; to < vertices; to++) {
            for (unsigned from = 0; from < to; from++) {
                joined[from][to] = joined[to][from] = random_below(&seed, 8) != 0;
                if (joined[from][to]) text_format(&text, ",%u-%u", from, to);
            }
        }
        plugin_positions(game, &list, "%s", text_string(&text));
        Search *search = search_new(game, (SearchPlan){0});
        const bool gone[140] = {0};
        assert_int_equal(value_by_search(search, positions_at(&list, positions_count(&list) - 1)),
                         node_kayles_value(joined, vertices, gone));
        search_free(search);
        VEC_FREE(&text);
    }
    positions_free(&list);
    close_game(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_graph_up_to_7_vertices_in_any_labelling),
        cmocka_unit_test(every_convention_and_terminal),
        cmocka_unit_test(parts_of_grids),
        cmocka_unit_test(large_sparse_graphs),
        cmocka_unit_test(large_dense_graphs),
    };
    return RUN_TESTS(tests);
}
