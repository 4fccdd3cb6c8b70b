// cues.h: the few words laid over the track: loading, a run-up's count, a loop's last pass.
#ifndef SCREENS_SHARED_CUES_H
#define SCREENS_SHARED_CUES_H

#include "screens/shared/session.h"

// The area is the scene's.
void cues_draw(const Session *session, Rect area);

#endif
