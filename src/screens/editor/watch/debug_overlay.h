// debug_overlay.h: what the last frame cost.
#ifndef SCREENS_EDITOR_WATCH_DEBUG_OVERLAY_H
#define SCREENS_EDITOR_WATCH_DEBUG_OVERLAY_H

#include "screens/shared/frame_rate.h"
#include "screens/shared/session.h"

// Start from a zeroed one, and set `open` to show it.
typedef struct {
    bool open;
    FrameRate rate;
} DebugOverlay;

void debug_overlay_draw(DebugOverlay *overlay, const Session *session, Rect field);

#endif
