// screen.h: what a screen provides to the loop, and what all screens share.
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "audio/audio.h"
#include "draw/skin.h"
#include "draw/widgets.h"
#include "screens/request.h"
#include "screens/shared/lane_keys.h"
#include "store/scores.h"
#include "store/settings.h"

// It outlives every screen.
typedef struct {
    Canvas *canvas;
    Ui *ui; // Also for toasts, text input and asking for another frame.
    Audio *audio;
    Settings *settings;
    Scores *scores;
    // The loop replaces these between frames. The skin is NULL for the game's own look.
    const Skin *skin;
    const char *skin_problem; // Why the chosen one cannot be read, or NULL.
    const char *user_folder;
    char title[256]; // The loop's copy of what context_set_title was given.
    bool settings_changed;
    bool song_is_running; // Set in each frame, to hold off the screensaver.
    // Until then these keys do nothing in menus, because the player's hands may still be playing.
    LaneKeys idle_keys;
    double idle_until_ms;
} Context;

// Call it after changing a setting, as often as need be: the loop writes the file soon, on another
// thread. The loop also applies volumes, buffer size, frame cap, vsync and fullscreen.
void context_save_settings(Context *context);

// Adds to the window's title, which then reads "Notefall - NAME - this", until the screen changes.
void context_set_title(Context *context, const char *format, ...) PRINTF_LIKE(2);

// The loop has already done what it can to recover. A song should pause for each of them.
typedef enum {
    INTERRUPTION_FOCUS, // Told before the releases of any keys that were down.
    INTERRUPTION_AUDIO_DEVICE,
    INTERRUPTION_RENDER_DEVICE,
    INTERRUPTION_CONTROLLER, // One was unplugged.
} Interruption;

// `self` is what open returned. Only name, open, frame and close must be set.
typedef struct {
    const char *name;

    // May take from the request (request_take, g_steal_pointer); the loop frees the rest. NULL is
    // a failure, which is shown on the screen beneath, or printed if there is none.
    void *(*open)(Context *context, Request *request, Error *err);
    void (*close)(void *self);

    // Another screen is about to open over this one; and this one is on top again.
    void (*suspend)(void *self);
    void (*resume)(void *self);

    // Each SDL event as it comes, with the time at which it happened on platform_now_ms: for what
    // must be timed or cannot be had from the Ui, as lane keys, joysticks (presses.h) and
    // SDL_DROPFILE (whose path the loop frees). Stamps of keys and buttons never fall. Return true
    // to keep it from the Ui, where a controller's buttons act as keys; or if a drop was taken.
    bool (*event)(void *self, const SDL_Event *event, double stamp_ms);

    // It closes when a file is dropped, which goes to the screen beneath, or else to song select.
    bool yields_to_drops;

    // Updates, and draws over the whole canvas. Every event stamped before now_ms has been given.
    // To be called again without an event, ask with ui_redraw_in: 0 while a song is running.
    Transition (*frame)(void *self, double now_ms);

    // Called every 25 ms or sooner, even while idle. Returns whether a frame is needed.
    bool (*poll)(void *self, double now_ms);

    void (*interrupt)(void *self, Interruption interruption);

    // The window is being closed. To ask the player first, return false, and later TRANSITION_QUIT.
    bool (*may_quit)(void *self);
} Screen;

// Each is defined in the file of its name. app/stack.c lists them.
extern const Screen SELECT_SCREEN;
extern const Screen PLAY_SCREEN;
extern const Screen PREVIEW_SCREEN;
extern const Screen EDITOR_SCREEN;
extern const Screen NEW_CHART_SCREEN;
extern const Screen RESULTS_SCREEN;
extern const Screen SETTINGS_SCREEN;
extern const Screen CALIBRATION_SCREEN;

#endif
