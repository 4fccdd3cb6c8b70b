// desk.h: what the workbench's panels share: the chart's document, and the selected notes.
#ifndef SCREENS_EDITOR_DESK_H
#define SCREENS_EDITOR_DESK_H

#include "author/document.h"
#include "author/selection.h"
#include "screens/editor/rows.h"
#include "screens/shared/session.h"

typedef struct {
    Session *session;
    Ui *ui;
    Document document;
    unsigned chart_revision; // Rises with each new version of the chart,
    unsigned revision;       // and this also with each change to its motion, as in a drag.

    Selection selection;
    int32_t focus; // The selected note that the inspector shows, or NO_NOTE.
} Desk;

// Puts a new version of the chart on screen, and takes it.
void desk_show(Desk *desk, Chart *chart);

// An edit is made to the text that desk_draft returns. desk_commit frees that, and on failure
// says why. The name is a literal such as "move point".
GString *desk_draft(Desk *desk);
bool desk_commit(Desk *desk, GString *draft, const char *name);

void desk_select_only(Desk *desk, int32_t note);

// Pauses at a time when the note is on screen, if there is one, unless it can be seen already.
void desk_reveal(Desk *desk, uint32_t note);

// Whether the playhead is where desk_reveal could have left it, or not far on.
bool desk_is_near(const Desk *desk, uint32_t note);

// The player's speed over the rate: the K of a relative template.
double desk_scale(const Desk *desk);

// The template's name, or else its index.
ShortText desk_template_name(const Desk *desk, int32_t index);

#endif
