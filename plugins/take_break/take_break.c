/* Take-and-break games: digit j of the code says how many heaps may remain after taking j. */
#include "base/text.h"
#include "rules/breaks.h"
#include "take_break/code.h"

static const char *const keys[] = {"moves", NULL};

static void destroy(void *game) {
    VEC_FREE(&((Code *)game)->digits);
    VEC_FREE(&((Code *)game)->breaks);
    memory_free(game);
}

static bool read_moves(const gamesolve_host *host, Code *code) {
    const char *text = host->setting(host, "moves", 0);
    if (!text || host->setting(host, "moves", 1)) {
        host->reject(host, "moves", 1, 0, GAMESOLVE_BAD_INPUT,
                     "the plugin take_break needs one code, as in 'moves = 0.77'");
        return false;
    }
    size_t column = 0;
    const char *fault = code_parse(text, code, &column);
    if (!fault) return true;
    char *sentence = string_format("'%.80s' is no take-and-break code: %s", text, fault);
    host->reject(host, "moves", 0, column, GAMESOLVE_BAD_INPUT, sentence);
    memory_free(sentence);
    return false;
}

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    memory_delegate(host->resize);
    Code *code = NEW(Code);
    if (!read_moves(host, code)) {
        destroy(code);
        return NULL;
    }
    traits->acyclic = true;
    VEC_EACH (move, &code->breaks) traits->acyclic &= break_shrinks(move);
    if (!traits->acyclic)
        host->note(host, "this code lets heaps grow, so whole sums may have to be searched; a "
                         "small --bound keeps that short");
    if (traits->acyclic) traits->shape = code->digits.count ? GAMESOLVE_CODE : GAMESOLVE_BREAKS;
    traits->breaks = code->breaks.at;
    traits->break_count = code->breaks.count;
    traits->digits = code->digits.at;
    traits->digit_count = code->digits.count;
    traits->repeating = code->repeating;
    return code;
}

/* Delivers each way to leave `total` tokens in two heaps, of which the first has at least `least`
 * and the second at least `gap` more. If `lead` is not 0, a heap of that size goes before them. */
static bool put_pairs(gamesolve_sink *out, uint64_t lead, uint64_t least, uint64_t total,
                      uint64_t gap) {
    enum { BATCH = 128 };
    uint64_t words[3 * BATCH];
    const uint64_t end = total < gap ? 0 : (total - gap) / 2 + 1;
    for (uint64_t a = least; a < end;) {
        size_t results = 0;
        for (uint64_t *to = words; results < BATCH && a < end; results++, a++) {
            if (lead) *to++ = lead;
            *to++ = a;
            *to++ = total - a;
        }
        if (!out->put_block(out, words, results, lead ? 3 : 2, 1)) return false;
    }
    return true;
}

static bool put_remainders(gamesolve_sink *out, uint8_t digit, uint64_t total) {
    const uint64_t gap = digit & GAMESOLVE_UNEQUAL ? 1 : 0;
    if (total == 0) return !(digit & 1) || out->put(out, NULL, 0);
    if (digit & 2 && !gamesolve_put_heap(out, total)) return false;
    if (digit & 4 && !put_pairs(out, 0, 1, total, gap)) return false;
    for (uint64_t a = 1; digit & 8 && a <= total / 3; a++)
        if (!put_pairs(out, a, a + gap, total - a, gap)) return false;
    return true;
}

/* Delivers the options of a code that has digits. They come in blocks, which is many times quicker
 * than breaks_list. */
static void put_digit_options(const Code *code, uint64_t heap, gamesolve_sink *out) {
    const size_t tail = code->digits.count - code->repeating;
    for (size_t first = 0; first < code->digits.count && first <= heap; first++) {
        const uint8_t digit = code->digits.at[first];
        const uint64_t step = first < tail ? heap + 1 : code->repeating;
        /* A digit that lets no heap remain can only take the whole. */
        const uint64_t start = digit & 14 ? first : first + (heap - first) / step * step;
        for (uint64_t take = start; take <= heap; take += step)
            if (!put_remainders(out, digit, heap - take)) return;
    }
}

static void options(void *game, gamesolve_component from, gamesolve_sink *out) {
    const Code *code = game;
    if (code->digits.count) {
        put_digit_options(code, from.words[0], out);
        return;
    }
    SumListing listing = listing_into(out);
    breaks_list((Breaks){code->breaks.at, code->breaks.count}, from.words[0], &listing);
    listing_close(&listing, out);
}

const gamesolve_plugin gamesolve_rules = {
    .abi_version = GAMESOLVE_ABI_VERSION,
    .size = sizeof(gamesolve_plugin),
    .name = "take_break",
    .options = options,
    .description = "Octal, hexadecimal and other take-and-break codes",
    .keys = keys,
    .create = create,
    .destroy = destroy,
};
