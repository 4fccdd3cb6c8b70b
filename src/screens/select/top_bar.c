// top_bar.c: the game's name, the choices of order and filter, and the main menu's button.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define CHOICE_WIDTH_MOST 210.0
#define NAME_WIDTH 200.0

static const char *const SORT_LABELS[SORT_COUNT] = {"By title",    "By artist", "By stars",
                                                    "By length",   "By BPM",    "Newest first",
                                                    "Last played", "By pack"};
static const char *const FILTER_LABELS[SHOW_COLLECTION] = {"All songs", "Played", "Not played",
                                                           "Unreadable"};

static void draw_choice(Ui *ui, Rect box, SelectAction action, const char *name, bool narrows)
{
    Canvas *canvas = ui_canvas(ui);
    canvas_rounded(canvas, box, 8, ui_hovered(ui, box) ? THEME_HOVER : THEME_RAISED);
    if (narrows)
        canvas_outline(canvas, box, 8, 1.5, THEME_ACCENT);
    box = rect_inset(box, 8, 0);
    Point at = rect_centre(rect_cut_right(&box, 18));
    canvas_triangle(canvas, (Point){at.x - 5, at.y - 2}, (Point){at.x + 5, at.y - 2},
                    (Point){at.x, at.y + 4}, THEME_MUTED);
    rect_cut_left(
        &box, 10 + ui_keycap(ui, (Point){box.x, at.y}, ui_action_keys(ui, SELECT[action]).text));
    text_draw_in(canvas, name, box,
                 look_text(TYPE_SMALL, WEIGHT_MEDIUM, narrows ? THEME_ACCENT : THEME_TEXT));
}

// Its key steps through the names, and a click drops them down. Returns whether *chosen changed.
static bool choice(Ui *ui, Rect box, SelectAction action, int *chosen, const char *const *names,
                   int count)
{
    const void *id = &SELECT[action];
    int before = *chosen, picked = ui_menu_choice(ui, id);
    *chosen = picked >= 0 && picked < count
                  ? picked
                  : (*chosen + ui_action_steps(ui, SELECT[action]) + count) % count;
    if (ui_clicks(ui, box) || ui_action(ui, SELECT_LISTS[action])) {
        g_autofree UiAction *items = g_new(UiAction, (size_t)count);
        for (int i = 0; i < count; i++)
            items[i] = (UiAction){.label = names[i], .lit = i == *chosen};
        ui_menu_open(ui, id, (Point){box.x, box.y + box.h + 4}, items, (size_t)count);
    }
    draw_choice(ui, box, action, names[*chosen], action != SELECT_SORT && *chosen != 0);
    return *chosen != before;
}

static bool sort_choice(Select *select, Rect box)
{
    int sort = (int)select->query.sort;
    bool changed = choice(select->context->ui, box, SELECT_SORT, &sort, SORT_LABELS, SORT_COUNT);
    select->query.sort = (SongSort)sort;
    return changed;
}

// Offers only the key modes that some chart has.
static bool keys_choice(Select *select, Rect box)
{
    const Catalog *catalog = library_catalog(select->library);
    ShortText labels[KEY_MODE_COUNT];
    const char *names[KEY_MODE_COUNT] = {"Any keys"};
    int key_modes[KEY_MODE_COUNT] = {0}, count = 1, chosen = 0;
    for (int key_mode = 1; key_mode < KEY_MODE_COUNT; key_mode++) {
        if (key_mode == select->query.key_mode)
            chosen = count;
        else if (!catalog->has_key_mode[key_mode])
            continue;
        labels[count] = key_mode_scratches(key_mode)
                            ? look_format("%s keys", key_mode_name(key_mode).text)
                            : look_count((size_t)key_mode_keys(key_mode), "key");
        names[count] = labels[count].text;
        key_modes[count++] = key_mode;
    }
    bool changed = choice(select->context->ui, box, SELECT_KEYS, &chosen, names, count);
    select->query.key_mode = key_modes[chosen];
    return changed;
}

// All songs, then the collections, then the other filters.
static bool filter_choice(Select *select, Rect box)
{
    Settings *settings = select->context->settings;
    const Collections *collections = &select->collections;
    int lists = (int)collections->all.count, count = SHOW_COLLECTION + lists;
    int filter = (int)select->query.filter, chosen = filter == SHOW_ALL ? 0 : filter + lists;
    g_autofree const char **names = g_new(const char *, (size_t)count);
    for (int i = 0; i < SHOW_COLLECTION; i++)
        names[i == SHOW_ALL ? 0 : i + lists] = FILTER_LABELS[i];
    for (int i = 0; i < lists; i++)
        names[1 + i] = look_collection_name(&collections->all.items[i]);
    if (filter == SHOW_COLLECTION) {
        const Collection *shown = collections_find(collections, settings->collection);
        chosen = shown ? 1 + (int)(shown - collections->all.items) : 0;
    }
    if (!choice(select->context->ui, box, SELECT_FILTER, &chosen, names, count))
        return false;
    bool is_collection = chosen >= 1 && chosen <= lists;
    select->query.filter = is_collection ? SHOW_COLLECTION : (SongFilter)MAX(chosen - lists, 0);
    if (is_collection)
        g_strlcpy(settings->collection, collections->all.items[chosen - 1].name,
                  sizeof settings->collection);
    return true;
}

// Three notes on their way down to the line.
static void draw_name(Canvas *canvas, Rect area)
{
    Rect mark = rect_around(rect_centre(rect_cut_left(&area, 34)), 34, 30);
    const Colour colours[] = {THEME_ACCENT, THEME_ROSE, THEME_VIOLET};
    const double drops[] = {1, 19, 9};
    for (int i = 0; i < 3; i++)
        canvas_rounded(canvas, (Rect){mark.x + 12 * i, mark.y + drops[i], 10, 7}, 2, colours[i]);
    canvas_rect(canvas, (Rect){mark.x, mark.y + 27, mark.w, 2}, THEME_TEXT);
    rect_cut_left(&area, THEME_GAP);
    TextStyle style = look_text(TYPE_HEADING, WEIGHT_BLACK, THEME_TEXT);
    style.tracking = 0.14;
    text_draw_in(canvas, "NOTEFALL", area, style);
}

static void menu_button(Select *select, Rect box)
{
    Ui *ui = select->context->ui;
    canvas_rounded(ui_canvas(ui), box, 8, ui_hovered(ui, box) ? THEME_HOVER : THEME_RAISED);
    Point centre = rect_centre(box);
    for (int line = -1; line <= 1; line++)
        canvas_rect(ui_canvas(ui), rect_around((Point){centre.x, centre.y + 6 * line}, 18, 2),
                    THEME_TEXT);
    ui_action_tip(ui, box, SELECT[SELECT_MAIN_MENU]);
    if (ui_clicks(ui, box) || select->asked == SELECT_MAIN_MENU)
        menu_open_main(select, (Point){box.x, box.y + box.h + 4});
}

void top_bar_frame(Select *select, Rect area)
{
    draw_name(select->context->canvas, rect_cut_left(&area, NAME_WIDTH));
    menu_button(select, rect_cut_right(&area, area.h + 4));
    rect_cut_right(&area, THEME_GAP);
    double width = fmin(CHOICE_WIDTH_MOST, (area.w - 2 * THEME_GAP) / 2.7);
    bool changed = filter_choice(select, rect_cut_right(&area, width));
    rect_cut_right(&area, THEME_GAP);
    changed |= keys_choice(select, rect_cut_right(&area, 0.8 * width));
    rect_cut_right(&area, THEME_GAP);
    changed |= sort_choice(select, rect_cut_right(&area, 0.9 * width));
    if (changed)
        songs_query(select);
}
