// editing.h: a chart file that is open for editing, for tests of src/author.
#ifndef SUPPORT_EDITING_H
#define SUPPORT_EDITING_H

#include "author/document.h"
#include "support/testing.h"

typedef struct {
    char *folder, *path;
    Chart chart;
    Document document;
} Editing;

// In every text here, single quotes stand for double ones.
char *editing_quoted(const char *text);
Editing *editing_open(const char *name, const char *text);
void editing_close(Editing *editing);

Draft *editing_draft(Editing *editing);
// Commits the draft, and requires that the chart is what its whole text reads as.
void editing_commit(Editing *editing);
void editing_require_compiled(const Editing *editing);
#define EDIT_WITH(editing, edit, ...)                                                              \
    (edit(editing_draft(editing), __VA_ARGS__), editing_commit(editing))

// Writes the file as another program would, and returns as document_reload does.
bool editing_save_outside(Editing *editing, const char *text);

#define assert_edited_text(editing, expected)                                                      \
    editing_text_at(__FILE__, __LINE__, editing, expected, true)
#define assert_edited_part(editing, expected)                                                      \
    editing_text_at(__FILE__, __LINE__, editing, expected, false)
void editing_text_at(const char *file, int line, const Editing *editing, const char *expected,
                     bool whole);

#define SELECTED(...)                                                                              \
    (&(Selection){(uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t), \
                  0})

#endif
