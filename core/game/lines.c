/* A line's key is its step, whose first number other than 0 is positive, then its cell at the place
 * 0, and then the tag. The cell at the place 0 may have negative numbers or wrap around, which
 * line_cell undoes. */
#include "game/lines.h"

static InternId find_line(Intern *lines, const uint64_t *key, size_t length, InternId guess) {
    for (size_t line = guess; line < min_u64(guess + (size_t)2, intern_count(lines)); line++) {
        const uint64_t *own = lines->keys.at + line * length;
        uint64_t differs = 0;
        for (size_t i = 0; i < length; i++) differs |= own[i] ^ key[i];
        if (!differs) return (InternId)line;
    }
    return intern_add(lines, key, length);
}

LinePiece line_piece_of(Intern *lines, Segment segment, size_t coordinates, uint64_t tag,
                        InternId guess) {
    size_t lead = 0;
    while (!segment.step[lead]) lead++;
    const bool descends = segment.step[lead] < 0;
    const uint64_t speed = magnitude(segment.step[lead]);
    const uint64_t start = (uint64_t)segment.first[lead];
    const uint64_t place = quick_quotient(start, speed);
    uint64_t key[2 * MAX_COORDINATES + 1];
    for (size_t i = 0; i < coordinates; i++) {
        key[i] = descends ? 0 - (uint64_t)segment.step[i] : (uint64_t)segment.step[i];
        key[coordinates + i] = (uint64_t)segment.first[i] - place * key[i];
    }
    key[2 * coordinates] = tag;
    const uint64_t low = descends ? place + 1 - segment.length : place;
    return (LinePiece){find_line(lines, key, 2 * coordinates + 1, guess), descends, low,
                       low + segment.length};
}

void line_cell(const Intern *lines, InternId line, uint64_t place, uint64_t *cell) {
    size_t length = 0;
    const uint64_t *key = intern_key(lines, line, &length);
    for (size_t i = 0; i < length / 2; i++) cell[i] = key[length / 2 + i] + place * key[i];
}
