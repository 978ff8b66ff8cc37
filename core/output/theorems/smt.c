#include "output/theorems/smt.h"

#include "base/tuning.h"
#include "output/escape.h"
#include "output/theorems/exported.h"
#include "output/theorems/smt_terms.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const PatternFinding *finding;
    ExportedFormula formula;
    SmtWriter writer;
    Ending ending;
} SmtFile;

static void add_names(SmtFile *file, const char *before, const char *after) {
    VEC_EACH (name, &file->formula.names)
        text_format(file->writer.text, "%s%s%s%s", name > file->formula.names.at ? " " : "", before,
                    *name, after);
}

/* In the text, @ stands for the coordinates and # for those of an option. With a colon after it,
 * either stands for their declarations. */
static void add(SmtFile *file, const char *at) {
    for (; *at; at++) {
        const bool declares = at[1] == ':';
        if (*at != '@' && *at != '#') {
            text_add_bytes(file->writer.text, at, 1);
            continue;
        }
        add_names(file, declares ? "(" : "",
                  *at == '@' ? (declares ? " Int)" : "")
                  : declares ? ".next Int)"
                             : ".next");
        at += declares;
    }
}

static void add_comment(SmtFile *file, const char *indent, const char *users_text) {
    text_format(file->writer.text, "\n%s; ", indent);
    escape_plain(file->writer.text, users_text, strlen(users_text), false);
    text_format(file->writer.text, "\n%s", indent);
}

static void define_game(SmtFile *file) {
    const Domain *domain = &file->finding->domain;
    const Game *game = domain->game;
    SmtWriter *writer = &file->writer;
    add(file, "(define-fun is-position (@:) Bool (and true");
    for (size_t i = 0; i < domain->count; i++)
        text_format(writer->text, " (>= %s %" PRIu64 ")", writer->names[i], domain->smallest[i]);
    if (domain->condition) add(file, " ");
    if (domain->condition) smt_write_truth(writer, domain->condition->tree);
    add(file, "))\n\n(define-fun is-terminal (@:) Bool ");
    game->terminal.source ? smt_write_truth(writer, game->terminal.tree) : add(file, "false");
    add(file, ")\n\n(define-fun is-move (@: #:) Bool\n  (and (not (is-terminal @)) (or false");
    VEC_EACH (rule, &game->rules->book.rules) {
        add_comment(file, "    ", rule->source);
        smt_write_rule(writer, rule);
    }
    add(file, ")))\n");
    add_comment(file, "", file->finding->formula.at);
    if (finding_is_of_values(file->finding)) {
        add(file, "(define-fun grundy-value (@:) Int ");
        smt_write_number(writer, file->formula.answer);
    } else {
        add(file, "(define-fun is-won (@:) Bool ");
        smt_write_truth(writer, file->formula.answer);
    }
    add(file, ")\n\n");
}

/* Writes a formula of the strategy, which has parsed before. */
static void add_formula(SmtFile *file, const char *text,
                        void (*write)(SmtWriter *, const Expression *)) {
    Claim claim;
    add(file, " ");
    if (claim_parse(&claim, &file->finding->domain, text, &(Error){0}))
        write(&file->writer, claim.tree);
    claim_free(&claim);
}

static void define_strategy(SmtFile *file) {
    const Strategy *strategy = &file->finding->strategy;
    add(file, "(define-fun is-winning-move (@: #:) Bool (and (is-move @ #) (not (is-won #))))\n\n"
              "(define-fun strategy-wins (@:) Bool");
    VEC_EACH (rule, strategy) {
        add(file, "\n  (ite");
        rule->condition ? add_formula(file, rule->condition, smt_write_truth) : add(file, " true");
        add(file, " (is-winning-move @");
        for (size_t i = 0; i < file->formula.names.count; i++)
            add_formula(
                file, i < rule->result.count ? rule->result.at[i] : file->finding->domain.names[i],
                smt_write_number);
        add(file, ")");
    }
    add(file, " false");
    for (size_t i = 0; i <= strategy->count; i++) add(file, ")");
    add(file, "\n\n");
}

static void define_order(SmtFile *file) {
    const Strings *names = &file->formula.names;
    Text *text = file->writer.text;
    add(file, "; A weighted total, and then the coordinates as in a dictionary. This order has no "
              "endless descent.\n"
              "(define-fun weighted-total (@:) Int (+ 0");
    for (size_t i = 0; i < names->count; i++)
        text_format(text, " (* %" PRId64 " %s)", file->ending.weights[i], names->at[i]);
    add(file, "))\n(define-fun is-descent (@: #:) Bool\n"
              "  (ite (distinct (weighted-total @) (weighted-total #)) (> (weighted-total @) "
              "(weighted-total #))");
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->at[file->ending.order[i]];
        text_format(text, "\n  (ite (distinct %s %s.next) (> %s %s.next)", name, name, name, name);
    }
    add(file, " false");
    for (size_t i = 0; i < names->count + 2; i++) add(file, ")");
    add(file, "\n");
}

static void add_check(SmtFile *file, const char *statement, const char *counterexample) {
    text_format(file->writer.text, "\n; %s\n(push)\n(assert ", statement);
    add(file, "(exists (@: #:) (and (is-position @)\n  ");
    add(file, counterexample);
    add(file, ")))\n(check-sat-using (then simplify qe-light (or-else (try-for smt 2000) (then qe "
              "smt))))\n(pop)\n");
}

static void add_checks(SmtFile *file, bool has_strategy) {
    const bool is_misere = file->finding->domain.game->misere;
    add_check(file, "Every move leads to a position, and descends. So play ends.",
              "(is-move @ #) (not (and (is-position #) (is-descent @ #)))");
    if (finding_is_of_values(file->finding)) {
        add_check(file, "No value is negative.", "(< (grundy-value @) 0)");
        add_check(file, "No move keeps the value.",
                  "(is-move @ #) (= (grundy-value @) (grundy-value #))");
        add_check(
            file, "Each smaller value is that of an option.",
            "(exists ((smaller-value Int)) (and (<= 0 smaller-value) (< smaller-value "
            "(grundy-value @))\n"
            "    (not (exists (#:) (and (is-move @ #) (= (grundy-value #) smaller-value))))))");
        return;
    }
    add_check(file, "No move leads from a lost position to a lost one.",
              "(not (is-won @)) (is-move @ #) (not (is-won #))");
    char *lacks_win = string_format(
        "(is-won @)%s (not %s)", is_misere ? " (is-move @ #)" : "",
        has_strategy ? "(strategy-wins @)" : "(exists (#:) (and (is-move @ #) (not (is-won #))))");
    add_check(file,
              is_misere ? "From a won position that has a move, there is a move to a lost one."
                        : "From a won position there is a move to a lost one.",
              lacks_win);
    memory_free(lacks_win);
    if (is_misere)
        add_check(file, "Under misere play, a position without a move is won.",
                  "(not (is-won @)) (not (exists (#:) (is-move @ #)))");
}

/* Returns why the obligations cannot be written, or NULL. */
static const char *find_obstacle(SmtFile *file, PatternFinding *finding) {
    const Domain *domain = &finding->domain;
    const Game *game = domain->game;
    if (finding->status != FOUND_PROVED) return "there is no proof to write";
    if (!game->rules || plugin_has_numbers(&game->plugin))
        return "the rules are not stated as formulas";
    if (!domain_is_whole(domain))
        return "SMT-LIB is written only for all coordinates, and not for start positions";
    if (!file->formula.answer)
        return "SMT-LIB needs a formula for all positions, as 'wins == ...' or 'grundy == ...'";
    VEC_EACH (rule, &game->rules->book.rules)
        if (rule->times.count != 1 || rule->repeats)
            return "SMT-LIB is written only for moves that leave one part";
    if (!domain_suits_equations(domain, finding->proof.patterns, finding_is_of_values(finding)))
        return "SMT-LIB needs linear rules, and positions that no move leads out of";
    Decider decider = {
        .factory = {.numeration = numeration_of_base(2), .steps_left = THEOREM_BUDGET}};
    const bool ends = ending_find(pattern_proof_logic(&finding->proof), &decider, &file->ending);
    decider_free(&decider);
    return ends && file->ending.moves == 1 ? NULL
                                           : "no order is known in which every move descends";
}

static void write_file(SmtFile *file) {
    Text *text = file->writer.text;
    add(file, "; A formula for a game, and the statements that prove it by induction. Each check "
              "seeks a\n"
              "; counterexample to one statement, so the answer to each must be unsat.\n\n");
    define_game(file);
    const size_t before = text->count;
    bool has_strategy = !file->writer.is_nonlinear && file->finding->strategy.count &&
                        !finding_is_of_values(file->finding);
    if (has_strategy) define_strategy(file);
    if (has_strategy && file->writer.is_nonlinear) {
        text->count = before;
        has_strategy = file->writer.is_nonlinear = false;
    }
    define_order(file);
    add_checks(file, has_strategy);
}

bool finding_write_smt(PatternFinding *finding, Text *text, Error *error) {
    SmtFile file = {.finding = finding, .writer.text = text};
    exported_formula_read(&file.formula, finding);
    for (size_t i = 0; i < file.formula.names.count; i++)
        file.writer.names[i] = file.formula.names.at[i];
    const char *obstacle = find_obstacle(&file, finding);
    if (!obstacle) write_file(&file);
    if (file.writer.is_nonlinear)
        obstacle = "the rules or the formula are not linear; a FILE.mona may do";
    exported_formula_free(&file.formula);
    return !obstacle || FAIL_INPUT(error, "%s", obstacle);
}
