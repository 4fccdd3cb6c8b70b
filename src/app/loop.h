// loop.h: the running game, a frame at a time. Between frames it waits on events, so that each is
// stamped and handed on as it comes.
#ifndef APP_LOOP_H
#define APP_LOOP_H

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

    double earliest_frame_ms; // By the frame cap.
    bool stale;               // Something has happened since the last frame.
    bool focused;
    bool render_device_lost;
    bool awaits_audio;     // A device that worked has gone, and none has taken its place.
    int failed_frames;     // In a row.
    int buffer_frames;     // As the audio device was opened with.
    double audio_retry_ms; // A device that does not work is left alone until then.
    double mouse_used_ms;
} App;

// Frees the request. On failure there is nothing to close.
bool app_open(App *app, Request first, Error *err);
void app_close(App *app);

static inline bool app_is_running(const App *app)
{
    return app->stack.screens.count > 0;
}

static inline Volumes volumes_of(const Settings *settings)
{
    return (Volumes){settings->master_volume, settings->music_volume, settings->effects_volume};
}

// Hands on events until a frame is due, and draws it. An idle game returns with none drawn after
// a short while. Fails only if the game cannot go on.
bool app_step(App *app, Error *err);

#endif
