#include "output/report/page.h"

#include "base/file.h"
#include "config/folders.h"

#include <string.h>

static char *read_part(const char *name, Error *error) {
    char *relative = path_join(PROGRAM_TO_DATA "/report", name);
    char *path = installed_path(relative);
    char *text = file_read_text(path, error);
    memory_free(relative);
    memory_free(path);
    return text;
}

/* Escapes every <, so that the data cannot close its script element. In JSON a < can occur only
 * within a string, where the escape is valid. */
static void add_data(const char *json, Text *page) {
    for (const char *bracket = NULL; (bracket = strchr(json, '<')); json = bracket + 1) {
        text_add_bytes(page, json, (size_t)(bracket - json));
        text_add(page, "\\u003c");
    }
    text_add(page, json);
}

/* In the template, {{data}} stands for the data, and {{NAME}} for the file of that name. */
bool report_page(const char *json, Text *page, Error *error) {
    char *template = read_part("page.html", error);
    char *rest = template;
    for (char *open = NULL, *close = NULL;
         rest && (open = strstr(rest, "{{")) && (close = strstr(open, "}}"));) {
        text_add_bytes(page, rest, (size_t)(open - rest));
        *close = '\0';
        const bool is_data = string_equal(open + 2, "data");
        char *part = is_data ? NULL : read_part(open + 2, error);
        if (is_data) add_data(json, page);
        if (part) text_add(page, part);
        rest = is_data || part ? close + 2 : NULL;
        memory_free(part);
    }
    const bool whole = rest != NULL;
    if (whole) text_add(page, rest);
    memory_free(template);
    return whole;
}

bool is_report_page(const char *text) {
    return string_starts(text, "<!DOCTYPE html>") &&
           strstr(text, "<title>gamesolve report</title>");
}
