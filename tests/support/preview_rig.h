// preview_rig.h: the preview, paused on a small chart in a folder of its own.
#ifndef SUPPORT_PREVIEW_RIG_H
#define SUPPORT_PREVIEW_RIG_H

#include "screens/editor/state.h"
#include "support/game.h"

// Saved as on Windows, and with another tool's key. Its notes are a tap in lane 0 at 5 s with the
// template "slow", a tap in lane 1 at 5.25 s, a hold in lane 2 from 10 to 12 s, and a tap at 60 s.
extern const char RIG_CHART[];
#define RIG_START_MS 4800.0

typedef struct {
    App app;
    char *home;
    char *path;
    Editor *preview;
    Transport *transport;
} PreviewRig;

// For cmocka. The state is a rig with RIG_CHART open at speed 1.
int preview_rig_setup(void **state);
int preview_rig_teardown(void **state);
#define PREVIEW_TEST(name)                                                                         \
    cmocka_unit_test_setup_teardown(name, preview_rig_setup, preview_rig_teardown)

// Starts again on another file. It frees the request.
void preview_rig_reopen(PreviewRig *rig, ChartRequest request);

// A copy of the text, to free with g_free, in which `old`, which must be there, is replaced.
char *text_with(const char *text, const char *old, const char *new);

// Changes the chart's file as an editor does that saves by renaming, and waits for the title.
void preview_rig_save(PreviewRig *rig, const char *old, const char *new, const char *title);

// Requires the chart's file to hold exactly this.
void preview_rig_assert_file(const PreviewRig *rig, const char *text);

// The note as the last frame had it, which it must have.
FrameNote preview_rig_drawn(const PreviewRig *rig, uint32_t note);

#endif
