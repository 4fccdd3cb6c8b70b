#include "draw/playfield.h"

#include "draw/hud.h"
#include "draw/look/dress.h"

// In track lengths. Far off, perspective would squeeze a short fade into a sudden edge.
#define NEAR_FADE 0.06
#define FAR_FADE 0.1
#define FAR_FADE_PER_LENGTH 0.3 // More for each track length past the usual window.
#define LEAST_SHOWN 0.12        // Between the two covers.
#define FARTHEST_SHOWN 1e4

// What the atlas was last stocked for.
typedef struct {
    double lane_px, height_px, track_x;
    NoteSkin shape;
    bool has_skin;
} Stock;

struct Playfield {
    SpritePool pool;
    NoteOrder order;
    View view;
    Look look;
    Stock stock;
};

Playfield *playfield_new(void)
{
    Playfield *playfield = g_new0(Playfield, 1);
    pool_init(&playfield->pool);
    return playfield;
}

void playfield_free(Playfield *playfield)
{
    if (playfield)
        pool_free(&playfield->pool);
    g_free(playfield);
}

// Loading art on the first hit would cost that frame its deadline.
static void stock_canvas(Stock *held, Canvas *canvas, const Painter *painter)
{
    const View *view = painter->view;
    const Scene *scene = painter->scene;
    look_stock_pages(painter->look, view, canvas);
    Stock wanted = {view->lane_px, view->area.h * canvas_scale(canvas), view_track(view).x,
                    scene->appearance.skin, scene->skin};
    if (wanted.lane_px == held->lane_px && wanted.height_px == held->height_px &&
        wanted.track_x == held->track_x && wanted.shape == held->shape &&
        wanted.has_skin == held->has_skin)
        return;
    *held = wanted;
    // Twice, since an atlas that the menus have filled is cleared part of the way through.
    for (int round = 0; round < 2; round++) {
        look_stock_art(painter->look, view, canvas);
        if (!scene->hide_hud)
            hud_prepare(canvas, painter);
    }
}

static void lay_out(Playfield *playfield, const Scene *scene, double scale)
{
    const Frame *frame = scene->frame;
    const Chart *chart = frame->run->chart;
    const Appearance *appearance = &scene->appearance;
    TrackPlan plan = look_plan(scene->skin, appearance, frame->lanes, chart->scratch);
    playfield->view = view_layout(scene->area, &plan, appearance, scale);
    view_stage(&playfield->view, frame, appearance);
    if (appearance->tilt_degrees > 0 || frame->has_stage || chart->templates.count > 0)
        playfield->view.page_levels = ART_DETAIL_LEVELS;
    look_dress(&playfield->look, &plan, &playfield->view, scene->skin, appearance);
}

static Painter painter_for(Playfield *playfield, const Scene *scene)
{
    const Frame *frame = scene->frame;
    Painter painter = {.scene = scene,
                       .frame = frame,
                       .view = &playfield->view,
                       .look = &playfield->look,
                       .pool = &playfield->pool,
                       .order = &playfield->order};
    Range shown = {fmax(frame->window.low, -FARTHEST_SHOWN),
                   fmin(frame->window.high, FARTHEST_SHOWN)};
    if (scene->appearance.lane_cover > 0)
        shown.high = fmin(shown.high, 1 - scene->appearance.lane_cover);
    if (scene->appearance.near_cover > 0)
        shown.low = fmin(scene->appearance.near_cover, shown.high - LEAST_SHOWN);
    painter.shown = shown;
    double far_fade = FAR_FADE + FAR_FADE_PER_LENGTH * fmax(0, shown.high - FAR_FADE - 1);
    painter.solid = (Range){shown.low + fmin(NEAR_FADE, fabs(shown.low) / 2),
                            fmax(shown.high - far_fade, shown.high * 0.75)};
    painter.solid.high = fmax(painter.solid.high, painter.solid.low);
    return painter;
}

static void draw_back_to_front(Canvas *canvas, const Painter *painter)
{
    const Scene *scene = painter->scene;
    if (scene->appearance.shown[PART_BACKGROUND])
        canvas_backdrop(canvas, scene->background, scene->area, scene->appearance.background_dim);
    else
        canvas_rect(canvas, scene->area, RGB(0));
    pool_draw(painter->pool, canvas, painter->view, LAYER_TRACK, LAYER_MARKINGS);
    hud_draw_under(canvas, painter);
    pool_draw(painter->pool, canvas, painter->view, LAYER_HALOS, LAYER_BURSTS);
    hud_draw_over(canvas, painter);
}

void playfield_draw(Playfield *playfield, Canvas *canvas, const Scene *scene)
{
    pool_clear(&playfield->pool);
    if (!(scene->area.w >= 1 && scene->area.h >= 1))
        return;
    frame_keep_nearest(scene->frame, FRAME_DRAWN_NOTES);
    lay_out(playfield, scene, canvas_scale(canvas));

    Painter painter = painter_for(playfield, scene);
    stock_canvas(&playfield->stock, canvas, &painter);
    paint_track(&painter);
    paint_notes(&painter);
    if (scene->appearance.shown[PART_BURSTS])
        paint_bursts(&painter);
    if (scene->appearance.shown[PART_KEY_MARKS] && !scene->hide_hud)
        paint_key_marks(&painter);
    pool_sort(&playfield->pool);

    canvas_push_clip(canvas, scene->area);
    draw_back_to_front(canvas, &painter);
    canvas_pop_clip(canvas);
}

int32_t playfield_note_at(const Playfield *playfield, Point point)
{
    if (!rect_contains(playfield->view.area, point))
        return NO_NOTE;
    return pool_note_at(&playfield->pool, &playfield->view, point);
}

Rect playfield_track(const Playfield *playfield)
{
    return view_track(&playfield->view);
}

Range playfield_spread(const Playfield *playfield)
{
    return view_spread(&playfield->view, playfield->view.length);
}

size_t playfield_sprite_count(const Playfield *playfield)
{
    return playfield->pool.count;
}
