#include "graph_files/names.h"

#include "base/text.h"

void print_vertex_name(const char *name, gamesolve_text *out) {
    while (*name) {
        int plain = 0;
        while (is_name_byte(name[plain]) || name[plain] == '.') plain++;
        out->add(out, "%.*s", plain, name);
        name += plain;
        if (*name) out->add(out, "%%%02X", (unsigned char)*name++);
    }
}
