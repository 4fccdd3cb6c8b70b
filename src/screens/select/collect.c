// collect.c: favourites, and the panel in which collections are made and filled.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define ROW_HEIGHT 42.0

static const UiAction RENAME = {"Rename (F2)", .key = {SDLK_F2, 0}};
static const UiAction DELETE = {"Delete (F8)", .key = {SDLK_F8, 0}};
static const UiAction DONE = {"Done (Esc)", .key = {SDLK_ESCAPE, 0}};

// A change, made or not, leaves a new list of collections, and one of them may be on show.
static bool after_change(Select *select, bool made, const Error *err)
{
    if (!made)
        ui_toast(select->context->ui, TOAST_ERROR, "%s", err->message);
    songs_query(select);
    return made;
}

bool collect_is_favourite(const Select *select, const Listing *chart)
{
    return collection_has(select->collections.all.items, &chart->hash);
}

void collect_toggle_favourite(Select *select, const Listing *chart)
{
    Error err;
    bool adds = !collect_is_favourite(select, chart);
    Listings charts = {.items = &chart, .count = 1};
    if (after_change(select, collections_set(&select->collections, FAVOURITES, &charts, adds, &err),
                     &err))
        ui_toast(select->context->ui, TOAST_INFO, "%s [%s] is %s a favourite.", chart->title,
                 look_chart_name(chart), adds ? "now" : "no longer");
}

static size_t count_within(const Collection *collection, const Listings *charts)
{
    size_t count = 0;
    ARRAY_EACH (chart, charts)
        count += collection_has(collection, &(*chart)->hash);
    return count;
}

static void draw_collection(Canvas *canvas, const Collection *collection, const Listings *charts,
                            Rect row)
{
    row = rect_inset(row, THEME_GAP, 0);
    Rect box = rect_around(rect_centre(rect_cut_left(&row, 20)), 20, 20);
    size_t within = count_within(collection, charts);
    canvas_outline(canvas, box, 5, 2, within ? THEME_ACCENT : THEME_FAINT);
    if (within > 0)
        canvas_rounded(canvas, rect_inset(box, 5, within == charts->count ? 5 : 8), 2,
                       THEME_ACCENT);
    rect_cut_left(&row, THEME_GAP);
    look_draw_right(canvas, look_count(g_hash_table_size(collection->charts), "chart").text, &row,
                    look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));
    text_draw_in(canvas, look_collection_name(collection), row,
                 look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_TEXT));
}

// Returns whether one was clicked.
static bool list_collections(Select *select, const Listings *charts, Rect area)
{
    Ui *ui = select->context->ui;
    List *list = &select->collect.list;
    bool clicked = false;
    ui_list_begin(ui, list, area, select->collections.all.count, ROW_HEIGHT);
    for (size_t i = list->first; i < list->end; i++) {
        clicked |= ui_list_row(ui, list, i) > 0;
        draw_collection(ui_canvas(ui), &select->collections.all.items[i], charts,
                        ui_list_row_rect(list, i));
    }
    ui_list_end(ui);
    return clicked;
}

static const Collection *chosen_collection(const Select *select)
{
    const Collections *collections = &select->collections;
    return &collections->all.items[MIN(select->collect.list.selected, collections->all.count - 1)];
}

static void use_name(Select *select, const Listings *charts, const char *name)
{
    CollectPanel *panel = &select->collect;
    Collections *collections = &select->collections;
    char *on_show = select->context->settings->collection;
    const Collection *chosen = chosen_collection(select);
    bool renames_shown = panel->renaming && chosen == collections_find(collections, on_show);
    Error err;
    bool made = panel->renaming ? collections_rename(collections, chosen->name, name, &err)
                                : collections_set(collections, name, charts, true, &err);
    if (made && renames_shown)
        g_strlcpy(on_show, name, sizeof select->context->settings->collection);
    if (!after_change(select, made, &err))
        return;
    panel->list.selected = (size_t)(collections_find(collections, name) - collections->all.items);
    panel->renaming = false;
    text_field_set(&panel->name, "");
}

static void toggle_chosen(Select *select, const Listings *charts)
{
    const Collection *chosen = chosen_collection(select);
    bool adds = count_within(chosen, charts) < charts->count;
    Error err;
    after_change(select, collections_set(&select->collections, chosen->name, charts, adds, &err),
                 &err);
}

static void confirm_deleting(Select *select)
{
    const Collection *chosen = chosen_collection(select);
    g_autofree char *title = g_strdup_printf("Delete %s?", chosen->name);
    int answer =
        ui_dialog(select->context->ui,
                  &(Dialog){title, "Its charts and their scores stay.", {"Delete", "Keep"}});
    select->collect.deleting = answer == DIALOG_OPEN;
    Error err;
    if (answer == 0)
        after_change(select, collections_delete(&select->collections, chosen->name, &err), &err);
}

static void buttons(Select *select, Rect row)
{
    Ui *ui = select->context->ui;
    CollectPanel *panel = &select->collect;
    const Collection *chosen = chosen_collection(select);
    bool is_named = chosen != select->collections.all.items;
    if (ui_action_button(ui, rect_cut_left(&row, 140), action_if(RENAME, is_named))) {
        panel->renaming = true;
        text_field_set(&panel->name, chosen->name);
    }
    rect_cut_left(&row, THEME_GAP);
    panel->deleting = ui_action_button(ui, rect_cut_left(&row, 140),
                                       action_if(DELETE, is_named && !panel->renaming));
    if (!ui_action_button(ui, rect_cut_right(&row, 140),
                          panel->renaming ? action_as(DONE, "Cancel (Esc)") : DONE))
        return;
    if (!panel->renaming)
        select->panel = PANEL_NONE;
    panel->renaming = false;
    text_field_set(&panel->name, "");
}

// Draws the choice between the chart and its whole song, and gives those chosen.
static Listings choose_charts(Select *select, const Listing *chart, Rect row)
{
    const Song *song = catalog_find_song(library_catalog(select->library), chart);
    ShortText all = look_format("All %zu charts (Tab)", song ? song->count : 1);
    const char *names[] = {"This chart", all.text};
    if (song && song->count > 1)
        ui_tabs(select->context->ui, row, &select->collect.whole_song, names, 2);
    Listings charts = {0};
    if (!song || !select->collect.whole_song)
        ARRAY_PUSH(&charts, chart);
    else
        for (size_t i = 0; i < song->count; i++)
            ARRAY_PUSH(&charts, song->cards[i].chart);
    return charts;
}

void collect_panel(Select *select)
{
    Ui *ui = select->context->ui;
    CollectPanel *panel = &select->collect;
    const Listing *chart = panel->chart;
    if (panel->deleting) {
        confirm_deleting(select);
        return;
    }
    Rect area = ui_modal_panel(ui, "Collections", 620, 560);
    Rect top = rect_cut_top(&area, CONTROL_HEIGHT);
    Listings charts = choose_charts(select, chart, rect_cut_right(&top, 330));
    rect_cut_right(&top, THEME_GAP);
    text_draw_in(ui_canvas(ui), chart->title, top,
                 look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_MUTED));
    buttons(select, rect_cut_bottom(&area, CONTROL_HEIGHT));
    rect_cut_bottom(&area, THEME_GAP);
    Rect field = rect_cut_bottom(&area, CONTROL_HEIGHT);
    if (!panel->renaming)
        ui_list_keys(ui, &panel->list, select->collections.all.count);
    bool clicked = list_collections(select, &charts, rect_inset(area, 0, THEME_GAP));
    ui_text_field(ui, field, &panel->name, "Enter ticks one. For a new one, type its name.");

    g_autofree char *name = g_strstrip(g_strdup(panel->name.text));
    bool entered = ui_key(ui, SDLK_RETURN);
    if (entered && *name) {
        use_name(select, &charts, name);
    } else if (entered || clicked) {
        panel->renaming = false;
        toggle_chosen(select, &charts);
    }
    ARRAY_FREE(&charts);
    ui_modal_end(ui);
}
