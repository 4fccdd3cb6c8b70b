// rows.c: the search field, the list of songs, and the line beneath it.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define ROW_HEIGHT 60.0
#define STATUS_HEIGHT 30.0
#define QUIET_SCAN_MS 300.0 // A scan shorter than this is not worth a flash of the bar.

static void draw_progress(Select *select, Rect line, TextStyle style, ShortText text,
                          double fraction)
{
    style.tabular = true;
    Rect bar = rect_cut_right(&line, 64);
    ui_progress(select->context->ui, rect_around(rect_centre(bar), bar.w, 6), fraction);
    rect_cut_right(&line, 8);
    text_draw_in(select->context->canvas, text.text, line, style);
}

static void draw_scan(Select *select, Rect line, TextStyle style)
{
    ScanProgress progress = select->progress;
    ShortText text = look_format("Looking… %s", look_count(progress.found, "file").text);
    if (progress.to_read > 0)
        text = look_format("Reading %s of %s", text_grouped(progress.read + 1).text,
                           text_grouped(progress.to_read).text);
    draw_progress(select, line, style, text,
                  progress.to_read ? (double)progress.read / (double)progress.to_read : -1);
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
    ShortText work;
    double fraction;
    if (select->progress.scanning &&
        ui_now_ms(context->ui) - select->scan_started_ms > QUIET_SCAN_MS) {
        draw_scan(select, line, style);
    } else if (replays_progress(select, &work, &fraction)) {
        draw_progress(select, line, style, work, fraction);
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
    text_draw_in(ui_canvas(ui), "osu!mania · Quaver · StepMania · BMS · Malody", box,
                 look_aligned(look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_FAINT), ALIGN_CENTRE));
    return ui_button(ui, button, "Add your songs (Ctrl+O)", BUTTON_PLAIN);
}

// Grouped by pack, the list has a row for each pack, and under it the songs of those that are open:
// the selected song's, unless a click has folded it, or during a search all of them.
static bool is_open(const Select *select, size_t group, size_t selected_group)
{
    return (group == selected_group && !select->pack_folded) || *select->search.text;
}

typedef struct {
    const Group *group; // That the row heads or is in; NULL if there are no groups.
    size_t head;        // The row that heads it.
    size_t song;        // The row's own, or under a head the first.
    bool open;
} ListRow;

static ListRow row_at(const Select *select, size_t row)
{
    const Matches *matches = &select->browser.matches;
    size_t selected_group = browser_group(&select->browser), head = 0;
    for (size_t i = 0; i < matches->groups.count; i++) {
        const Group *group = &matches->groups.items[i];
        bool open = is_open(select, i, selected_group);
        size_t songs = open ? group->count : 0;
        if (row <= head + songs)
            return (ListRow){group, head, group->first + (row > head ? row - head - 1 : 0), open};
        head += 1 + songs;
    }
    return (ListRow){.song = row};
}

// Returns how many rows there are.
static size_t place_selection(Select *select)
{
    const Browser *browser = &select->browser;
    const Matches *matches = &browser->matches;
    size_t selected_group = browser_group(browser), count = 0;
    select->song_list.selected = browser->song;
    for (size_t i = 0; i < matches->groups.count; i++) {
        const Group *group = &matches->groups.items[i];
        bool open = is_open(select, i, selected_group);
        if (i == selected_group)
            select->song_list.selected = count + (open ? 1 + browser->song - group->first : 0);
        count += 1 + (open ? group->count : 0);
    }
    return matches->groups.count > 0 ? count : matches->songs.count;
}

// A pack that was closed until now comes to the top, so that its songs can be seen.
static void show_opened_pack(Select *select)
{
    const Browser *browser = &select->browser;
    if (browser->matches.groups.count == 0 || *select->search.text)
        return;
    const Group *group = &browser->matches.groups.items[browser_group(browser)];
    bool was_within = select->listed_place - group->first < group->count;
    if (browser->song == group->first && !was_within)
        select->song_list.target = ROW_HEIGHT * ((double)select->song_list.selected - 2);
}

static void draw_pack(const Select *select, ListRow pack, Rect row)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = ui_canvas(ui);
    canvas_rect(canvas, row, THEME_PANEL);
    row = rect_inset(row, 0, 5);
    Colour tint = pack.group->pack ? THEME_VIOLET : THEME_WARNING;
    double strength = pack.open ? 0.3 : ui_hovered(ui, row) ? 0.22 : 0.12;
    canvas_rounded(canvas, row, 8, colour_mix(THEME_PANEL, tint, strength));
    if (pack.head == select->song_list.selected)
        canvas_outline(canvas, row, 8, 2, THEME_ACCENT);
    Point at = rect_centre(rect_cut_left(&row, 40));
    if (pack.open)
        canvas_triangle(canvas, (Point){at.x - 6, at.y - 3}, (Point){at.x + 6, at.y - 3},
                        (Point){at.x, at.y + 5}, tint);
    else
        canvas_triangle(canvas, (Point){at.x - 3, at.y - 6}, (Point){at.x + 5, at.y},
                        (Point){at.x - 3, at.y + 6}, tint);
    rect_cut_right(&row, 14);
    look_draw_right(canvas, text_grouped(pack.group->count).text, &row,
                    look_text(TYPE_SMALL, WEIGHT_MEDIUM, THEME_MUTED));
    text_draw_in(canvas, pack.group->pack ? pack.group->pack->name : "Could not be read", row,
                 look_text(TYPE_BODY, WEIGHT_BOLD, THEME_TEXT));
}

// The head of the pack at the top of the list stays in sight, until the next pushes it out.
static Rect pinned_place(const List *list, ListRow top)
{
    Rect place = ui_list_row_rect(list, top.head + (top.open ? top.group->count : 0));
    place.y = fmin(place.y, list->rect.y);
    return place;
}

static void click_pack(Select *select, const Group *group)
{
    Browser *browser = &select->browser;
    if (group == &browser->matches.groups.items[browser_group(browser)] && !*select->search.text)
        select->pack_folded = !select->pack_folded;
    else
        browser_pick_song(browser, group->first);
    select->clicked_pack = true;
    ui_redraw_in(select->context->ui, 0);
}

static void song_list(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    Browser *browser = &select->browser;
    List *list = &select->song_list;
    select->pack_folded &= browser->song == select->listed_place;
    size_t count = place_selection(select), song = browser->song;
    show_opened_pack(select);
    select->listed_place = song;
    bool for_menu = false;
    ui_list_begin(ui, list, area, count, ROW_HEIGHT);
    ListRow top = row_at(select, list->first);
    const Group *clicked =
        top.group && ui_clicks(ui, pinned_place(list, top)) == 1 ? top.group : NULL;
    for (size_t i = list->first; i < list->end; i++) {
        ListRow row = row_at(select, i);
        Rect rect = ui_list_row_rect(list, i);
        if (row.group && row.head == i) {
            draw_pack(select, row, rect);
            clicked = ui_clicks(ui, rect) == 1 ? row.group : clicked;
            continue;
        }
        int clicks = ui_list_row(ui, list, i);
        bool right_click = ui_right_click(ui, rect);
        // Opening a pack moves the rows, so a double click on one must not play what lands there.
        if (clicks == 2 && row.song == browser->song && !select->clicked_pack)
            select->asked = SELECT_PLAY;
        select->clicked_pack &= clicks != 1;
        song = clicks == 1 || right_click ? row.song : song;
        for_menu |= right_click;
        song_row_draw(select, row.song, rect);
    }
    if (top.group)
        draw_pack(select, top, pinned_place(list, top));
    ui_list_end(ui);
    if (clicked)
        click_pack(select, clicked);
    else if (song != browser->song)
        browser_pick_song(browser, song);
    if (for_menu)
        menu_open(select, ui_mouse(ui));

    rect_cut_top(&area, (double)count * ROW_HEIGHT);
    bool invites = select->context->settings->folders.count == 0 && !*select->search.text;
    if (invites && invitation(ui, area))
        select->asked = SELECT_ADD_FOLDER;
}

// Before the search field, which would take Home and End for its caret. They pass over packs' rows.
static void move_by_keys(Select *select)
{
    Browser *browser = &select->browser;
    List *rows = &select->song_list;
    List songs = {.selected = browser->song, .first = rows->first, .end = rows->end};
    if (ui_list_keys(select->context->ui, &songs, browser->matches.songs.count)) {
        browser_pick_song(browser, songs.selected);
        rows->followed = 0;
    }
}

void rows_frame(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    move_by_keys(select);
    ui_panel(ui, area);
    area = rect_inset(area, THEME_GAP, THEME_GAP);
    if (ui_text_field(ui, rect_cut_top(&area, CONTROL_HEIGHT + 4), &select->search,
                      "Type to search"))
        songs_query(select);
    rect_cut_top(&area, 8);
    Rect status = rect_cut_bottom(&area, STATUS_HEIGHT - 4);
    status.y += 5;
    draw_status(select, rect_inset(status, 8, 0));
    song_list(select, area);
}
