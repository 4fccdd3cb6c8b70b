#include "screens/settings/browser.h"

#include "formats/formats.h"

static int compare_names(const void *a, const void *b)
{
    return g_ascii_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

static void list_folder(Browser *browser, const char *folder)
{
    if (g_strcmp0(browser->folder, folder) == 0)
        return;
    g_free(browser->folder);
    browser->folder = g_strdup(folder);
    g_ptr_array_set_size(browser->names, 0);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_utf8_validate(name, -1, NULL) && g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(browser->names, g_strdup(name));
    }
    g_ptr_array_sort(browser->names, compare_names);
}

// Other games keep their songs in hidden folders, so those are listed too, after the rest.
static void show_names_starting(Browser *browser, const char *start)
{
    for (int hidden = 0; hidden <= 1; hidden++)
        for (guint i = 0; i < browser->names->len; i++) {
            char *name = browser->names->pdata[i];
            if ((name[0] == '.') == hidden && g_ascii_strncasecmp(name, start, strlen(start)) == 0)
                g_ptr_array_add(browser->shown, name);
        }
}

static void follow_field(Browser *browser)
{
    const char *text = browser->field.text;
    g_autofree char *path =
        text[0] == '~' ? g_build_filename(g_get_home_dir(), text + 1, NULL) : g_strdup(text);
    g_free(browser->typed);
    browser->typed = g_canonicalize_filename(path, g_get_home_dir());
    bool is_folder = g_file_test(browser->typed, G_FILE_TEST_IS_DIR);
    browser->can_choose = is_folder || (formats_recognise(path) &&
                                        g_file_test(browser->typed, G_FILE_TEST_IS_REGULAR));

    g_autofree char *parent = g_path_get_dirname(browser->typed);
    g_autofree char *start = g_path_get_basename(browser->typed);
    g_ptr_array_set_size(browser->shown, 0);
    list_folder(browser, is_folder ? browser->typed : parent);
    if (is_folder && strcmp(parent, browser->typed) != 0)
        g_ptr_array_add(browser->shown, "..");
    show_names_starting(browser, is_folder ? "" : start);
    browser->list = (List){0};
}

static void go_to(Browser *browser, const char *folder, const char *name)
{
    g_autofree char *path = g_canonicalize_filename(name, folder);
    g_autofree char *with_slash = g_build_filename(path, G_DIR_SEPARATOR_S, NULL);
    text_field_set(&browser->field, with_slash);
    browser->field.anchor = browser->field.caret;
    follow_field(browser);
}

void browser_open(Browser *browser)
{
    *browser = (Browser){
        .open = true, .names = g_ptr_array_new_with_free_func(g_free), .shown = g_ptr_array_new()};
    go_to(browser, g_get_home_dir(), ".");
    browser->field.anchor = 0;
}

void browser_close(Browser *browser)
{
    if (!browser->open)
        return;
    g_free(browser->typed);
    g_free(browser->folder);
    g_ptr_array_unref(browser->names);
    g_ptr_array_unref(browser->shown);
    *browser = (Browser){0};
}

static void draw_entry(Canvas *canvas, Rect rect, const char *name)
{
    Point icon = rect_centre(rect_cut_left(&rect, 46));
    bool is_parent = strcmp(name, "..") == 0;
    Colour colour = is_parent || name[0] == '.' ? THEME_FAINT : THEME_VIOLET;
    canvas_rounded(canvas, (Rect){icon.x - 9, icon.y - 8, 9, 6}, 2, colour);
    canvas_rounded(canvas, (Rect){icon.x - 9, icon.y - 5, 18, 12}, 2, colour);
    text_draw_in(canvas, is_parent ? "Up one folder" : name, rect,
                 (TextStyle){.size = TYPE_BODY, .colour = is_parent ? THEME_MUTED : THEME_TEXT});
}

// The first row, if the path can be chosen, does that. Returns whether a row was used.
static bool show_entries(Browser *browser, Ui *ui, Rect area)
{
    List *list = &browser->list;
    size_t count = browser->can_choose + browser->shown->len;
    ui_list_keys(ui, list, count);
    bool used = ui_key(ui, SDLK_RETURN) && count > 0;
    ui_list_begin(ui, list, area, count, 40);
    for (size_t row = list->first; row < list->end; row++) {
        used |= ui_list_row(ui, list, row) == 1;
        Rect rect = ui_list_row_rect(list, row);
        if (row == 0 && browser->can_choose)
            text_draw_in(
                ui_canvas(ui), "Add the songs that are here", rect_inset(rect, 14, 0),
                (TextStyle){.size = TYPE_BODY, .colour = THEME_ACCENT, .weight = WEIGHT_MEDIUM});
        else
            draw_entry(ui_canvas(ui), rect, browser->shown->pdata[row - browser->can_choose]);
    }
    ui_list_end(ui);
    if (count == 0)
        text_draw_in(ui_canvas(ui), "There is no such folder.", area,
                     (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED, .align = ALIGN_CENTRE});
    return used;
}

char *browser_show(Browser *browser, Ui *ui)
{
    Rect inside = ui_modal_panel(ui, "Add a song folder", 720, 600);
    if (ui_text_field(ui, rect_cut_top(&inside, CONTROL_HEIGHT), &browser->field, "Type a path"))
        follow_field(browser);
    Rect footer = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    bool used = show_entries(browser, ui, rect_inset(inside, 0, THEME_GAP));
    bool cancelled = ui_button(ui, rect_cut_right(&footer, 130), "Cancel (Esc)", BUTTON_PLAIN) ||
                     ui_key(ui, SDLK_ESCAPE);
    text_draw_in(ui_canvas(ui), "Type or paste a path, or walk there with ↑ ↓ and Enter.", footer,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_FAINT});
    ui_modal_end(ui);

    char *chosen = NULL;
    if (used && browser->can_choose && browser->list.selected == 0)
        chosen = g_strdup(browser->typed);
    else if (used)
        go_to(browser, browser->folder,
              browser->shown->pdata[browser->list.selected - browser->can_choose]);
    if (chosen || cancelled)
        browser_close(browser);
    return chosen;
}
