#include "analysis/quotient/words.h"

#include "base/numbers.h"

#include <inttypes.h>

enum { LETTERS = 26 };

typedef struct {
    const Candidate *monoid;
    const char *separator;
    Text *text;
    bool started;
    Words generators; /* the heap of each generator, in ascending order */
    Words sum;
} Writer;

static Writer writer_open(const Quotient *quotient, const char *separator, Text *text) {
    Writer writer = {.monoid = &quotient->verified, .separator = separator, .text = text};
    for (uint32_t x = 1; x < writer.monoid->order; x++)
        if (!writer.monoid->origins[x].before)
            VEC_PUSH(&writer.generators, writer.monoid->origins[x].heap);
    return writer;
}

static void writer_close(Writer *writer) {
    VEC_FREE(&writer->generators);
    VEC_FREE(&writer->sum);
}

static void start_item(Writer *writer) {
    if (writer->started) text_add(writer->text, writer->separator);
    writer->started = true;
}

/* Writes the writer's sum as a product of generators. After z come a', b', ..., and then a''. */
static void write_sum(Writer *writer) {
    const Words *sum = &writer->sum;
    if (!sum->count) text_add(writer->text, "1");
    for (size_t i = 0, end = 0; i < sum->count; i = end) {
        const size_t generator = words_below(&writer->generators, sum->at[i]);
        end = words_below(sum, sum->at[i] + 1);
        text_format(writer->text, "%c", (char)('a' + generator % LETTERS));
        for (size_t mark = 0; mark < generator / LETTERS; mark++) text_add(writer->text, "'");
        if (end - i > 1) text_format(writer->text, "^%zu", end - i);
    }
}

static void write_element(Writer *writer, Element x) {
    candidate_least_sum(writer->monoid, x, &writer->sum);
    write_sum(writer);
}

void quotient_list_generators(const Quotient *quotient, const char *separator, Text *text) {
    Writer writer = writer_open(quotient, separator, text);
    VEC_EACH (heap, &writer.generators) {
        start_item(&writer);
        write_element(&writer, writer.monoid->values.at[*heap]);
    }
    writer_close(&writer);
}

/* Whether the writer's sum, less the heap at `skipped` if there is one, is a least sum. */
static bool is_least(const Writer *writer, size_t skipped) {
    const Candidate *monoid = writer->monoid;
    Element x = 0;
    for (size_t i = 0; i < writer->sum.count; i++) {
        if (i == skipped) continue;
        const uint64_t heap = writer->sum.at[i];
        const Element next = candidate_row(monoid, monoid->values.at[heap])[x];
        if (!next || monoid->origins[next].before != x || monoid->origins[next].heap != heap)
            return false;
        x = next;
    }
    return true;
}

/* Whether the writer's sum is not a least sum, although every proper part of it is. The relations
 * for just these sums suffice to rewrite any sum to its least one. */
static bool needs_relation(const Writer *writer) {
    if (is_least(writer, SIZE_MAX)) return false;
    for (size_t i = 0; i < writer->sum.count; i++)
        if (!is_least(writer, i)) return false;
    return true;
}

void quotient_list_relations(const Quotient *quotient, const char *separator, Text *text) {
    Writer writer = writer_open(quotient, separator, text);
    const Candidate *monoid = writer.monoid;
    VEC_EACH (heap, &writer.generators) {
        for (uint32_t x = 1; x < monoid->order && monoid->origins[x].heap <= *heap; x++) {
            candidate_least_sum(monoid, (Element)x, &writer.sum);
            VEC_PUSH(&writer.sum, *heap);
            if (!needs_relation(&writer)) continue;
            start_item(&writer);
            write_sum(&writer);
            text_add(text, "=");
            write_element(&writer, candidate_value(monoid, &writer.sum));
        }
    }
    writer_close(&writer);
}

void quotient_list_p_portion(const Quotient *quotient, const char *separator, Text *text) {
    Writer writer = writer_open(quotient, separator, text);
    for (uint32_t x = 0; x < writer.monoid->order; x++) {
        if (!writer.monoid->losing[x]) continue;
        start_item(&writer);
        write_element(&writer, (Element)x);
    }
    writer_close(&writer);
}

void quotient_list_values(const Quotient *quotient, const char *separator, Text *text) {
    Writer writer = writer_open(quotient, separator, text);
    const Periodicity periodicity = quotient->proof.periodicity;
    const uint64_t end = quotient_is_complete(quotient) ? periodicity.preperiod + periodicity.period
                                                        : writer.monoid->values.count;
    for (uint64_t heap = quotient->listing.game->traits.smallest; heap < end; heap++) {
        start_item(&writer);
        write_element(&writer, quotient_value(quotient, heap));
    }
    writer_close(&writer);
}

void quotient_state(const Quotient *quotient, Text *text) {
    const uint64_t last = minus_or_zero(quotient->verified.values.count, 1);
    const Periodicity periodicity = quotient->proof.periodicity;
    const char *obstacle = quotient_obstacle(quotient->listing.game);
    text_format(text,
                "The misère quotient of the heaps up to %" PRIu64 " has order %" PRIu32
                " and a P-portion of size %" PRIu64 ". ",
                last, quotient->verified.order, quotient_p_size(quotient));
    if (quotient_is_complete(quotient)) {
        text_format(text,
                    "It is complete: the values have period %" PRIu64 " from heap %" PRIu64
                    " on (proved), so it holds for all heaps.",
                    periodicity.period, periodicity.preperiod);
    } else {
        text_format(text, "It is partial: larger heaps are unknown, and %s.",
                    obstacle ? obstacle
                    : !quotient->seeks_period
                        ? "--engine tables seeks no period"
                        : "more heaps, as --limit and --bound allow, may complete it");
    }
}
