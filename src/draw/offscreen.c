#include "draw/offscreen.h"

bool offscreen_open(Offscreen *offscreen, const Run *run, const Motion *motion, Picture *background,
                    int width_px, int height_px, Error *err)
{
    Canvas *canvas = canvas_new_offscreen(width_px, height_px, err);
    if (!canvas)
        return false;
    *offscreen = (Offscreen){.scene = {.appearance = appearance_default(),
                                       .background = background,
                                       .area = canvas_bounds(canvas)},
                             .run = run,
                             .motion = motion,
                             .canvas = canvas,
                             .playfield = playfield_new()};
    return true;
}

void offscreen_close(Offscreen *offscreen)
{
    playfield_free(offscreen->playfield);
    canvas_free(offscreen->canvas);
    frame_free(&offscreen->frame);
}

SDL_Surface *offscreen_draw(Offscreen *offscreen, double ms, double speed)
{
    frame_build(&offscreen->frame, offscreen->run, offscreen->motion, frame_time_at(ms, speed));
    offscreen->scene.frame = &offscreen->frame;
    canvas_begin(offscreen->canvas);
    playfield_draw(offscreen->playfield, offscreen->canvas, &offscreen->scene);
    canvas_end(offscreen->canvas);
    return canvas_surface(offscreen->canvas);
}
