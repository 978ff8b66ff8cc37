/* Parses the items of a SET. */
#include "formula/parser.h"

#include <inttypes.h>

/* The named sets come first, in the order of SetName. */
const char *const SET_NAMES[] = {"primes",     "prime_powers", "squares",       "cubes",
                                 "triangular", "fibonacci",    "factorials",    "lucas",
                                 "powers",     "divisors",     "prime_factors", "digits",
                                 "sequence",   "file",         "bfile",         NULL};

enum {
    NAME_DIVISORS = SET_POWERS + 1,
    NAME_PRIME_FACTORS,
    NAME_DIGITS,
    NAME_SEQUENCE,
    NAME_FILE,
    NAME_BFILE
};

static bool parse_argument(Parser *parser, ParseLevel *inner, Formula *argument) {
    return parser_expect(parser, "(") && (argument->tree = parser_nested(parser, inner)) &&
           parser_expect(parser, ")");
}

static bool refuse(Parser *parser, Token token, const char *sentence) {
    error_set(parser->error, ERROR_INPUT, "%s", sentence);
    return parser_blame(parser, token);
}

static bool parse_base(Parser *parser, ParseLevel *inner, Term *term) {
    const Token start = token_after(parser->token);
    Formula base = {0};
    if (!parse_argument(parser, inner, &base)) return false;
    term->named.base = (uint64_t)base.tree->value;
    return (base.tree->operation == OP_CONSTANT && base.tree->value >= 2) ||
           refuse(parser, start, "the base of powers() must be a fixed number, 2 or more");
}

static bool parse_sequence(Parser *parser, ParseLevel *inner, Term *term) {
    const Token start = token_after(parser->token);
    const size_t names = parser->scope->names.count;
    scope_add_variable(parser->scope, "i", SLOT_INDEX);
    const bool parsed = parse_argument(parser, inner, &term->low);
    scope_keep(parser->scope, names);
    return parsed && (term->low.tree->uses == (uint64_t)1 << SLOT_INDEX ||
                      refuse(parser, start,
                             "a sequence must increase with i = 1, 2, ..., and can use "
                             "no other variable"));
}

static bool parse_file(Parser *parser, bool is_bfile, Term *term) {
    if (!parser_expect(parser, "(")) return false;
    const Token name = parser->token;
    if (name.kind != TOKEN_STRING) return parser_unexpected(parser, "a file's name in quotes");
    if (!parser->read_file)
        return refuse(parser, name, "only the moves of the plugin formula can read a file");
    term->from_file = true;
    term->is_bfile = is_bfile;
    term->file_name = string_slice(name.start + 1, name.length - 2);
    const bool read = parser->read_file(parser->folder, term->file_name, term, parser->error);
    parser_advance(parser);
    return read ? parser_expect(parser, ")") : parser_blame(parser, name);
}

static bool parse_named(Parser *parser, size_t name, ParseLevel *inner, Term *term) {
    static const TermKind kinds[] = {TERM_DIVISORS, TERM_PRIME_FACTORS, TERM_DIGITS,
                                     TERM_SEQUENCE, TERM_LIST,          TERM_LIST};
    if (name <= SET_POWERS) {
        term->kind = TERM_NAMED;
        term->named.name = (SetName)name;
        return name != SET_POWERS || parse_base(parser, inner, term);
    }
    term->kind = kinds[name - NAME_DIVISORS];
    if (name == NAME_SEQUENCE) return parse_sequence(parser, inner, term);
    return term->kind == TERM_LIST ? parse_file(parser, name == NAME_BFILE, term)
                                   : parse_argument(parser, inner, &term->low);
}

/* Sorts the numbers of a file. A b-file is only the start of its sequence, so it becomes an open
 * list, unless `upto` ends the set within the file or the terms pass 2^63 - 1. If the sequence ever
 * falls, a later term could be any number, and then no heap can be answered. */
static bool close_file_list(Parser *parser, Token token, Term *term) {
    bool falls = false;
    for (size_t i = 1; i < term->list.count; i++) falls |= term->list.at[i] < term->list.at[i - 1];
    integers_make_set(&term->list);
    if (!term->is_bfile || !term->list.count || (term->list_cut && !falls)) return true;
    const Expression *upto = term->upto.tree;
    const int64_t largest = VEC_LAST(&term->list);
    if (upto && upto->operation == OP_CONSTANT && upto->value <= largest) return true;
    term->kind = TERM_OPEN_LIST;
    if (!falls) return true;
    error_set(parser->error, ERROR_INPUT,
              "the terms of %.200s do not increase, so those past its end could be any numbers; if "
              "just the terms in the file are meant, add 'upto %" PRId64 "'",
              term->file_name, largest);
    return parser_blame(parser, token);
}

bool parse_term(Parser *parser, ParseLevel *bare, ParseLevel *inner, Term *term) {
    const Token token = parser->token;
    term->column = (size_t)(token.start - parser->source) + 1;
    const bool hidden = scope_find(parser->scope, token.start, token.length);
    size_t name = 0;
    while (SET_NAMES[name] && (hidden || !parser_accept(parser, SET_NAMES[name]))) name++;
    if (SET_NAMES[name]) {
        if (!parse_named(parser, name, inner, term)) return false;
    } else if (!(term->low.tree = bare(parser)) ||
               (parser_accept(parser, "..") && !(term->high.tree = bare(parser)))) {
        return false;
    }
    if (parser_accept(parser, "upto") && !(term->upto.tree = bare(parser))) return false;
    return !term->from_file || close_file_list(parser, token, term);
}
