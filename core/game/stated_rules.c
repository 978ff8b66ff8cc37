#include "game/stated_rules.h"

#include "rules/algebra.h"
#include "rules/parse.h"

static void keep_coordinate(Rule *rule, size_t coordinates, size_t kept) {
    for (size_t part = 0; part < rule->times.count; part++)
        rule->numbers.at[part] = rule->numbers.at[part * coordinates + kept];
    rule->numbers.count = rule->times.count;
}

static bool add_rule(StatedRules *rules, const char *line, size_t coordinates, const Slice *slice,
                     Error *error) {
    RuleBook *book = &rules->book;
    Parser parser = parser_start(line, &book->scope, error);
    VEC_PUSH(&book->rules, (Rule){0});
    Rule *rule = &VEC_LAST(&book->rules);
    if (!parse_rule(&parser, coordinates, rule)) {
        error_point_at(error, line, parser.error_column);
        return false;
    }
    if (slice) keep_coordinate(rule, coordinates, slice->heap);
    rule_compile(rule, &book->evaluator);
    rules->has_segments |= rule->has_segments;
    for (size_t i = 0, own = 0; i < rule->numbers.count; i++) {
        if (!is_variable(rule->numbers.at[i].tree, own)) rules->changed |= UINT64_C(1) << own;
        if (++own == book->coordinates) own = 0;
    }
    return true;
}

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

StatedRules *stated_rules_read(const Config *config, gamesolve_traits *traits, const Slice *slice,
                               Error *error) {
    const size_t coordinates = traits->coordinates;
    StatedRules *rules = NEW(StatedRules);
    RuleBook *book = &rules->book;
    rule_book_start(book);
    book->coordinates = traits->coordinates = slice ? 1 : coordinates;
    scope_add_parameters(&book->scope, config);
    for (size_t i = 0; i < coordinates; i++)
        scope_add_coordinate(&book->scope, traits->variables[i], i, slice);
    bool read = (coordinates && !traits->smallest) ||
                FAIL_INPUT(error, "they need heaps or tuples, whose smallest number is 0");
    for (const char *const *line = traits->moves; read && *line; line++)
        read = add_rule(rules, *line, coordinates, slice, error);
    if (read && traits->shape == GAMESOLVE_NO_SHAPE) read_meaning(rules, traits);
    if (read) return rules;
    stated_rules_free(rules);
    return NULL;
}

bool stated_rules_read_start(StatedRules *rules, const char *text, Error *error) {
    Scope *scope = &rules->book.scope;
    const size_t names = scope->names.count;
    scope_add_variable(scope, "n", 0);
    Parser parser = parser_start(text, scope, error);
    const bool parsed = parse_start(&parser, rules->book.coordinates, &rules->start);
    scope_keep(scope, names);
    return parsed;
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
