// painter.h: what the parts of the playfield share while they fill the sprite pool.
#ifndef DRAW_PLAYFIELD_PAINTER_H
#define DRAW_PLAYFIELD_PAINTER_H

#include "draw/playfield/pool.h"
#include "draw/playfield/skin.h"

// Kept free at the near edge, in the units of a 720-high area.
#define ERROR_BAR_ROOM 36.0

typedef struct {
    const Scene *scene;
    const Frame *frame;
    const View *view;
    SpritePool *pool;
    LaneSkin skins[LIMIT_LANES];
    Range shown; // The positions at which anything can be seen,
    Range solid; // and those at which it has not begun to fade.
} Painter;

// In this order, they add a flat view's sprites from the back to the front.
void paint_track(const Painter *painter);
void paint_notes(const Painter *painter);
void paint_bursts(const Painter *painter);

static inline double painter_opacity(const Painter *painter, double pos)
{
    Range shown = painter->shown, solid = painter->solid;
    if (pos > solid.high)
        return clamp_unit((shown.high - pos) / (shown.high - solid.high));
    return pos < solid.low ? clamp_unit((pos - shown.low) / (solid.low - shown.low)) : 1;
}

// A lane's own space, moved by so many lane widths.
static inline Transform painter_place(const Painter *painter, int lane, double x, double y)
{
    Transform place = painter->view->lanes[lane];
    place.origin = vec3_along(vec3_along(place.origin, place.x, x), place.y, y);
    return place;
}

// Where a key's lamp or label goes: just past the receptor, or 0, on it, if there is no room.
static inline double painter_key_y(const Painter *painter, int lane)
{
    double unit = painter->view->unit / painter->view->lane_width;
    double distance = art_size(painter->skins[lane].face).y / 2 + 22 * unit;
    return distance + (ERROR_BAR_ROOM + 10) * unit > painter->view->apron ? 0 : -distance;
}

// 1 at age 0, and 0 from the end of its life on.
static inline double life_left(double age_ms, double life_ms)
{
    return clamp_unit(1 - age_ms / life_ms);
}

#endif
