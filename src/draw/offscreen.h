// offscreen.h: what a player would see of a run at any time, drawn with no display.
#ifndef DRAW_OFFSCREEN_H
#define DRAW_OFFSCREEN_H

#include "draw/playfield.h"

typedef struct {
    Scene scene; // The default appearance and the full HUD; change it freely between frames.
    const Run *run;
    const Motion *motion;
    Frame frame;
    Canvas *canvas;
    Playfield *playfield;
} Offscreen;

// The run, the motion and the background, which may be NULL, must last until offscreen_close.
bool offscreen_open(Offscreen *offscreen, const Run *run, const Motion *motion, Picture *background,
                    int width_px, int height_px, Error *err);
void offscreen_close(Offscreen *offscreen);

// SDL_PIXELFORMAT_RGB888, and valid until the next call.
SDL_Surface *offscreen_draw(Offscreen *offscreen, double ms, double speed);

#endif
