/* GraphML: the `id` of each node, and the `source`, `target` and direction of each edge. */
#include "base/intern.h"
#include "graph_files/formats.h"

#include <expat.h>
#include <string.h>

/* Expat puts this character between an element's namespace and its name. */
enum { NAMESPACE_END = ' ' };

typedef struct {
    XML_Parser parser;
    Links *links;
    size_t elements, graphs;
    LinkDirection default_direction;
    const char *fault;
    size_t fault_line;
} GraphmlReading;

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (string_equal(attributes[0], name)) return *attributes[1] ? attributes[1] : NULL;
    return NULL;
}

/* Returns an element's name without its namespace, or "" if that is not GraphML's. Editors keep
 * elements of their own in a file, in other namespaces. */
static const char *name_in_graphml(const char *element) {
    const char *end = strrchr(element, NAMESPACE_END);
    if (!end) return element;
    return string_starts(element, "http://graphml.graphdrawing.org/") ? end + 1 : "";
}

/* `one_way` and `both_ways` are the values that the attribute can have. */
static LinkDirection read_direction(const char *value, const char *one_way, const char *both_ways,
                                    LinkDirection otherwise) {
    if (!value) return otherwise;
    return string_equal(value, one_way) || string_equal(value, "1")     ? LINK_ONE_WAY
           : string_equal(value, both_ways) || string_equal(value, "0") ? LINK_BOTH_WAYS
                                                                        : LINK_UNSTATED;
}

/* Returns what is wrong with the element, or NULL. */
static const char *take_element(GraphmlReading *reading, const char *name, const char **attributes,
                                size_t line) {
    if (!reading->elements++ && !string_equal(name, "graphml")) return "it is XML, but not GraphML";
    if (string_equal(name, "hyperedge")) return "a hyperedge is no edge of a simple graph";
    if (string_equal(name, "graph") && reading->graphs++)
        return "a second graph, or a group, starts here; save one graph without groups";
    if (string_equal(name, "graph"))
        reading->default_direction = read_direction(attribute(attributes, "edgedefault"),
                                                    "directed", "undirected", LINK_UNSTATED);
    const bool is_edge = string_equal(name, "edge");
    if (!is_edge && !string_equal(name, "node")) return NULL;
    const char *from = attribute(attributes, is_edge ? "source" : "id");
    const char *to = is_edge ? attribute(attributes, "target") : NULL;
    if (!from || (is_edge && !to))
        return is_edge ? "the edge lacks its source or target" : "the node lacks its id";
    links_add(reading->links, from, to, line);
    VEC_LAST(reading->links).direction = read_direction(attribute(attributes, "directed"), "true",
                                                        "false", reading->default_direction);
    return NULL;
}

static void on_element(void *context, const char *element, const char **attributes) {
    GraphmlReading *reading = context;
    if (reading->fault) return;
    reading->fault_line = XML_GetCurrentLineNumber(reading->parser);
    reading->fault =
        take_element(reading, name_in_graphml(element), attributes, reading->fault_line);
    if (reading->fault) XML_StopParser(reading->parser, XML_FALSE);
}

static void *allocate(size_t bytes) {
    return memory_zeroed(bytes, 1);
}

/* Checks that no node is declared twice, and that every edge names declared nodes. This waits for
 * the end of the file, since a node may be declared after its edges. */
static bool check_nodes(const Links *links, Error *error) {
    Intern nodes = {0};
    Words packed = {0};
    bool is_sound = true;
    VEC_EACH (node, links) {
        const size_t known = intern_count(&nodes);
        if (is_sound && !node->to && intern_add_text(&nodes, node->from, &packed) < known)
            is_sound = FAIL_INPUT(error, "line %zu: the node '%.80s' is declared twice", node->line,
                                  node->from);
    }
    VEC_EACH (edge, links) {
        const char *const ends[] = {edge->from, edge->to};
        for (size_t i = 0; is_sound && edge->to && i < COUNT_OF(ends); i++)
            is_sound =
                intern_find_text(&nodes, ends[i], &packed, &(InternId){0}) ||
                FAIL_INPUT(error, "line %zu: the edge names '%.80s', but no node has that id",
                           edge->line, ends[i]);
    }
    intern_free(&nodes);
    VEC_FREE(&packed);
    return is_sound;
}

bool graphml_read(const Text *bytes, Links *links, Error *error) {
    static const XML_Memory_Handling_Suite memory = {allocate, memory_resize, memory_free};
    GraphmlReading reading = {.parser = XML_ParserCreate_MM(NULL, &memory, &(char){NAMESPACE_END}),
                              .links = links};
    XML_SetUserData(reading.parser, &reading);
    XML_SetStartElementHandler(reading.parser, on_element);
    /* Nothing may precede an XML declaration, but an editor easily leaves a blank line there. */
    size_t skipped = 0;
    size_t skipped_lines = 0;
    for (; is_space(bytes->at[skipped]); skipped++) skipped_lines += bytes->at[skipped] == '\n';
    if (XML_Parse(reading.parser, bytes->at + skipped, (int)(bytes->count - skipped), XML_TRUE) !=
            XML_STATUS_OK &&
        !reading.fault) {
        reading.fault = XML_ErrorString(XML_GetErrorCode(reading.parser));
        reading.fault_line = XML_GetCurrentLineNumber(reading.parser);
    }
    XML_ParserFree(reading.parser);
    VEC_EACH (link, links) link->line += skipped_lines;
    if (reading.fault)
        return FAIL_INPUT(error, "line %zu: %s", reading.fault_line + skipped_lines, reading.fault);
    return (links->count || FAIL_INPUT(error, "it holds no graph")) && check_nodes(links, error);
}
