/* The search gives the same answers on any number of threads. */
#include "base/watch.h"
#include "base/workers.h"
#include "support/searching.h"

#include <pthread.h>

typedef struct {
    ValueMemo *values;
    pthread_t asker;
} Source;

static bool source_value(void *context, uint64_t heap, Value *value, Error *error) {
    const Source *source = context;
    assert_true(pthread_equal(pthread_self(), source->asker));
    return value_memo_get(source->values, (Component){&heap, 1}, value, error);
}

/* Each takes enough positions for the other threads to be called in. */
static const struct {
    const char *plugin, *rules, *word;
} questions[] = {
    {"edge_delete", "terminal = isolated-vertex\nmisere = true\nends = game", "complete:8"},
    {"edge_delete", "terminal = isolated-vertex\nends = game", "wheel:9"},
    {"arc_kayles", "", "grid:4x7"},
    {"node_kayles", "", "grid:5x7"},
    {"chomp", "", "8x8"},
    {"chomp", "", "2x140"},
    {"node_kayles", "", "queens:9"},
};

static Value answer(size_t index, size_t threads, bool tight) {
    Game *game = open_game(NULL, "[game]\nplugin = %s\n[rules]\n%s", questions[index].plugin,
                           questions[index].rules);
    Positions list = {0};
    plugin_positions(game, &list, "%s", questions[index].word);
    Source source = {value_memo_new(game, NO_BOUND), pthread_self()};
    Search *search = search_new(game, (SearchPlan){.heaps = (HeapSource){source_value, &source}});
    workers_set_count(threads);
    /* A limit that allows the threads, nearly all of it in use. */
    void *ballast = tight ? memory_zeroed(14, 1 << 20) : NULL;
    if (tight) memory_set_limit(memory_used() + (2 << 20) + (128 << 10));
    const Value value = value_by_search(search, positions_at(&list, 0));
    memory_set_limit(UINT64_MAX);
    assert_int_equal(search_forgotten(search) > 0, tight);
    memory_free(ballast);
    search_free(search);
    value_memo_free(source.values);
    positions_free(&list);
    close_game(game);
    return value;
}

static void the_same_values_on_any_number(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        const Value alone = answer(i, 1, false);
        assert_int_equal(answer(i, 2, false), alone);
        assert_int_equal(answer(i, 3, false), alone);
    }
}

static void the_same_value_while_entries_are_replaced(void **state) {
    (void)state;
    assert_int_equal(answer(3, 3, true), answer(3, 1, false));
}

static void a_timeout_stops_all_threads(void **state) {
    (void)state;
    Game *game = open_game(NULL, "[game]\nplugin = arc_kayles");
    Positions list = {0};
    plugin_positions(game, &list, "grid:7x9");
    plugin_positions(game, &list, "grid:4x5");
    workers_set_count(3);
    Search *search = search_new(game, (SearchPlan){0});
    Error error;
    Value value = 0;
    watch_start(0.1);
    assert_false(search_value(search, position_first(positions_at(&list, 0)), &value, &error));
    assert_int_equal(error.kind, ERROR_TIME);
    watch_start(0);
    assert_int_equal(value_by_search(search, positions_at(&list, 1)), 2);
    search_free(search);
    positions_free(&list);
    close_game(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_values_on_any_number),
        cmocka_unit_test(the_same_value_while_entries_are_replaced),
        cmocka_unit_test(a_timeout_stops_all_threads),
    };
    const int failed = RUN_TESTS(tests);
    workers_stop();
    return failed;
}
