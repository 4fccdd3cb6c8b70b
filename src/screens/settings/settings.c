// settings.c: the settings screen: its pages, and saving what is changed on them.
#include "base/file.h"
#include "screens/settings/folders.h"
#include "screens/settings/keys.h"
#include "screens/settings/rows.h"
#include "screens/settings/sample.h"
#include "screens/settings/shortcuts.h"

#define SOUND_INTERVAL_MS 250.0 // Between the hit sounds of a slider that is being dragged.
#define MOST_PAGES 12

static const UiAction BACK = {"Back", .key = {SDLK_ESCAPE, 0}};

typedef struct {
    Context *context;
    const SettingRow *pages[MOST_PAGES];
    const char *page_names[MOST_PAGES];
    int page, page_count;
    RowsPage rows[MOST_PAGES];
    KeysPage keys;
    ShortcutsPage shortcuts;
    FoldersPage folders;
    SkinsPage skins;
    Sample sample;
    bool only_adds_folder;
    double next_sound_ms;
} SettingsScreen;

static void list_pages(SettingsScreen *screen)
{
    EACH_SETTING_ROW (row) {
        if (row->kind != ROW_PAGE)
            continue;
        g_assert(screen->page_count < MOST_PAGES);
        screen->pages[screen->page_count] = row;
        screen->page_names[screen->page_count++] = row->label;
    }
}

static RowControl page_control(const SettingsScreen *screen)
{
    return screen->pages[screen->page]->control;
}

static void turn_to(SettingsScreen *screen, RowControl page)
{
    while (page_control(screen) != page)
        screen->page = (screen->page + 1) % screen->page_count;
}

static void *open_settings(Context *context, Request *request, G_GNUC_UNUSED Error *err)
{
    SettingsScreen *screen = g_new0(SettingsScreen, 1);
    screen->context = context;
    list_pages(screen);
    screen->keys.layout =
        columns_arrange(request->settings.lanes ? request->settings.lanes : 4,
                        request->settings.scratch, context->settings->appearance.scratch_right)
            .layout;
    screen->only_adds_folder = request->settings.adds_folder;
    if (screen->only_adds_folder) {
        turn_to(screen, CONTROL_FOLDERS);
        picker_open(&screen->folders.picker, PICK_SONG_FOLDER, NULL);
    }
    return screen;
}

static void close_settings(void *self)
{
    SettingsScreen *screen = self;
    picker_close(&screen->folders.picker);
    skins_page_close(&screen->skins);
    sample_free(&screen->sample);
    g_free(screen);
}

static bool take_event(void *self, const SDL_Event *event, G_GNUC_UNUSED double stamp_ms)
{
    SettingsScreen *screen = self;
    if (event->type != SDL_DROPFILE)
        return keys_page_event(&screen->keys, screen->context, event) ||
               shortcuts_page_event(&screen->shortcuts, screen->context, event);
    if (file_has_extension(event->drop.file, ".osr"))
        return false;
    picker_close(&screen->folders.picker);
    screen->keys.listening = screen->shortcuts.listening = false;
    turn_to(screen, CONTROL_FOLDERS);
    folders_page_add(&screen->folders, screen->context, event->drop.file);
    return true;
}

static void show_hints(Ui *ui, Rect *area, RowControl page)
{
    const UiAction next = {"Next page", .key = {SDLK_TAB, 0}}, choose = {"Choose", .shown = "↑ ↓"};
    const UiAction enter = {"Change", .key = {SDLK_RETURN, 0}};
    const UiAction del = {"Default", .key = {SDLK_DELETE, 0}};
    const UiAction rows[] = {BACK,
                             next,
                             choose,
                             {"Change", .shown = "← →"},
                             {"Big steps", .shown = "Shift"},
                             {"Type", .shown = "0–9"},
                             del};
    const UiAction keys[] = {
        BACK, next, choose, {"Lane", .shown = "← →"}, enter, action_as(del, "Clear")};
    const UiAction shortcuts[] = {BACK, next, choose, enter, del};
    const UiAction songs[] = {BACK, next, choose, action_as(enter, "Add a folder"),
                              action_as(del, "Remove")};
    if (page == CONTROL_KEYS)
        ui_action_bar(ui, area, keys, G_N_ELEMENTS(keys));
    else if (page == CONTROL_SHORTCUTS)
        ui_action_bar(ui, area, shortcuts, G_N_ELEMENTS(shortcuts));
    else if (page == CONTROL_FOLDERS)
        ui_action_bar(ui, area, songs, G_N_ELEMENTS(songs));
    else
        ui_action_bar(ui, area, rows, G_N_ELEMENTS(rows));
}

// Returns whether calibration was asked for.
static bool show_rows(SettingsScreen *screen, Rect area)
{
    Context *context = screen->context;
    screen->rows[screen->page].layout = screen->keys.layout;
    screen->rows[screen->page].skins = &screen->skins;
    const SettingRow *used =
        rows_show(&screen->rows[screen->page], context, area, screen->pages[screen->page]);
    if (used)
        context_save_settings(context);
    if (used && used->offset == offsetof(Settings, effects_volume) &&
        ui_now_ms(context->ui) >= screen->next_sound_ms) {
        audio_trigger(context->audio, EFFECT_HIT);
        screen->next_sound_ms = ui_now_ms(context->ui) + SOUND_INTERVAL_MS;
    }
    if (used && used->control >= CONTROL_SAMPLE)
        turn_to(screen, used->control);
    return used && used->control == CONTROL_CALIBRATE;
}

static void show_sample(SettingsScreen *screen, Rect area)
{
    Context *context = screen->context;
    ui_panel(context->ui, area);
    area = rect_inset(area, 6, 6);
    Layout layout = screen->keys.layout;
    if (page_control(screen) == CONTROL_SKINS)
        layout = skins_page_pick_layout(&screen->skins, context->ui, &area, layout);
    sample_show(&screen->sample, context, area, layout, page_control(screen) == CONTROL_HUD);
}

static bool show_page(SettingsScreen *screen, Rect area)
{
    Context *context = screen->context;
    RowControl page = page_control(screen);
    if (page == CONTROL_SAMPLE || page == CONTROL_HUD || page == CONTROL_SKINS) {
        show_sample(screen, rect_cut_right(&area, area.w * (page == CONTROL_HUD ? 0.48 : 0.38)));
        rect_cut_right(&area, THEME_GAP);
    }
    ui_panel(context->ui, area);
    area = rect_inset(area, THEME_GAP, THEME_GAP);
    if (page == CONTROL_SKINS)
        skins_page_show(&screen->skins, context, &area, rows_height(screen->pages[screen->page]));
    else
        skins_page_close(&screen->skins);
    if (page == CONTROL_KEYS)
        keys_page_show(&screen->keys, context, area);
    else if (page == CONTROL_SHORTCUTS)
        shortcuts_page_show(&screen->shortcuts, context, area);
    else if (page == CONTROL_FOLDERS)
        folders_page_show(&screen->folders, context, area);
    else
        return show_rows(screen, area);
    return false;
}

static Transition show_settings(void *self, G_GNUC_UNUSED double now_ms)
{
    SettingsScreen *screen = self;
    Context *context = screen->context;
    Rect area = canvas_bounds(context->canvas);
    canvas_backdrop(context->canvas, NULL, area, MENU_BACKDROP_DIM);
    show_hints(context->ui, &area, page_control(screen));
    area = ui_page(area);
    // Beside the title, where one covers no setting.
    ui_place_toasts(context->ui, (Rect){area.x, THEME_GAP, area.w, area.h});
    ui_page_heading(context->ui, &area, "Settings", &screen->page, screen->page_names,
                    screen->page_count);
    context_set_title(context, "%s", screen->page_names[screen->page]);

    bool calibrates = show_page(screen, area);
    bool leaves = ui_action(context->ui, BACK);
    keys_page_show_prompt(&screen->keys, context);
    shortcuts_page_show_prompt(&screen->shortcuts, context);
    folders_page_show_picker(&screen->folders, context);
    leaves |= screen->only_adds_folder && !screen->folders.picker.open;
    if (calibrates)
        return GO_PUSH(.screen = SCREEN_CALIBRATION);
    return leaves ? GO_BACK : STAY;
}

const Screen SETTINGS_SCREEN = {
    .name = "Settings",
    .open = open_settings,
    .close = close_settings,
    .event = take_event,
    .frame = show_settings,
};
