/* Puts the data of a report into the installed page, whose script draws it. */
#pragma once

#include "base/text.h"

/* Appends the whole page. `json` may hold any text. */
bool report_page(const char *json, Text *page, Error *error);

/* Whether the text is a page that report_page made. */
bool is_report_page(const char *text);
