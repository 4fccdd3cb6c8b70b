// state.h: what the parts of the running game share.
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/controllers.h"
#include "app/menu_keys.h"
#include "app/pacing.h"
#include "app/saver.h"
#include "app/screenshots.h"
#include "app/skin_watch.h"
#include "app/stack.h"
#include "app/stamps.h"
#include "app/window.h"

// Must stay in place from app_open to app_close.
typedef struct {
    GameWindow window;
    char *user_folder;
    Settings settings;
    Context context;
    ScreenStack stack;
    Stamps stamps;
    Controllers controllers;
    MenuKeys menu_keys;
    Saver saver;
    SkinWatch *skin_watch;
    Screenshots screenshots;

    Pacing pacing;
    bool stale; // Something has happened since the last frame.
    bool focused;
    bool render_device_lost;
    bool awaits_audio;     // A device that worked has gone, and none has taken its place.
    bool output_stood_in;  // The player has been told that the chosen device is gone.
    int failed_frames;     // In a row.
    AudioOutput output;    // As it was last asked for.
    double audio_retry_ms; // A device that does not work is left alone until then.
    double mouse_used_ms;
} App;

static inline bool app_is_running(const App *app)
{
    return app->stack.screens.count > 0;
}

#endif
