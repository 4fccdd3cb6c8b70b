// desk.h: what the editor's panels share: the chart's document, and the selected notes.
#ifndef SCREENS_EDITOR_DESK_H
#define SCREENS_EDITOR_DESK_H

#include "author/recovery.h"
#include "author/selection.h"
#include "screens/editor/rows.h"
#include "screens/shared/session.h"

typedef struct {
    Session *session;
    Ui *ui;
    Document document;
    Recovery recovery;
    unsigned chart_revision; // Rises with each new version of the chart,
    unsigned revision;       // and this also when its motion is turned on or off.

    Selection selection;
    int32_t focus;           // The selected note that the inspector shows, or NO_NOTE.
    Range sight_ms;          // What the page showed of the song in the last frame.
    bool told_of_notes_left; // Behind by the beats, which is said once.
} Desk;

// For a session that is open. On failure there is nothing to close.
bool desk_open(Desk *desk, Session *session, Error *err);
void desk_close(Desk *desk);

// Call it after each call that may have changed the document: it puts the change on screen.
void desk_follow(Desk *desk);

// An edit is made to the draft and then committed, which on failure says why. The name is a literal
// such as "move point". Parts of one name, as in a drag, are undone together: end them with
// desk_end_step. Pointers into the chart do not outlast a commit.
Draft *desk_draft(Desk *desk);
bool desk_commit(Desk *desk, const char *name);
bool desk_commit_part(Desk *desk, const char *name);
void desk_end_step(Desk *desk);

// Selects the notes that the last edit added or changed.
void desk_select_touched(Desk *desk);
void desk_select_only(Desk *desk, int32_t note);
// Call it after changing the selection by hand.
void desk_keep_focus_selected(Desk *desk);

// The song time that the player was hearing at an event's stamp.
double desk_heard_ms(const Desk *desk, double stamp_ms);

// Pauses at a time when the note is on screen, if there is one, unless it can be seen already.
void desk_reveal(Desk *desk, uint32_t note);

// Whether the playhead is where desk_reveal could have left it, or not far on.
bool desk_is_near(const Desk *desk, uint32_t note);

// The player's speed over the rate: the K of a relative template.
double desk_scale(const Desk *desk);

// The template's name, or else its index.
ShortText desk_template_name(const Desk *desk, int32_t index);

#endif
