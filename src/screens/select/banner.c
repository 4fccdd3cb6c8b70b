// banner.c: the selected song's cover and title, and the tags over them.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define COVER_FADE_MS 160.0
#define STEPPER_WIDTH 104.0

static void update_cover(Select *select, const Listing *chart, Rect banner)
{
    Context *context = select->context;
    int side = (int)fmin(banner.w * canvas_scale(context->canvas), PICTURE_BACKGROUND_SIDE);
    Picture *picture;
    if (!loader_picture(select->loader, chart, LOAD_COVER, side, &picture) ||
        picture == select->cover)
        return;
    picture_release(select->cover);
    select->cover = picture ? picture_retain(picture) : NULL;
    select->cover_ms = ui_now_ms(context->ui);
}

// For a song with no picture: notes falling down a wall of lanes, scattered by its hash.
static void draw_plain_cover(Canvas *canvas, const Listing *chart, Rect banner)
{
    const int columns = DENSITY_BINS / 4;
    Colour colour = look_song_colour(chart);
    canvas_rounded(canvas, banner, THEME_RADIUS, colour_mix(THEME_PANEL, colour, 0.22));
    Rect wall = rect_inset(banner, DETAILS_PADDING - 3, 0);
    double width = wall.w / columns;
    for (int i = 0; i < columns; i++) {
        int scatter = g_ascii_xdigit_value(chart->hash.hex[i]);
        double drop = banner.h * lerp(0.1, 0.62, scatter / 15.0);
        Rect trail = rect_inset((Rect){wall.x + width * i, banner.y, width, drop}, 3, 0);
        canvas_gradient_down(canvas, trail, colour_fade(colour, 0), colour_fade(colour, 0.22));
        canvas_rounded(canvas, (Rect){trail.x, trail.y + drop - 2, trail.w, 10}, 3,
                       colour_fade(colour, 0.85));
    }
}

static void draw_banner(Select *select, const Listing *chart, Rect banner)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = select->context->canvas;
    update_cover(select, chart, banner);
    double shown = clamp_unit((ui_now_ms(ui) - select->cover_ms) / COVER_FADE_MS);
    if (select->cover)
        canvas_picture(canvas, select->cover, banner, THEME_RADIUS,
                       colour_mix(THEME_FAINT, THEME_WHITE, shown));
    else
        draw_plain_cover(canvas, chart, banner);
    if (shown < 1)
        ui_redraw_in(ui, UI_ANIMATION_MS);

    // The picture sinks into the panel, so that the title can be read on any of them.
    Rect shade = banner;
    canvas_rect(canvas, rect_cut_bottom(&shade, THEME_RADIUS), THEME_PANEL);
    Colour dusk = colour_fade(THEME_PANEL, 0.7);
    canvas_gradient_down(canvas, rect_cut_bottom(&shade, 66), dusk, THEME_PANEL);
    canvas_gradient_down(canvas, rect_cut_bottom(&shade, fmin(76, shade.h)), colour_fade(dusk, 0),
                         dusk);

    Rect text = rect_inset(banner, DETAILS_PADDING, 0);
    Rect credits = rect_cut_bottom(&text, 26);
    TextStyle title = look_text(TYPE_TITLE, WEIGHT_BLACK, THEME_WHITE);
    const char *name = look_titled(browser_song(&select->browser), chart)->title;
    if (text_width(canvas, name, title) > text.w)
        title.size = TYPE_HEADING;
    Rect line = rect_cut_bottom(&text, 44);
    text_draw_in(canvas, name, line, title);
    if (text_width(canvas, name, title) > text.w)
        ui_tip(ui, line, name);
    double used = text_draw_in(canvas, look_artist(chart), credits,
                               look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_TEXT));
    rect_cut_left(&credits, used + THEME_GAP);
    g_autofree char *charter = g_strconcat("charted by ", chart->author, NULL);
    if (*chart->author && credits.w > 100)
        text_draw_in(canvas, charter, credits, look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));
}

// A label over the banner, taken off the right of the row. Returns whether it was clicked.
static bool tag(Ui *ui, Rect *row, const char *text, Colour colour)
{
    Canvas *canvas = ui_canvas(ui);
    TextStyle style = look_aligned(look_text(TYPE_CAPTION, WEIGHT_BOLD, colour), ALIGN_CENTRE);
    if (row->w < 2 * row->h)
        return false;
    Rect pill = rect_cut_right(row, fmin(row->w, text_width(canvas, text, style) + 2 * THEME_GAP));
    rect_cut_right(row, 8);
    canvas_rounded(canvas, pill, pill.h / 2, colour_fade(THEME_NIGHT, 0.85));
    text_draw_in(canvas, text, pill, style);
    return ui_clicks(ui, pill);
}

static void heart(Select *select, const Listing *chart, Rect box)
{
    Ui *ui = select->context->ui;
    Colour colour = collect_is_favourite(select, chart) ? THEME_ROSE
                    : ui_hovered(ui, box)               ? THEME_TEXT
                                                        : THEME_FAINT;
    canvas_rounded(ui_canvas(ui), box, box.h / 2, colour_fade(THEME_NIGHT, 0.85));
    text_draw_in(ui_canvas(ui), LOOK_HEART, box,
                 look_aligned(look_text(TYPE_SMALL, WEIGHT_BOLD, colour), ALIGN_CENTRE));
    ui_tip(ui, box, SELECT[SELECT_FAVOURITE].help);
    if (ui_clicks(ui, box))
        select->asked = SELECT_FAVOURITE;
}

// Its ends and the wheel step the rate, and its middle opens the mods.
static void rate_stepper(Select *select, Rect pill)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = ui_canvas(ui);
    canvas_rounded(canvas, pill, pill.h / 2, colour_fade(THEME_NIGHT, 0.85));
    ui_action_tip(ui, pill, SELECT[SELECT_RATE]);
    int steps = (int)lround(ui_wheel(ui, pill));
    TextStyle style = look_aligned(look_text(TYPE_BODY, WEIGHT_BOLD, THEME_MUTED), ALIGN_CENTRE);
    for (int step = -1; step <= 1; step += 2) {
        Rect end = step < 0 ? rect_cut_left(&pill, pill.h) : rect_cut_right(&pill, pill.h);
        if (ui_hovered(ui, end))
            canvas_rounded(canvas, end, end.h / 2, THEME_HOVER);
        text_draw_in(canvas, step < 0 ? "−" : "+", end, style);
        steps += ui_clicks(ui, end) ? step : 0;
    }
    // For the next frame: another rate may list other charts, and this one is half drawn.
    select->asked_rate_steps = steps;
    if (steps != 0)
        ui_redraw_in(ui, 0);
    style.size = TYPE_CAPTION;
    style.colour = select->setup.rate == 1 ? THEME_TEXT : THEME_ACCENT;
    text_draw_in(canvas, look_format("%.2f×", select->setup.rate).text, pill, style);
    if (ui_clicks(ui, pill))
        select->asked = SELECT_MODS;
}

static void tags(Select *select, const Listing *chart, Rect row)
{
    Ui *ui = select->context->ui;
    RunSetup rateless = setup_for_chart(select, chart);
    rateless.rate = 1;
    ShortText mods = look_mods(&rateless);
    bool clicked = *mods.text && tag(ui, &row, mods.text, THEME_ACCENT);
    ShortText target = look_format("Target %g%%", 100 * select->chart_target);
    if (select->chart_target > 0 && tag(ui, &row, target.text, THEME_ROSE))
        select->asked = SELECT_TARGET;
    if (!run_setup_sets_records(&rateless))
        clicked |= tag(ui, &row, "Sets no record", THEME_WARNING);
    ShortText offset = look_format("Offset %+.0f ms", select->chart_offset_ms);
    if (select->chart_offset_ms != 0 && tag(ui, &row, offset.text, THEME_TEXT))
        ui_toast(ui, TOAST_INFO, "This chart has its own offset. O in its results changes it.");
    const char *problem = select->music_problem.message;
    if (*problem && tag(ui, &row, "No music", THEME_MUTED))
        ui_toast(ui, TOAST_INFO, "%s", problem);
    if (clicked)
        select->asked = SELECT_MODS;
}

void banner_frame(Select *select, const Listing *chart, Rect area)
{
    draw_banner(select, chart, area);
    area = rect_inset(area, THEME_GAP, THEME_GAP);
    Rect row = rect_cut_top(&area, 28);
    heart(select, chart, rect_cut_left(&row, 36));
    rate_stepper(select, rect_cut_right(&row, STEPPER_WIDTH));
    tags(select, chart, rect_inset(row, 8, 0));
}
