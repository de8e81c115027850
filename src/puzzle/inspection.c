/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "puzzle/inspection.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { FINDINGS_IN_A_ROW_MAX = 8 };

static const char *name_character(char character)
{
    switch (character) {
    case '\t':
        return "a tab";
    case ',':
        return "a comma";
    case ';':
        return "a semicolon";
    case '"':
        return "a quotation mark";
    default:
        return "a special character";
    }
}

static void inspect_characters(Inspection *inspection)
{
    const char *row = inspection->rows->row;
    const char *comment = memchr(row, '#', inspection->rows->length);
    const char *end = comment ? comment : row + inspection->rows->length;
    const char *odd = row;
    while (odd < end && *odd >= ' ' && *odd <= '~' && !strchr(",;\"", *odd))
        odd++;
    if (odd < end)
        inspection_report(inspection, "%s; the contest promises ASCII fields parted by spaces",
                          name_character(*odd));
    if (comment)
        inspection_report(inspection, "a comment; the contest promises none");
}

bool inspection_next(Inspection *inspection)
{
    Rows *rows = inspection->rows;
    Error ignored; /* the reader gives the cause */
    while (rows->line < inspection->last_line) {
        if (rows->field_count > 0 || rows->comment)
            inspection->line_before = rows->line;
        if (rows_next_raw(rows, &ignored) != ROW_FOUND)
            return false;
        if (rows_check_text(rows, &ignored) || memchr(rows->row, '#', rows->length))
            inspect_characters(inspection);
        else
            inspection_report(inspection, "bytes that are not UTF-8; the contest promises ASCII");
        if (rows_split(rows, &ignored) && rows->field_count > 0)
            return true;
    }
    return false;
}

/* The same finding on the row before, or on this one. */
static Finding *find_run(const Inspection *inspection, const char *text)
{
    for (size_t back = 1; back <= FINDINGS_IN_A_ROW_MAX && back <= inspection->count; back++) {
        Finding *finding = &inspection->findings[inspection->count - back];
        if (finding->last_line >= inspection->line_before && strcmp(finding->text, text) == 0)
            return finding;
    }
    return nullptr;
}

void inspection_report(Inspection *inspection, const char *format, ...)
{
    Text text = {};
    va_list values;
    va_start(values, format);
    text_vprintf(&text, format, values);
    va_end(values);
    const long line = inspection->rows->line > 0 ? inspection->rows->line : 1;
    Finding *run = find_run(inspection, text_string(&text));
    if (run) {
        run->last_line = line;
        text_free(&text);
        return;
    }
    inspection->findings = memory_reserve(inspection->findings, &inspection->capacity,
                                          inspection->count + 1, sizeof(Finding));
    inspection->findings[inspection->count++] = (Finding){line, line, text.bytes};
}

void inspection_write(const Inspection *inspection, Text *text)
{
    for (size_t i = 0; i < inspection->count; i++) {
        const Finding *finding = &inspection->findings[i];
        text_printf(text, "%s:%ld: %s", inspection->rows->name, finding->first_line, finding->text);
        if (finding->last_line > finding->first_line)
            text_printf(text, " (likewise to line %ld)", finding->last_line);
        text_add(text, "\n");
    }
}

void inspection_free(Inspection *inspection)
{
    for (size_t i = 0; i < inspection->count; i++)
        free(inspection->findings[i].text);
    free(inspection->findings);
}
