// rows.c: the search field, the list of songs, and the line beneath it.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define ROW_HEIGHT 68.0
#define THUMBNAIL_WIDTH 84.0
#define STATUS_HEIGHT 30.0
#define PIPS_MAX 8
#define PIP_STEP 9.0
#define QUIET_SCAN_MS 300.0 // A scan shorter than this is not worth a flash of the bar.

static void draw_thumbnail(Select *select, const Listing *chart, Rect box)
{
    Canvas *canvas = select->context->canvas;
    Picture *picture;
    // Twice the width, so that a wide banner is still sharp when cropped.
    int side = (int)(2 * box.w * canvas_scale(canvas));
    bool loaded = loader_picture(select->loader, chart, LOAD_THUMBNAIL, side, &picture);
    if (picture) {
        canvas_picture(canvas, picture, box, 6, THEME_WHITE);
        return;
    }
    Colour colour = *chart->problem ? THEME_WARNING : look_song_colour(chart);
    canvas_rounded(canvas, box, 6, colour_mix(THEME_PANEL, colour, loaded ? 0.2 : 0.05));
    char initial[8] = "!";
    if (!*chart->problem)
        initial[g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(chart->title)), initial)] = 0;
    if (loaded)
        text_draw_in(canvas, initial, box,
                     look_aligned(look_text(TYPE_HEADING, WEIGHT_BLACK, colour), ALIGN_CENTRE));
}

// A bar for each chart, as tall as it is hard; of too many, an even sample.
static void draw_pips(Select *select, size_t song, Rect *line)
{
    const Matches *matches = &select->browser.matches;
    size_t count = matches->songs.items[song].count, shown = MIN(count, PIPS_MAX);
    for (size_t pip = shown; pip-- > 0;) {
        const Listing *chart = match_chart(matches, song, pip * (count - 1) / MAX(shown - 1, 1));
        double level = chart->rating * select->setup.rate;
        double height = lerp(5, 18, clamp_unit(level / 24));
        Rect place = rect_cut_right(line, PIP_STEP);
        canvas_rounded(select->context->canvas,
                       (Rect){place.x + 3, rect_centre(place).y + 9 - height, 6, height}, 2,
                       look_level_colour(level));
    }
}

static ShortText lanes_label(const Matches *matches, size_t song)
{
    int fewest = match_chart(matches, song, 0)->lanes, kinds = 1, most = fewest;
    for (size_t i = 1; i < matches->songs.items[song].count; i++) {
        kinds += match_chart(matches, song, i)->lanes != most;
        most = match_chart(matches, song, i)->lanes;
    }
    return kinds == 1 ? look_format("%dK", most)
                      : look_format("%dK%s%dK", fewest, kinds == 2 ? " " : "–", most);
}

// At the right of the two lines: what the list is sorted by, if a row does not say it anyway.
static void draw_figures(Select *select, size_t song, Rect *upper, Rect *lower)
{
    Canvas *canvas = select->context->canvas;
    const Listing *chart = match_chart(&select->browser.matches, song, 0);
    double rate = select->setup.rate;
    if (select->query.sort == SORT_DIFFICULTY) {
        TextStyle style =
            look_text(TYPE_BODY, WEIGHT_BOLD, look_level_colour(chart->rating * rate));
        rect_cut_right(upper, text_draw_in(canvas, look_format("%.1f", chart->rating * rate).text,
                                           *upper, look_aligned(style, ALIGN_RIGHT)));
    } else {
        draw_pips(select, song, upper);
    }
    ShortText label = lanes_label(&select->browser.matches, song);
    if (select->query.sort == SORT_LENGTH)
        label = look_format("%s · %s", text_clock(chart->length_ms / rate).text, label.text);
    if (select->query.sort == SORT_BPM)
        label = look_format("%.4g BPM · %s", round(chart->bpm * rate), label.text);
    TextStyle style =
        look_aligned(look_text(TYPE_CAPTION, WEIGHT_MEDIUM, THEME_MUTED), ALIGN_RIGHT);
    rect_cut_right(lower, text_draw_in(canvas, label.text, *lower, style) + THEME_GAP);
    rect_cut_right(upper, THEME_GAP);
}

static void draw_row(Select *select, size_t song, Rect row)
{
    Canvas *canvas = select->context->canvas;
    const Listing *chart = match_chart(&select->browser.matches, song, 0);
    row = rect_inset(row, 8, 10);
    draw_thumbnail(select, chart, rect_cut_left(&row, THUMBNAIL_WIDTH));
    rect_cut_left(&row, 14);
    rect_cut_right(&row, 6);
    row = rect_inset(row, 0, 2);
    Rect upper = rect_cut_top(&row, row.h / 2);
    bool broken = *chart->problem;
    if (!broken)
        draw_figures(select, song, &upper, &row);
    text_draw_in(canvas, chart->title, upper,
                 look_text(TYPE_BODY, WEIGHT_BOLD, broken ? THEME_MUTED : THEME_TEXT));
    const char *second = broken                                  ? chart->problem
                         : select->query.sort == SORT_DIFFICULTY ? look_chart_name(chart)
                                                                 : chart->artist;
    text_draw_in(canvas, second, row,
                 look_text(TYPE_SMALL, WEIGHT_REGULAR, broken ? THEME_WARNING : THEME_MUTED));
}

static void draw_scan(Select *select, Rect line, TextStyle style)
{
    ScanProgress progress = select->progress;
    ShortText text = look_format("Looking… %s", look_count(progress.found, "file").text);
    if (progress.to_read > 0)
        text = look_format("Reading %s of %s", text_grouped(progress.read + 1).text,
                           text_grouped(progress.to_read).text);
    style.tabular = true;
    Rect bar = rect_cut_right(&line, 64);
    ui_progress(select->context->ui, rect_around(rect_centre(bar), bar.w, 6),
                progress.to_read ? (double)progress.read / (double)progress.to_read : -1);
    rect_cut_right(&line, 8);
    text_draw_in(select->context->canvas, text.text, line, style);
}

static void draw_status(Select *select, Rect line)
{
    Context *context = select->context;
    const Matches *matches = &select->browser.matches;
    TextStyle style = look_text(TYPE_CAPTION, WEIGHT_MEDIUM, THEME_MUTED);
    size_t songs = matches->songs.count - matches->problem_count;
    ShortText count = look_count(songs, select->query.sort == SORT_DIFFICULTY ? "chart" : "song");
    if (select->query.filter != SHOW_PROBLEMS)
        rect_cut_left(&line, text_draw_in(context->canvas, count.text, line, style) + THEME_GAP);

    style.align = ALIGN_RIGHT;
    size_t problems = library_catalog(select->library)->problems.count;
    if (select->progress.scanning &&
        ui_now_ms(context->ui) - select->scan_started_ms > QUIET_SCAN_MS) {
        draw_scan(select, line, style);
    } else if (problems > 0) {
        style.colour = THEME_WARNING;
        ShortText text = look_format("%s could not be read", text_grouped(problems).text);
        double width = text_draw_in(context->canvas, text.text, line, style);
        if (ui_clicks(context->ui, rect_cut_right(&line, width))) {
            select->query.filter = select->query.filter == SHOW_PROBLEMS ? SHOW_ALL : SHOW_PROBLEMS;
            songs_query(select);
        }
    }
}

// In the room that a short list leaves. Returns whether its button was clicked.
static bool invitation(Ui *ui, Rect room)
{
    const double height = 110;
    if (room.h < height + 2 * THEME_GAP)
        return false;
    Rect box = rect_around(rect_centre(room), room.w - 2 * THEME_GAP, height);
    Rect button = rect_around(rect_centre(rect_cut_top(&box, 58)), 240, CONTROL_HEIGHT + 4);
    text_draw_in(ui_canvas(ui), "or drop a folder or an archive here", rect_cut_top(&box, 26),
                 look_aligned(look_text(TYPE_SMALL, WEIGHT_MEDIUM, THEME_MUTED), ALIGN_CENTRE));
    text_draw_in(ui_canvas(ui), "osu!mania · Quaver · StepMania · Malody", box,
                 look_aligned(look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_FAINT), ALIGN_CENTRE));
    return ui_button(ui, button, "Add your songs (Ctrl+O)", BUTTON_PLAIN);
}

static Action song_list(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    Browser *browser = &select->browser;
    List *list = &select->song_list;
    size_t count = browser->matches.songs.count;
    Action action = ACTION_NONE;
    list->selected = browser->song;
    ui_list_begin(ui, list, area, count, ROW_HEIGHT);
    for (size_t song = list->first; song < list->end; song++) {
        if (ui_list_row(ui, list, song) == 2)
            action = ACTION_PLAY;
        draw_row(select, song, ui_list_row_rect(list, song));
    }
    ui_list_end(ui);
    if (list->selected != browser->song)
        browser_pick_song(browser, list->selected);

    rect_cut_top(&area, (double)count * ROW_HEIGHT);
    bool invites = select->context->settings->folders.count == 0 && !*select->search.text;
    return invites && invitation(ui, area) ? ACTION_ADD_FOLDER : action;
}

Action rows_frame(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    // Before the search field, which would take Home and End for its caret.
    select->song_list.selected = select->browser.song;
    if (ui_list_keys(ui, &select->song_list, select->browser.matches.songs.count))
        browser_pick_song(&select->browser, select->song_list.selected);
    ui_panel(ui, area);
    area = rect_inset(area, THEME_GAP, THEME_GAP);
    if (ui_text_field(ui, rect_cut_top(&area, CONTROL_HEIGHT + 4), &select->search,
                      "Type to search"))
        songs_query(select);
    rect_cut_top(&area, 8);
    Rect status = rect_cut_bottom(&area, STATUS_HEIGHT - 4);
    status.y += 5;
    draw_status(select, rect_inset(status, 8, 0));
    return song_list(select, area);
}
