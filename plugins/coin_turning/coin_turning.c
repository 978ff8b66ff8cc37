/* Coin-turning games: a move turns some coins of a row, the rightmost of them from heads to tails.
 *
 * A row is encoded as the places of its heads, ascending, and then a 0. A component of one word is
 * a heap, which stands for a single head. In normal play a row has the value of the sum of a heap
 * for each head, since turning a coin twice and having two equal heaps both change nothing. Users
 * see only rows. */
#include "base/text.h"
#include "coin_turning/turn_code.h"
#include "formula/number.h"
#include "rules/turns.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_IN_LETTERS = 100 };

typedef struct {
    TurnCode code;
    Words result; /* work space */
} CoinGame;

static const char *const keys[] = {"moves", NULL};

static void destroy(void *instance) {
    CoinGame *game = instance;
    VEC_FREE(&game->code);
    VEC_FREE(&game->result);
    memory_free(game);
}

static bool read_moves(const gamesolve_host *host, TurnCode *code) {
    const char *text = NULL;
    for (size_t i = 0, column = 0; (text = host->setting(host, "moves", i)); i++) {
        const char *fault = turn_code_parse(text, code, &column);
        if (!fault) continue;
        char *sentence = string_format("'%.80s' is no turning code: %s", text, fault);
        host->reject(host, "moves", i, column, GAMESOLVE_BAD_INPUT, sentence);
        memory_free(sentence);
        return false;
    }
    if (!code->count)
        host->reject(host, NULL, 0, 0, GAMESOLVE_BAD_INPUT,
                     "the plugin coin_turning needs a code, as in 'moves = 1-3'");
    return code->count;
}

static void *create(const gamesolve_host *host, gamesolve_traits *traits) {
    memory_delegate(host->resize);
    CoinGame *game = NEW(CoinGame);
    if (!read_moves(host, &game->code)) {
        destroy(game);
        return NULL;
    }
    traits->smallest = 1;
    traits->acyclic = traits->has_start = true;
    traits->number_meaning = "a row of coins whose only head is at place n";
    traits->shape = GAMESOLVE_TURNS;
    traits->turns = game->code.at;
    traits->turn_count = game->code.count;
    return game;
}

static size_t count_heads(gamesolve_component row) {
    return row.length > 1 ? row.length - 1 : 1;
}

/* Delivers the row with these heads. A row of only tails is delivered as nothing. */
static bool put_row(Words *heads, gamesolve_sink *out) {
    VEC_PUSH(heads, 0);
    return out->put(out, &(gamesolve_component){heads->at, heads->count}, heads->count > 1);
}

/* Replaces `places` by the symmetric difference of two ascending lists. */
static void list_differences(const uint64_t *one, size_t ones, const uint64_t *other, size_t others,
                             Words *places) {
    places->count = 0;
    for (size_t i = 0, j = 0; i < ones || j < others;) {
        if (j == others || (i < ones && one[i] < other[j])) {
            VEC_PUSH(places, one[i++]);
        } else if (i == ones || other[j] < one[i]) {
            VEC_PUSH(places, other[j++]);
        } else {
            i++, j++;
        }
    }
}

typedef struct {
    CoinGame *game;
    gamesolve_sink *out;
    gamesolve_component row;
    uint64_t head; /* the rightmost coin that is turned */
} RowListing;

static bool put_turned(SumListing *listing) {
    const RowListing *own = listing->context;
    CoinGame *game = own->game;
    VEC_PUSH(&listing->parts, own->head);
    list_differences(own->row.words, count_heads(own->row), listing->parts.at, listing->parts.count,
                     &game->result);
    listing->parts.count--;
    return listing_spend(listing, count_heads(own->row)) && put_row(&game->result, own->out);
}

/* Moves that turn fewer coins come first, and among those, the moves whose rightmost coin is
 * further right. */
static void options(void *instance, gamesolve_component from, gamesolve_sink *out) {
    CoinGame *game = instance;
    const Turns turns = {game->code.at, game->code.count};
    const uint64_t most = turns_most_coins(turns, from.words[count_heads(from) - 1]);
    SumListing listing = listing_into(out);
    if (from.length == 1) {
        turns_list_all(turns, from.words[0], &listing);
        listing_close(&listing, out);
        return;
    }
    RowListing own = {game, out, from, 0};
    listing.visit = put_turned;
    listing.context = &own;
    bool going = true;
    for (uint64_t coins = 1; going && coins <= most; coins++) {
        for (size_t i = count_heads(from); going && i-- > 0;) {
            own.head = from.words[i];
            going = turns_list(turns, own.head, coins, &listing);
        }
    }
    listing_close(&listing, out);
}

static void summands(void *instance, gamesolve_component row, gamesolve_sink *out) {
    (void)instance;
    out->put_block(out, row.words, 1, count_heads(row), 1);
}

static void start(void *instance, uint64_t place, gamesolve_sink *out) {
    (void)instance;
    if (place) {
        out->put(out, &(gamesolve_component){(uint64_t[]){place, 0}, 2}, 1);
    } else {
        out->fail(out, GAMESOLVE_BAD_INPUT, "the places of coins start at 1");
    }
}

static bool read_places(const char *text, Words *heads, Error *error) {
    Strings items = {0};
    strings_split(&items, text, ",");
    words_pad(heads, items.count);
    bool read = true;
    for (size_t i = 0; read && i < items.count; i++)
        read = number_parse_at_least(items.at[i], 1, &heads->at[i], error);
    words_make_set(heads);
    read = read && (heads->count == items.count ||
                    FAIL_INPUT(error, "'heads:%.80s' names a place twice", text));
    strings_free(&items);
    return read;
}

/* "HTTHH" and "heads:1,4,5" are the same row. */
static bool parse(void *instance, const char *word, gamesolve_sink *out) {
    Words *heads = &((CoinGame *)instance)->result;
    const size_t letters = strspn(word, "HTht");
    const bool by_places = strncasecmp(word, "heads:", strlen("heads:")) == 0;
    if (!letters) return false;
    Error error;
    heads->count = 0;
    for (size_t i = 0; !by_places && i < letters; i++)
        if (strchr("Hh", word[i])) VEC_PUSH(heads, i + 1);
    if (by_places ? read_places(word + strlen("heads:"), heads, &error)
                  : !word[letters] || FAIL_INPUT(&error, "'%.80s': coin %zu is neither H nor T",
                                                 word, letters + 1)) {
        out->label(out, word);
        put_row(heads, out);
    } else {
        out->fail(out, GAMESOLVE_BAD_INPUT, error.message);
    }
    return true;
}

static void print(void *instance, gamesolve_component row, gamesolve_text *out) {
    (void)instance;
    const bool in_letters = row.words[count_heads(row) - 1] <= LONGEST_IN_LETTERS;
    for (size_t i = 0; i < count_heads(row); i++) {
        for (uint64_t place = i ? row.words[i - 1] + 1 : 1; in_letters && place <= row.words[i];
             place++)
            out->add(out, place < row.words[i] ? "T" : "H");
        if (!in_letters) out->add(out, "%s%" PRIu64, i ? "," : "heads:", row.words[i]);
    }
}

static void describe_move(void *instance, gamesolve_component from,
                          const gamesolve_component *parts, size_t count, gamesolve_text *out) {
    Words *turned = &((CoinGame *)instance)->result;
    if (from.length == 1) return;
    list_differences(from.words, count_heads(from), count ? parts[0].words : NULL,
                     count ? count_heads(parts[0]) : 0, turned);
    out->add(out, turned->count == 1 ? "turn coin" : "turn coins");
    for (size_t i = 0; i < turned->count; i++)
        out->add(out, "%s%" PRIu64,
                 !i                      ? " "
                 : i + 1 < turned->count ? ", "
                                         : " and ",
                 turned->at[i]);
}

static const gamesolve_number numbers[] = {{"heads", false, 0}, {"last_head", false, 0}, {0}};

static int64_t number(void *instance, gamesolve_component row, size_t index) {
    (void)instance;
    return (int64_t)(index == 0 ? count_heads(row) : row.words[count_heads(row) - 1]);
}

const gamesolve_plugin gamesolve_rules = {
    .abi_version = GAMESOLVE_ABI_VERSION,
    .size = sizeof(gamesolve_plugin),
    .name = "coin_turning",
    .options = options,
    .description = "Turn coins of a row, the rightmost from heads to tails",
    .keys = keys,
    .create = create,
    .destroy = destroy,
    .parse = parse,
    .print = print,
    .start = start,
    .describe_move = describe_move,
    .numbers = numbers,
    .number = number,
    .summands = summands,
};
