#include "output/stencil.h"

#include "base/numbers.h"

#include <string.h>

static size_t digit_count(uint64_t number) {
    size_t count = 1;
    for (; number >= 10; number /= 10) count++;
    return count;
}

/* Writes the last `count` digits, so that they end at `end`. */
static inline void write_digits(char *end, size_t count, uint64_t number) {
    for (; count > 0; count--, number /= 10) *--end = (char)('0' + number % 10);
}

bool stencil_suits(uint64_t number, uint8_t take) {
    return number >= 1000 && digit_count(number - take) == digit_count(number);
}

/* Whether the rendered cell ends in the number, and where. */
static bool find_hole(const Text *line, const Slot *slot, uint64_t number, uint8_t *end) {
    char digits[20];
    const size_t count = digit_count(number);
    const size_t at = slot->offset + slot->cell.count;
    write_digits(digits + count, count, number);
    *end = (uint8_t)at;
    return count <= slot->cell.count && at <= line->count &&
           memcmp(line->at + at - count, digits, count) == 0;
}

bool stencil_cut(Stencil *stencil, Rows *rows, Holes holes) {
    Text line = {0};
    rows_render(rows, &line);
    const Slot *slots = rows->slots.at;
    Stencil cut = {.hundred = UINT64_MAX,
                   .length = (uint8_t)line.count,
                   .digits = (uint8_t)digit_count(holes.number),
                   .take = holes.take};
    const bool fits = line.count <= STENCIL_BYTES && slots[holes.column].cell.count == cut.digits &&
                      find_hole(&line, &slots[holes.column], holes.number, &cut.ends[0]) &&
                      (!holes.take || find_hole(&line, &slots[holes.rest_column],
                                                holes.number - holes.take, &cut.ends[1]));
    if (fits) {
        memcpy(cut.row, line.at, line.count);
        *stencil = cut;
    }
    VEC_FREE(&line);
    return fits;
}

static void move_to_hundred(Stencil *stencil, uint64_t hundred, const char *digits) {
    stencil->hundred = hundred;
    for (size_t hole = 0; hole < (stencil->take ? 2 : 1); hole++)
        memcpy(stencil->row + stencil->ends[hole] - stencil->digits, digits, stencil->digits - 2U);
}

/* Prints numbers that share all but their last two digits. A copy of a fixed size is quicker than
 * an exact one, and the next row overwrites the excess. */
static size_t print_within_hundred(Stencil *stencils, const uint16_t *keys, size_t count,
                                   uint64_t first, Text *out) {
    char digits[20];
    const size_t length = digit_count(first);
    const uint64_t hundred = first / 100;
    const unsigned start = (unsigned)(first % 100);
    write_digits(digits + length, length, first);
    VEC_RESERVE(out, out->count + count * STENCIL_BYTES);
    char *to = out->at + out->count;
    unsigned i = 0;
    for (; i < count; i++) {
        if (keys[i] == LEAVE_OUT) continue;
        if (keys[i] == NO_STENCIL || stencils[keys[i]].digits != length) break;
        Stencil *stencil = &stencils[keys[i]];
        const unsigned low = start + i;
        const uint8_t take = stencil->take;
        if (low < take && !stencil_suits(first + i, take)) break;
        if (stencil->hundred != hundred) move_to_hundred(stencil, hundred, digits);
        memcpy(to, stencil->row, STENCIL_BYTES);
        write_digits(to + stencil->ends[0], 2, low);
        if (take && low >= take) write_digits(to + stencil->ends[1], 2, low - take);
        if (low < take) write_digits(to + stencil->ends[1], length, first + i - take);
        to += stencil->length;
    }
    out->count = (size_t)(to - out->at);
    return i;
}

size_t stencils_print(Stencil *stencils, const uint16_t *keys, size_t count, uint64_t first,
                      Text *out) {
    size_t done = 0;
    for (bool whole = true; whole && done < count;) {
        const size_t stretch = min_u64(count - done, 100 - (first + done) % 100);
        const size_t printed =
            print_within_hundred(stencils, keys + done, stretch, first + done, out);
        whole = printed == stretch;
        done += printed;
    }
    return done;
}
