#include "heap_tables/wins.h"

#include "base/watch.h"
#include "heap_tables/reading.h"
#include "shapes/moves.h"

/* Scans down from `last->most` to `floor`, skipping what a period shows to hold no win. */
static bool scan_for_win(HeapTable *heaps, uint64_t floor, LastWin *last, Error *error) {
    const Scoring scoring = game_scoring(heaps->game);
    const ProvedValues proved = heap_table_proved_values(heaps);
    const Periodicity periodicity = proved.periodicity;
    uint64_t end = last->most + 1;
    uint64_t meter = 0;
    if (periodicity.saltus && end > periodicity.preperiod) {
        if (value_is_number(last->rest) &&
            proved_find(&proved, last->rest, last->most, &last->heap))
            return true;
        end = periodicity.preperiod;
    }
    while (end > floor) {
        Value value = 0;
        if (!heap_table_value(heaps, --end, &value, error) ||
            !watch_work(&meter, 4, (Progress){"heaps", last->most - end, 0}, error))
            return false;
        if (value_loses(scoring, value_add(value, last->rest))) {
            last->heap = end;
            break;
        }
        if (periodicity.period && last->most - end >= periodicity.period)
            end = min_u64(end, periodicity.preperiod);
    }
    return true;
}

/* Returns the earlier search that leaves the least to scan, or NULL. */
static LastWin *nearest_search(HeapTable *heaps, Value rest, uint64_t most) {
    LastWin *nearest = NULL;
    for (size_t i = 0; i < min_u64(heaps->last_win_count, LAST_WINS_KEPT); i++) {
        LastWin *earlier = &heaps->last_wins[i];
        if (earlier->rest == rest && earlier->most <= most &&
            (!nearest || earlier->most > nearest->most))
            nearest = earlier;
    }
    return nearest;
}

/* The rows of a range ask about ascending heaps, so the earlier answers spare most of the scan. */
bool heap_table_last_win(HeapTable *heaps, Value rest, uint64_t most, uint64_t *heap,
                         Error *error) {
    LastWin *earlier = nearest_search(heaps, rest, most);
    LastWin found = {rest, most, earlier ? earlier->heap : NO_HEAP};
    if (!scan_for_win(heaps, earlier ? earlier->most + 1 : heaps->game->traits.smallest, &found,
                      error))
        return false;
    if (!earlier || earlier->heap != found.heap)
        earlier = &heaps->last_wins[heaps->last_win_count++ % LAST_WINS_KEPT];
    *earlier = found;
    *heap = found.heap;
    return true;
}

static bool read_all(HeapTable *heaps, uint64_t first, size_t count, Value *values, Error *error) {
    for (size_t done = 0, now = 0; done < count; done += now) {
        now = count - done;
        if (!heap_table_read(heaps, first + done, &now, values + done, error)) return false;
    }
    return true;
}

bool heap_table_next_split(HeapTable *heaps, Value rest, uint64_t total, uint64_t *part,
                           uint64_t last, Error *error) {
    enum { MOST_AT_ONCE = 128 };
    const Scoring scoring = game_scoring(heaps->game);
    Value smaller[MOST_AT_ONCE];
    Value larger[MOST_AT_ONCE];
    uint64_t meter = 0;
    for (size_t count = 2; *part <= last; *part += count) {
        count = min_u64(min_u64(2 * count, MOST_AT_ONCE), last - *part + 1);
        if (!read_all(heaps, *part, count, smaller, error) ||
            !read_all(heaps, total - *part - (count - 1), count, larger, error) ||
            !watch_work(&meter, 2 * count, (Progress){"splits", *part, last}, error))
            return false;
        for (size_t i = 0; i < count; i++) {
            /* This quick test passes over nearly all splits: both values are numbers, and their sum
             * does not cancel `rest`. */
            const Value other = larger[count - 1 - i];
            if ((smaller[i] ^ other) != rest && !((smaller[i] | other) >> 63)) continue;
            const Value split = value_add(smaller[i], other);
            if (!value_loses(scoring, value_add(split, rest))) continue;
            *part += i;
            return true;
        }
    }
    return true;
}
