// siblings.h: a song's other difficulties: the charts in the same folder or file with the same
// music.
#ifndef AUTHOR_SIBLINGS_H
#define AUTHOR_SIBLINGS_H

#include "author/document.h"
#include "export/export.h"

typedef struct {
    char *path;
    size_t chart_index;
    char *name; // Its difficulty, or else its file's name.
    int lanes;
    size_t notes;
} Sibling;

typedef ARRAY(Sibling) Siblings;

// Fewest notes first. Another game's chart is left out if one with its name and keys is there
// already, as after an export or a native copy.
Siblings siblings_find(const Document *document);
void siblings_free(Siblings *siblings);

// Gives the draft the sibling's timing and titles, as details_match does.
bool sibling_match(const Sibling *sibling, Draft *draft, Error *err);

// For a document that has just been saved out of an archive: writes native copies of the siblings
// that it had there, so that they are still a set. Those that were copied out before are left.
bool siblings_copy_out(const Document *document, const Siblings *packed, Error *err);

// Exports the document as it is now, with the siblings as they are on disk.
bool siblings_export(const Document *document, const Siblings *siblings, const char *path,
                     Overwrite overwrite, Warnings *warnings, Error *err);

#endif
