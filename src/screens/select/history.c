// history.c: the panel that lists a chart's plays, any of which can be watched.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define ROW_HEIGHT 60.0

static ShortText when(const Play *play)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(play->played_at);
    g_autofree char *text = time ? g_date_time_format(time, "%Y-%m-%d  %H:%M") : NULL;
    return look_format("%s", text ? text : "");
}

static void draw_counts(Canvas *canvas, const Totals *totals, Rect line)
{
    for (Grade grade = 0; grade <= GRADE_MISS; grade++) {
        uint32_t count = totals->counts[grade];
        Colour colour = count ? theme_grade_colour(grade) : THEME_FAINT;
        rect_cut_left(&line, 10 + text_draw_in(canvas, look_format("%u", count).text, line,
                                               look_text(TYPE_CAPTION, WEIGHT_MEDIUM, colour)));
    }
}

static void draw_play(Canvas *canvas, const Play *play, bool is_best, Rect row)
{
    row = rect_inset(row, THEME_GAP, 8);
    look_rank(canvas, rect_cut_left(&row, 44), TYPE_HEADING, play);
    rect_cut_left(&row, THEME_GAP);
    Rect upper = rect_cut_top(&row, 26);
    bool counts = run_setup_sets_records(&play->setup);
    text_draw_in(canvas, text_grouped(play->score).text, rect_cut_left(&upper, 140),
                 look_text(TYPE_HEADING, WEIGHT_BOLD, counts ? THEME_TEXT : THEME_MUTED));
    text_draw_in(canvas, text_percent(play->accuracy).text, rect_cut_left(&upper, 100),
                 look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_TEXT));
    text_draw_in(canvas, look_format("%s combo", text_grouped(play->totals.max_combo).text).text,
                 rect_cut_left(&upper, 130), look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));

    ShortText mods = look_mods(&play->setup);
    const char *standing = is_best ? "Best" : counts ? "" : "Practice";
    g_autofree char *label =
        g_strconcat(standing, *standing && *mods.text ? " · " : "", mods.text, NULL);
    TextStyle style = look_text(TYPE_CAPTION, WEIGHT_BOLD, counts ? THEME_ACCENT : THEME_WARNING);
    text_draw_in(canvas, label, upper, look_aligned(style, ALIGN_RIGHT));
    draw_counts(canvas, &play->totals, row);
    style = look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_MUTED);
    text_draw_in(canvas, when(play).text, row, look_aligned(style, ALIGN_RIGHT));
}

const Play *history_panel(Select *select, const Listing *chart)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = select->context->canvas;
    const Plays *plays = songs_plays(select, chart);
    g_autofree char *title =
        g_strconcat(chart->title, *chart->difficulty ? " · " : "", chart->difficulty, NULL);
    double rows = CLAMP((double)plays->count, 2, 7.5);
    Rect area = ui_modal_panel(ui, title, 800, 160 + rows * ROW_HEIGHT);
    static const Hint HINTS[] = {
        {"↑ ↓", "Play", SDLK_UNKNOWN, 0},
        {"Enter", "Watch the replay", SDLK_RETURN, 0},
        {"Esc", "Close", SDLK_ESCAPE, 0},
    };
    size_t skipped = plays->count > 0 ? 0 : 2;
    Rect hints = rect_cut_bottom(&area, HINT_BAR_HEIGHT);
    ui_hint_bar(ui, &hints, HINTS + skipped, G_N_ELEMENTS(HINTS) - skipped);
    rect_cut_bottom(&area, 8);
    if (plays->count == 0)
        text_draw_in(canvas, "Finish this chart, and the play is kept here with its replay.", area,
                     look_aligned(look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_MUTED), ALIGN_CENTRE));

    List *list = &select->score_list;
    bool watch = ui_key(ui, SDLK_RETURN);
    ui_list_keys(ui, list, plays->count);
    ui_list_begin(ui, list, area, plays->count, ROW_HEIGHT);
    for (size_t i = list->first; i < list->end; i++) {
        const Play *play = &plays->items[i];
        watch |= ui_list_row(ui, list, i) == 2;
        draw_play(canvas, play, play == plays_best(plays, play->setup.rate),
                  ui_list_row_rect(list, i));
    }
    ui_list_end(ui);
    if (ui_key(ui, SDLK_ESCAPE) || ui_key(ui, SDLK_F3))
        select->panel = PANEL_NONE;
    ui_modal_end(ui);
    return watch && plays->count > 0 ? &plays->items[list->selected] : NULL;
}
