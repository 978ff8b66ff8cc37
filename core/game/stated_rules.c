#include "game/stated_rules.h"

#include "rules/algebra.h"
#include "rules/normal_form.h"
#include "rules/parse.h"

static void keep_coordinate(Rule *rule, size_t coordinates, size_t kept) {
    for (size_t part = 0; part < rule->times.count; part++)
        rule->numbers.at[part] = rule->numbers.at[part * coordinates + kept];
    rule->numbers.count = rule->times.count;
}

StatedRules *stated_rules_new(const Config *config) {
    StatedRules *rules = NEW(StatedRules);
    rule_book_start(&rules->book);
    scope_add_parameters(&rules->book.scope, config);
    return rules;
}

void stated_rules_name_coordinates(StatedRules *rules, const gamesolve_traits *traits,
                                   const Slice *slice) {
    rules->book.coordinates = slice ? 1 : traits->coordinates;
    for (size_t i = 0; i < traits->coordinates; i++)
        scope_add_coordinate(&rules->book.scope, traits->variables[i], i, slice);
}

Rule *stated_rules_parse(StatedRules *rules, Parser *parser, const gamesolve_traits *traits,
                         const Slice *slice) {
    VEC_PUSH(&rules->book.rules, (Rule){0});
    Rule *rule = &VEC_LAST(&rules->book.rules);
    if (!parse_rule(parser, traits->coordinates, rules->parameters, rule)) return NULL;
    if (slice) keep_coordinate(rule, traits->coordinates, slice->axis);
    return rule;
}

/* Recognises the shape of the rules. Without a shape, it looks for rays, and notes what is not
 * linear. */
static void read_meaning(StatedRules *rules, gamesolve_traits *traits) {
    rules->shape.book = &rules->book;
    rule_shape_read(&rules->shape, traits);
    rules->shape_plugin = (gamesolve_plugin){.name = "formula",
                                             .takes = rule_shape_takes,
                                             .take_classes = rule_shape_take_classes,
                                             .window = rule_shape_window};
    if (traits->shape != GAMESOLVE_NO_SHAPE) return;
    Form form = form_read(&rules->book);
    Text obstacle = {0};
    if (traits->coordinates > 1) rays_read(&form, &rules->rays);
    if (form_describe_obstacle(&form, &obstacle)) rules->obstacle = obstacle.at;
    form_free(&form);
}

void stated_rules_finish(StatedRules *rules, gamesolve_traits *traits) {
    RuleBook *book = &rules->book;
    traits->coordinates = book->coordinates;
    rule_book_normalise(book);
    VEC_EACH (rule, &book->rules) {
        rule_compile(rule, &book->evaluator);
        rules->has_segments |= rule->has_segments;
        for (size_t i = 0, own = 0; i < rule->numbers.count; i++) {
            if (!is_variable(rule->numbers.at[i].tree, own)) rules->changed |= UINT64_C(1) << own;
            if (++own == book->coordinates) own = 0;
        }
    }
    if (traits->shape == GAMESOLVE_NO_SHAPE) read_meaning(rules, traits);
}

StatedRules *stated_rules_read(const Config *config, gamesolve_traits *traits, const Slice *slice,
                               Error *error) {
    StatedRules *rules = stated_rules_new(config);
    stated_rules_name_coordinates(rules, traits, slice);
    bool read = (traits->coordinates && !traits->smallest) ||
                FAIL_INPUT(error, "they need heaps or tuples, whose smallest number is 0");
    for (const char *const *line = traits->moves; read && *line; line++) {
        Parser parser = parser_start(*line, &rules->book.scope, error);
        read = stated_rules_parse(rules, &parser, traits, slice);
        if (!read) error_point_at(error, *line, parser.error_column);
    }
    if (!read) {
        stated_rules_free(rules);
        return NULL;
    }
    stated_rules_finish(rules, traits);
    return rules;
}

void stated_rules_free(StatedRules *rules) {
    if (!rules) return;
    rule_free(&rules->start);
    rule_book_free(&rules->book);
    rule_shape_free(&rules->shape);
    VEC_FREE(&rules->rays);
    memory_free(rules->obstacle);
    memory_free(rules);
}
