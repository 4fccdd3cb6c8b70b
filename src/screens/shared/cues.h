// cues.h: the few words that go with a song: loading, a run-up's count, a loop's last pass.
// They and the toasts keep beside the track, and are left out if there is no room.
#ifndef SCREENS_SHARED_CUES_H
#define SCREENS_SHARED_CUES_H

#include "screens/shared/session.h"

// Call it after session_draw, with the scene's area. Returns the room that is left beside the
// track, which it gives to the toasts.
Rect cues_draw(const Session *session, Rect area);

// For a screen that has taken some of that room for itself.
void cues_place_toasts(const Session *session, Rect area, Rect room);

#endif
