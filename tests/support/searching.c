#include "support/searching.h"

#include "game/print.h"

#include <inttypes.h>
#include <stdio.h>

void plugin_positions(Game *game, Positions *list, const char *format, ...) {
    Text word = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&word, format, arguments);
    va_end(arguments);
    Error error;
    ListSink sink = list_sink(list);
    const size_t before = positions_count(list);
    assert_true(game->plugin.parse(game->instance, text_string(&word),
                                   sink_open(&sink.sink, SIZE_MAX, &error)));
    assert_ok(!sink.sink.failed, &error);
    assert_true(positions_count(list) > before);
    VEC_FREE(&word);
}

void connected_graphs(Game *game, unsigned vertices, Positions *list) {
    for (unsigned n = 1; n <= vertices; n++) {
        char line[64];
        snprintf(line, sizeof line, "nauty-geng -cq %u", n);
        FILE *graphs = popen(line, "r");
        assert_non_null(graphs);
        while (fgets(line, sizeof line, graphs))
            plugin_positions(game, list, "%s", string_trim(line));
        assert_int_equal(pclose(graphs), 0);
    }
}

Value value_by_reference(ValueMemo *values, Position position) {
    Value total = 0;
    POSITION_EACH (part, position) {
        Error error;
        Value value = 0;
        assert_ok(value_memo_get(values, part, &value, &error), &error);
        total = value_add(total, value);
    }
    return total;
}

Value value_by_search(Search *search, Position position) {
    Value total = 0;
    POSITION_EACH (part, position) {
        Error error;
        Value value = 0;
        assert_ok(search_value(search, part, &value, &error), &error);
        total = value_add(total, value);
    }
    return total;
}

void assert_search_is_right(Game *game, HeapSource heaps, const Positions *list) {
    ValueMemo *values = value_memo_new(game, NO_BOUND);
    Search *search = search_new(game, (SearchPlan){.heaps = heaps});
    for (size_t i = 0; i < positions_count(list); i++) {
        const Position position = positions_at(list, i);
        Error error;
        bool loses = false;
        assert_ok(search_loses(search, position, &loses, &error), &error);
        const Value found = value_by_search(search, position);
        const Value expected = value_by_reference(values, position);
        if (found == expected && loses == value_loses(game_scoring(game), expected)) continue;
        Text text = {0};
        print_position(game, position, &text);
        fail_msg("%s has the value %" PRId64 ", but the search says %" PRId64 " and %s",
                 text_string(&text), (int64_t)expected, (int64_t)found, loses ? "P" : "N");
    }
    search_free(search);
    value_memo_free(values);
}
