#include "draw/hud.h"

#include "draw/hud/corners.h"
#include "draw/hud/feedback.h"
#include "draw/theme.h"

// With less room than this beside the track, its text is set smaller.
#define SIDE_WIDTH 176.0
#define SCORE_SIDE_WIDTH 226.0
#define MARGIN 16.0

typedef enum {
    UNDER_NOTES,
    OVER_NOTES,
    TOP_LEFT,
    MIDDLE_LEFT,
    BOTTOM_LEFT,
    TOP_RIGHT,
    PLACE_COUNT
} Place;

// A part on the track draws itself. One beside it only adds its lines to that place's card.
static const struct {
    ScreenPart part;
    Place place;
    void (*draw)(const Panel *panel, const Painter *painter);
    void (*write)(Card *card, const Painter *painter);
} PARTS[] = {
    {PART_COMBO, UNDER_NOTES, .draw = feedback_combo}, // It is large, and notes matter more.
    {PART_LIFE, UNDER_NOTES, .draw = feedback_life},   // A note that swerves may pass over it.
    {PART_JUDGEMENT, OVER_NOTES, .draw = feedback_judgement},
    {PART_ERROR_BAR, OVER_NOTES, .draw = feedback_errors},
    {PART_PROGRESS, OVER_NOTES, .draw = feedback_progress},
    {PART_SONG, TOP_LEFT, .write = corners_song},
    {PART_COUNTS, MIDDLE_LEFT, .write = corners_counts},
    {PART_SPEED, BOTTOM_LEFT, .write = corners_speed},
    {PART_SCORE, TOP_RIGHT, .write = corners_score},
    {PART_ACCURACY, TOP_RIGHT, .write = corners_accuracy},
    {PART_BEST, TOP_RIGHT, .write = corners_best},
    {PART_CLOCK, TOP_RIGHT, .write = corners_clock},
};

// The room beside the track, from which cards are cut.
typedef struct {
    Panel panel;
    Rect column;
} Side;

// A skin's author placed its combo for osu!, which draws it on top.
static Place place_of(const Painter *painter, size_t row)
{
    bool is_skins_combo = PARTS[row].part == PART_COMBO && painter->look->digits[0].reel;
    return is_skins_combo ? OVER_NOTES : PARTS[row].place;
}

static bool is_shown(const Painter *painter, size_t row, Place place)
{
    const Scene *scene = painter->scene;
    return place_of(painter, row) == place && !scene->hide_hud &&
           scene->appearance.shown[PARTS[row].part];
}

static Panel track_panel(Canvas *canvas, const Painter *painter)
{
    return (Panel){canvas, painter->frame, painter->view->unit, ALIGN_CENTRE};
}

static void draw_on_track(Canvas *canvas, const Painter *painter, Place place)
{
    Panel panel = track_panel(canvas, painter);
    for (size_t row = 0; row < G_N_ELEMENTS(PARTS); row++)
        if (is_shown(painter, row, place))
            PARTS[row].draw(&panel, painter);
}

static double side_width(const View *view, Align side)
{
    Rect track = view_track(view), area = view->area;
    return side == ALIGN_LEFT ? track.x - area.x : area.x + area.w - track.x - track.w;
}

// A track that sits well off centre sends everything to its other side.
static Align roomy_side(const View *view, Align wanted)
{
    Align other = wanted == ALIGN_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
    double width = side_width(view, wanted);
    bool is_cramped =
        width < SCORE_SIDE_WIDTH * view->unit && width < 0.6 * side_width(view, other);
    return is_cramped ? other : wanted;
}

// The text shrinks less than the track does, since it must stay readable.
static Side side_of(Canvas *canvas, const Painter *painter, Align align)
{
    const View *view = painter->view;
    double wanted = align == roomy_side(view, ALIGN_RIGHT) ? SCORE_SIDE_WIDTH : SIDE_WIDTH;
    double width = side_width(view, align), unit = fmin(pow(view->unit, 0.3), width / wanted);
    unit = fmin(fmax(unit, 0.4 * view->unit), view->area.h / 480);
    Rect area = view->area;
    Rect column = align == ALIGN_LEFT ? rect_cut_left(&area, width) : rect_cut_right(&area, width);
    return (Side){{canvas, painter->frame, unit, align},
                  rect_inset(column, fmin(MARGIN * unit, width / 30), MARGIN * view->unit)};
}

static void draw_card(const Painter *painter, Side *side, Place place)
{
    Card card = {0};
    for (size_t row = 0; row < G_N_ELEMENTS(PARTS); row++)
        if (is_shown(painter, row, place))
            PARTS[row].write(&card, painter);
    if (card.count == 0)
        return;
    double height = card_height(&side->panel, &card), gap = THEME_GAP * side->panel.unit;
    Rect box = rect_around(rect_centre(side->column), side->column.w, height);
    if (place == BOTTOM_LEFT) {
        box = rect_cut_bottom(&side->column, height);
    } else if (place != MIDDLE_LEFT) {
        box = rect_cut_top(&side->column, height);
        rect_cut_top(&side->column, gap);
    }
    if (place != MIDDLE_LEFT || height <= side->column.h)
        card_draw(&side->panel, &card, box);
}

void hud_draw_under(Canvas *canvas, const Painter *painter)
{
    draw_on_track(canvas, painter, UNDER_NOTES);
}

void hud_draw_over(Canvas *canvas, const Painter *painter)
{
    Panel panel = track_panel(canvas, painter);
    if (painter->scene->key_labels)
        feedback_keys(&panel, painter);
    draw_on_track(canvas, painter, OVER_NOTES);

    Side left = side_of(canvas, painter, roomy_side(painter->view, ALIGN_LEFT));
    Side right = side_of(canvas, painter, roomy_side(painter->view, ALIGN_RIGHT));
    draw_card(painter, &left, TOP_LEFT);
    draw_card(painter, left.panel.align == right.panel.align ? &left : &right, TOP_RIGHT);
    draw_card(painter, &left, BOTTOM_LEFT);
    draw_card(painter, &left, MIDDLE_LEFT);
}

void hud_prepare(Canvas *canvas, const Painter *painter)
{
    Panel track = track_panel(canvas, painter);
    Side left = side_of(canvas, painter, roomy_side(painter->view, ALIGN_LEFT));
    Side right = side_of(canvas, painter, roomy_side(painter->view, ALIGN_RIGHT));
    for (Face face = 0; face < FACE_COUNT; face++) {
        panel_prepare(face < FACE_SCORE ? &track : &left.panel, face);
        panel_prepare(face < FACE_SCORE ? &track : &right.panel, face);
    }
}
