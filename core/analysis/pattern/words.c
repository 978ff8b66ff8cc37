#include "analysis/pattern/words.h"

#include "analysis/pattern/find.h"
#include "analysis/period/words.h"

#include <inttypes.h>

const char *const FINDING_STATUS_NAMES[] = {"none", "observed", "proved", "false"};
const char *const PATTERN_KIND_NAMES[] = {"", "period", "formula", "automaton"};

static void add_numeration(const Numeration *numeration, Text *text) {
    if (numeration_has_gaps(numeration)) {
        text_format(text, "the %s numeration",
                    numeration == &NUMERATIONS[PELL_NUMERATION]     ? "Pell"
                    : numeration == &NUMERATIONS[BRONZE_NUMERATION] ? "bronze"
                                                                    : "Fibonacci");
    } else {
        text_format(text, "base %u", numeration->digits);
    }
}

/* Appends "up to 100" for heaps and start positions, and "on 0..100,0..3" for tuples. */
static void add_checked(const PatternFinding *finding, Text *text) {
    const Span typed = domain_typed_span(&finding->domain, &finding->checked);
    if (typed.dimensions == 1) {
        text_format(text, "up to %" PRIu64, typed.high[0]);
    } else {
        text_add(text, "on ");
        span_print(&typed, text);
    }
}

static void add_status(const PatternFinding *finding, Text *text) {
    if (finding->status == FOUND_PROVED) {
        text_add(text, " (proved).");
    } else {
        text_add(text, " (observed ");
        add_checked(finding, text);
        text_add(text, ", not proved).");
    }
}

/* Appends "y = 3 and z = 0" for the coordinates that are fixed. */
static void add_fixed(const Domain *domain, Text *text) {
    const gamesolve_traits *traits = &domain->game->traits;
    for (size_t i = 0, count = 0; i < traits->coordinates; i++)
        if (!(domain->free >> i & 1))
            text_format(text, "%s%s = %" PRIu64, count++ ? " and " : "", traits->variables[i],
                        domain->fixed[i]);
}

static bool has_fixed(const Domain *domain) {
    return !domain->is_starts && !domain_is_whole(domain);
}

void finding_add_limits(const PatternFinding *finding, Text *text) {
    if (finding->scope.count)
        text_format(text, "; the %s is%s", finding->is_claim ? "claim" : "formula",
                    finding->scope.at);
    if (domain_is_restricted(&finding->domain)) {
        text_add(text, "; for ");
        domain_write_restriction(&finding->domain, text);
    }
    if (finding->domain.is_starts) text_add(text, "; n stands for its start position");
    if (has_fixed(&finding->domain)) {
        text_add(text, "; with ");
        add_fixed(&finding->domain, text);
    }
    if (finding->status <= FOUND_OBSERVED && !finding->domain.is_starts &&
        finding->domain.game->traits.coordinates > 1) {
        text_add(text, "; checked ");
        add_checked(finding, text);
    }
}

void finding_add_counterexample(const PatternFinding *finding, Text *text) {
    if (finding->status != FOUND_FALSE || !finding->proof.decision.has_counterexample) return;
    Span one = {.dimensions = finding->domain.count};
    for (size_t i = 0; i < one.dimensions; i++)
        one.low[i] = one.high[i] = finding->counterexample[i];
    one = domain_typed_span(&finding->domain, &one);
    span_print(&one, text);
}

static void state_law(const PatternFinding *finding, Text *text) {
    const Patterns *patterns = finding->proof.patterns;
    const char *name = patterns->game->traits.variables[0];
    text_format(text, "The Grundy value is %sthe exponent of 2 in %s",
                finding->law.plus ? "one more than " : "", name);
    if (finding->law.from > patterns->game->traits.smallest)
        text_format(text, ", from %s = %" PRIu64 " on", name, finding->law.from);
}

void finding_state(PatternFinding *finding, Text *text) {
    const char *subject = finding->of == OF_GRUNDY ? "The Grundy values" : "The outcomes";
    const Automaton *automaton =
        finding->kind == KIND_AUTOMATON ? finding_automaton(finding) : NULL;
    if (has_fixed(&finding->domain)) {
        text_add(text, "Let ");
        add_fixed(&finding->domain, text);
        text_add(text, ". ");
    }
    if (domain_is_restricted(&finding->domain)) {
        text_add(text, "Suppose that ");
        domain_write_restriction(&finding->domain, text);
        text_add(text, ". ");
    }
    if (finding->status == FOUND_FALSE) {
        text_format(text, "The claim %s is false%s", text_string(&finding->formula),
                    finding->proof.decision.has_counterexample ? ". It fails at " : "");
        finding_add_counterexample(finding, text);
        text_add(text, ".");
        return;
    }
    if (finding->kind == KIND_NONE) {
        text_format(text, "%s show no period, short formula or automaton ", subject);
        add_checked(finding, text);
        text_add(text, ".");
        return;
    }
    if (finding->kind == KIND_PERIOD) {
        period_state(&finding->period, text);
        if (finding->formula.count)
            text_format(text, " As a formula: %s%s.", finding->formula.at,
                        text_string(&finding->scope));
        return;
    }
    if (finding->by_law && !finding->is_claim) {
        state_law(finding, text);
    } else if (finding->kind == KIND_FORMULA) {
        text_format(text,
                    finding->is_claim                        ? "The claim %s holds"
                    : domain_is_restricted(&finding->domain) ? "Then %s"
                    : finding->domain.is_starts              ? "For every n, %s"
                                                             : "At every position, %s",
                    finding->formula.at);
        text_add(text, text_string(&finding->scope));
    } else {
        text_format(text, "%s follow an automaton", subject);
        if (automaton) text_format(text, " of %zu states", automaton_live_states(automaton));
        text_add(text, " in ");
        add_numeration(finding->proof.pattern->decider.factory.numeration, text);
    }
    add_status(finding, text);
}

void finding_reason(PatternFinding *finding, Text *text) {
    if (finding->status == FOUND_NONE) {
        text_add(text, "no period, short formula or automaton fits the table");
    } else if (finding->status == FOUND_OBSERVED) {
        text_add(text, finding->proof.obstacle ? finding->proof.obstacle
                                               : "no pattern of the game is proved");
    } else if (finding->by_table) {
        text_add(text, "by a position of the table");
    } else if (finding->by_period) {
        period_reason(&finding->period, text);
    } else if (finding->by_law) {
        text_add(text, "by induction on the exponent of 2");
    } else {
        text_add(text, "by automata");
        if (finding->proof.pattern) text_add(text, " in ");
        if (finding->proof.pattern)
            add_numeration(finding->proof.pattern->decider.factory.numeration, text);
    }
}

/* Appends the rules in quotes, or a general word if they are many. */
static void add_rules(const Game *game, Text *text) {
    enum { MOST_QUOTED = 200 };
    Text quoted = {0};
    if (game->rules)
        VEC_EACH (rule, &game->rules->book.rules)
            text_format(&quoted, "%s'%s'",
                        !quoted.count                                ? ""
                        : rule < &VEC_LAST(&game->rules->book.rules) ? ", "
                                                                     : " or ",
                        rule->source);
    text_format(text, quoted.count && quoted.count <= MOST_QUOTED ? "move %s" : "move%.0s",
                text_string(&quoted));
    VEC_FREE(&quoted);
}

static void add_variables(const Game *game, Text *text) {
    for (size_t i = 0; i < game->traits.coordinates; i++)
        text_format(text, "%s%s",
                    !i                                 ? ""
                    : i + 1 < game->traits.coordinates ? ", "
                                                       : " and ",
                    game->traits.variables[i]);
}

static void tell_equations(const PatternFinding *finding, Text *text) {
    const FoundPattern *found = finding->proof.pattern;
    const GameLogic *logic = pattern_proof_logic(&finding->proof);
    const bool is_of_formula = found == &finding->proof.own && domain_is_whole(&finding->domain);
    const char *source = !is_of_formula      ? "the automaton"
                         : finding->is_claim ? "the claim"
                                             : "the formula";
    text_format(text,
                found->description.of_values ? "Let g be the value that %s gives."
                                             : "Let P be the positions that %s calls lost.",
                source);
    text_add(text, " Automata decide these statements for all ");
    add_variables(logic->game, text);
    text_add(text, " at once. No ");
    add_rules(logic->game, text);
    text_add(text, found->description.of_values
                       ? " leaves g as it is, and each smaller value is that of some option."
                       : " leads from P to P, and each other position is over or has a move to P.");
    if (logic->region && finding->domain.condition)
        text_add(text, " No move leaves the positions in question.");
    if (logic->remainder.is_used) {
        text_add(text, " The remainder ");
        remainder_write(&logic->remainder, finding->domain.names, text);
        text_add(text, " counts as a variable: a move lowers it by the take and adds the modulus "
                       "at most twice.");
    }
    text_add(text, " Play ends, since ");
    ending_tell(logic, &found->examination.ending, text);
    text_format(text, ". By induction, %s.",
                found->description.of_values ? "g is the Grundy value"
                                             : "the lost positions are just those of P");
}

void finding_argue(PatternFinding *finding, Text *text) {
    if (finding->status == FOUND_NONE || finding->by_table) return;
    if (finding->status == FOUND_OBSERVED) {
        text_add(text, "There is no proof: ");
        finding_reason(finding, text);
        text_add(text, ".");
        return;
    }
    if (finding->is_claim && finding->by_period) {
        period_state(&finding->period, text);
        text_add(text, " Automata compare the claim with that. ");
    }
    if (finding->by_period) {
        period_argue(&finding->period, text);
        return;
    }
    text_add(text, "Proof, ");
    finding_reason(finding, text);
    text_add(text, ". ");
    if (finding->by_law) {
        exponent_law_tell(finding->law, text);
    } else if (finding->proof.pattern) {
        tell_equations(finding, text);
        if (!domain_is_whole(&finding->domain))
            text_add(text, " That pattern of all positions gives the one of those asked about.");
        if (finding->formula.count &&
            (finding->proof.pattern != &finding->proof.own || !domain_is_whole(&finding->domain)))
            text_format(text, " The %s was compared with that pattern at all positions.",
                        finding->is_claim ? "claim" : "formula");
    } else {
        text_add(text, finding->proof.decision.has_counterexample
                           ? "The claim obeys the rules at every position before this one, and so "
                             "is right there. Here it does not."
                           : "The claim does not obey the rules at every position. No smallest "
                             "counterexample was found below 2^63.");
    }
}

/* One proof may serve both the outcomes and the values. */
static void add_proof(PatternFinding *finding, Strings *proofs) {
    Text text = {0};
    finding_argue(finding, &text);
    if (!proofs->count || !string_equal(VEC_LAST(proofs), text_string(&text)))
        VEC_PUSH(proofs, string_copy(text_string(&text)));
    VEC_FREE(&text);
}

bool state_proved_pattern(Solver *solver, Measure of, Text *text, Strings *proofs, Error *error) {
    const Game *game = solver_game(solver);
    const SolverOptions options = solver_options(solver);
    if (options.has_bound || options.engine == ENGINE_RETROGRADE ||
        (game->traits.coordinates == 1 && game->traits.has_start) ||
        (of == OF_GRUNDY && !game_values_add(game)) ||
        (patterns_logic(solver_patterns(solver))->obstacle && !exponent_law_table_end(game)))
        return true;
    PatternFinding finding;
    const bool found = pattern_seek(
        solver, (PatternRequest){.period.of = of, .is_brief = true, .wants_tuples = true}, &finding,
        error);
    if (found && finding.status == FOUND_PROVED) {
        if (text->count) text_add(text, " ");
        finding_state(&finding, text);
        if (proofs) add_proof(&finding, proofs);
    }
    finding_free(&finding);
    return found || error->kind == ERROR_BUDGET || error->kind == ERROR_INPUT ||
           error->kind == ERROR_SIZE;
}
