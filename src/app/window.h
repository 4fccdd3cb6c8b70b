// window.h: the window, its renderer and the canvas on it.
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "draw/canvas.h"
#include "store/settings.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    Canvas *canvas;
    bool vsync, fullscreen;
    WindowPlace place; // As it was last seen.
} GameWindow;

// Starts SDL's video. On failure there is nothing to close.
bool window_open(GameWindow *window, const Settings *settings, Error *err);
void window_close(GameWindow *window);

// Replaces a renderer that has stopped working. The canvas stays the same one.
bool window_renew_renderer(GameWindow *window, bool in_software, Error *err);

// Reads `place` again, and returns whether it has changed.
bool window_has_moved(GameWindow *window);
// In frames a second; 0 unless frames wait for the refresh.
int window_refresh_rate(const GameWindow *window);

// Each does nothing unless it is a change.
void window_set_mode(GameWindow *window, bool fullscreen, bool vsync);
void window_keep_awake(bool awake);
void window_set_title(GameWindow *window, const char *title);
// With NULL, turns text input off, so that no input method can delay or swallow a key.
void window_set_text_caret(GameWindow *window, const Rect *caret);

#endif
