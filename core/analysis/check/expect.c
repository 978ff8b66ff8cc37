/* Checks the lines of [expect]. */
#include "analysis/check/trial.h"
#include "base/keyword.h"
#include "formula/number.h"
#include "game/print.h"
#include "game/question.h"

#include <stdio.h>

/* One line of [expect], while its positions are checked. */
typedef struct {
    Trial *trial;
    const Setting *setting;
    Strings wanted; /* one for each position, or one for all */
    size_t next;    /*  the number of positions checked so far */
} ExpectLine;

/* Appends the expected answer to `right` and the solver's to `got`, in the same notation: as
 * outcomes if `wanted` is an outcome letter, and otherwise as Grundy values. */
static bool answer_like(Solver *solver, Position position, const char *wanted, Text *right,
                        Text *got, Error *error) {
    static const char *const outcomes[] = {"P", "N", "D", "U", NULL};
    size_t letter = 0;
    Outcome outcome = OUTCOME_U;
    Value value = VALUE_NONE;
    if (keyword_find(wanted, outcomes, &letter)) {
        if (!solver_outcome(solver, position, &outcome, error)) return false;
        text_add(right, outcomes[letter]);
        text_add(got, outcomes[outcome]);
        return true;
    }
    if (!string_equal(wanted, "_") && !number_parse_at_least(wanted, 0, &value, error))
        return FAIL_WITHIN(error, "expected P, N, D, a Grundy value or _: ");
    value_is_number(value) ? text_add_number(right, value) : text_add(right, "_");
    if (!solver_grundy(solver, position, &value, error)) return false;
    value_is_number(value) ? text_add_number(got, value) : text_add(got, "_");
    return true;
}

static bool check_position(void *context, Position position, const char *label, Error *error) {
    ExpectLine *line = context;
    Trial *trial = line->trial;
    CheckResult *result = &trial->report->results[CHECK_EXPECT];
    const size_t index = line->wanted.count == 1 ? 0 : line->next;
    if (index >= line->wanted.count)
        return FAIL_INPUT(error, "there are more positions than values");
    line->next++;
    Text texts[3] = {0};
    label ? text_add(&texts[0], label) : print_position(trial->game, position, &texts[0]);
    snprintf(result->position, sizeof result->position, "%s", text_string(&texts[0]));
    trial->report->pulse++;
    bool right = answer_like(trial->own.solver, position, line->wanted.at[index], &texts[1],
                             &texts[2], error);
    if (right && !string_equal(text_string(&texts[1]), text_string(&texts[2]))) {
        result->faulty = true;
        snprintf(result->fault, sizeof result->fault, "%s expects %s, but the answer is %s",
                 line->setting->origin, text_string(&texts[1]), text_string(&texts[2]));
        right = FAIL(error, ERROR_ENOUGH, "the first fault ends the check");
    }
    result->positions += right;
    for (size_t i = 0; i < COUNT_OF(texts); i++) VEC_FREE(&texts[i]);
    return right;
}

static bool check_line(Trial *trial, const Setting *setting, Error *error) {
    ExpectLine line = {.trial = trial, .setting = setting};
    Strings words = {0};
    strings_split(&line.wanted, setting->value, " \t,");
    split_positions(&words, setting->key);
    bool going = true;
    for (size_t i = 0; going && i < words.count; i++) {
        Question question;
        going = question_parse(trial->game, words.at[i], &question, error) &&
                (!question.span.open || FAIL_INPUT(error, "the range needs an end")) &&
                question_each(trial->game, &question, check_position, &line, error);
        question_free(&question);
    }
    going = going && (line.next >= line.wanted.count ||
                      FAIL_INPUT(error, "there are more values than positions"));
    strings_free(&words);
    strings_free(&line.wanted);
    return going || FAIL_WITHIN(error, "%s: ", setting->origin);
}

/* Whether the command line changes the rules or parameters. The [expect] lines in the config's file
 * then no longer apply. */
static bool has_changed_rules(const Config *config) {
    VEC_EACH (setting, &config->settings)
        if ((setting->section == SECTION_RULES || setting->section == SECTION_PARAMETERS) &&
            setting_option(setting) && !setting->restates)
            return true;
    return false;
}

bool trial_check_expectations(Trial *trial, Error *error) {
    const Config *config = trial->game->config;
    const bool is_variant = has_changed_rules(config);
    VEC_EACH (setting, &config->settings) {
        if (setting->section != SECTION_EXPECT || (is_variant && !setting_option(setting)))
            continue;
        if (!check_line(trial, setting, error)) return trial->report->results[CHECK_EXPECT].faulty;
    }
    return true;
}
