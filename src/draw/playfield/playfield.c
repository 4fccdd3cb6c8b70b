#include "draw/playfield.h"

#include "draw/playfield/hud.h"

#define FAR_FADE 0.1 // In track lengths.
#define NEAR_FADE 0.06
#define FARTHEST_SHOWN 1e4

struct Playfield {
    SpritePool pool;
    View view;
    Point stocked_px; // The lane width and area height for which the atlas was last stocked.
};

Playfield *playfield_new(void)
{
    Playfield *playfield = g_new0(Playfield, 1);
    sprites_init(&playfield->pool);
    return playfield;
}

void playfield_free(Playfield *playfield)
{
    if (playfield)
        sprites_free(&playfield->pool);
    g_free(playfield);
}

// Loading art on the first hit would cost that frame its deadline.
static void stock_atlas(Playfield *playfield, Canvas *canvas, const Scene *scene)
{
    const View *view = &playfield->view;
    Point sizes = {view->lane_width * canvas_scale(canvas), view->area.h * canvas_scale(canvas)};
    if (sizes.x == playfield->stocked_px.x && sizes.y == playfield->stocked_px.y)
        return;
    playfield->stocked_px = sizes;
    for (Art art = ART_SOLID; art < ART_COUNT; art++)
        for (int halvings = 0; halvings < ART_DETAIL_LEVELS; halvings++)
            art_patch(canvas, art, sizes.x, halvings);
    if (scene->hud != HUD_NONE)
        hud_prepare(canvas, view, scene->frame->lanes);
}

static Painter painter_for(Playfield *playfield, const Scene *scene)
{
    const Frame *frame = scene->frame;
    Painter painter = {
        .scene = scene, .frame = frame, .view = &playfield->view, .pool = &playfield->pool};
    for (int lane = 0; lane < frame->lanes; lane++)
        painter.skins[lane] = skin_of_lane(&scene->appearance, lane, frame->lanes);

    Range shown = {fmax(frame->window.low, -FARTHEST_SHOWN),
                   fmin(frame->window.high, FARTHEST_SHOWN)};
    if (scene->appearance.lane_cover > 0)
        shown.high = fmin(shown.high, 1 - scene->appearance.lane_cover);
    painter.shown = shown;
    painter.solid = (Range){fmin(shown.low + NEAR_FADE, shown.low / 2),
                            fmax(shown.high - FAR_FADE, shown.high * 0.75)};
    return painter;
}

void playfield_draw(Playfield *playfield, Canvas *canvas, const Scene *scene)
{
    sprites_clear(&playfield->pool);
    if (!(scene->area.w >= 1 && scene->area.h >= 1))
        return;
    frame_keep_nearest(scene->frame, FRAME_DRAWN_NOTES);
    playfield->view =
        view_build(scene->area, scene->frame, &scene->appearance, canvas_scale(canvas));
    stock_atlas(playfield, canvas, scene);

    Painter painter = painter_for(playfield, scene);
    paint_track(&painter);
    paint_notes(&painter);
    paint_bursts(&painter);

    canvas_push_clip(canvas, scene->area);
    canvas_backdrop(canvas, scene->background, scene->area, scene->appearance.background_dim);
    sprites_draw(&playfield->pool, canvas, &playfield->view);
    hud_draw(canvas, &painter);
    canvas_pop_clip(canvas);
}

int32_t playfield_note_at(const Playfield *playfield, Point point)
{
    if (!rect_contains(playfield->view.area, point))
        return NO_NOTE;
    return sprites_note_at(&playfield->pool, &playfield->view, point);
}

size_t playfield_sprite_count(const Playfield *playfield)
{
    return playfield->pool.count;
}

Rect playfield_track_rect(Rect area, int lanes, const Appearance *appearance)
{
    View view = view_layout(area, lanes, appearance, 1);
    double width = view.lane_width * lanes;
    return (Rect){view.line.x - width / 2, area.y, width, area.h};
}
