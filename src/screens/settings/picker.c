#include "screens/settings/picker.h"

#include <glob.h>

#include "library/library.h"

// Where other games usually keep their songs, within the home folder. Few players know.
// Etterna stays where it was unpacked: there, or in Desktop, Documents, Downloads or Games.
static const char *const USUAL_PLACES[] = {
    ".local/share/osu-wine/osu!/Songs",
    ".local/share/osu",
    ".var/app/sh.ppy.osu/data/osu",
    ".steam/steam/steamapps/common/Quaver/Songs",
    ".stepmania-5.0/Songs",
    ".stepmania-5.1/Songs",
    ".itgmania/Songs",
    ".project-outfox/Songs",
    ".etterna/Songs",
    "[Ee]tterna*/Songs",
    "[Ee]tterna*/Etterna/Songs",
    "[DG]*/[Ee]tterna*/Songs",
    "[DG]*/[Ee]tterna*/Etterna/Songs",
};

static int compare_names(const void *a, const void *b)
{
    return g_ascii_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

static void list_folder(Picker *picker, const char *folder)
{
    if (g_strcmp0(picker->folder, folder) == 0)
        return;
    g_free(picker->folder);
    picker->folder = g_strdup(folder);
    g_ptr_array_set_size(picker->names, 0);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_utf8_validate(name, -1, NULL) && g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(picker->names, g_strdup(name));
    }
    g_ptr_array_sort(picker->names, compare_names);
}

// Other games keep their songs in hidden folders, so those are listed too, after the rest.
static void show_names_starting(Picker *picker, const char *start)
{
    for (int hidden = 0; hidden <= 1; hidden++)
        for (guint i = 0; i < picker->names->len; i++) {
            char *name = picker->names->pdata[i];
            if ((name[0] == '.') == hidden && g_ascii_strncasecmp(name, start, strlen(start)) == 0)
                g_ptr_array_add(picker->shown, g_strdup(name));
        }
}

static void show_usual_places(Picker *picker)
{
    size_t start = strlen(picker->typed) + !g_str_has_suffix(picker->typed, "/");
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL_PLACES); i++) {
        g_autofree char *pattern = g_build_filename(picker->typed, USUAL_PLACES[i], NULL);
        glob_t found = {0};
        glob(pattern, 0, NULL, &found);
        for (size_t j = 0; j < found.gl_pathc; j++)
            if (folder_covers(picker->typed, found.gl_pathv[j]))
                g_ptr_array_add(picker->shown, g_strdup(found.gl_pathv[j] + start));
        globfree(&found);
    }
}

static void follow_field(Picker *picker)
{
    const char *text = picker->field.text;
    g_autofree char *path =
        text[0] == '~' ? g_build_filename(g_get_home_dir(), text + 1, NULL) : g_strdup(text);
    g_free(picker->typed);
    picker->typed = g_canonicalize_filename(path, g_get_home_dir());
    bool is_folder = g_file_test(picker->typed, G_FILE_TEST_IS_DIR);
    picker->can_choose = library_check_path(picker->typed, &(Error){0});
    picker->is_lazers = library_is_lazer_folder(picker->typed);

    g_autofree char *parent = g_path_get_dirname(picker->typed);
    g_autofree char *start = g_path_get_basename(picker->typed);
    g_ptr_array_set_size(picker->shown, 0);
    list_folder(picker, is_folder ? picker->typed : parent);
    show_usual_places(picker);
    if (is_folder && strcmp(parent, picker->typed) != 0)
        g_ptr_array_add(picker->shown, g_strdup(".."));
    show_names_starting(picker, is_folder ? "" : start);
    picker->list = (List){0};
}

static void go_to(Picker *picker, const char *folder, const char *name)
{
    g_autofree char *path = g_canonicalize_filename(name, folder);
    g_autofree char *with_slash = g_build_filename(path, G_DIR_SEPARATOR_S, NULL);
    text_field_set(&picker->field, with_slash);
    picker->field.anchor = picker->field.caret;
    follow_field(picker);
}

void picker_open(Picker *picker)
{
    *picker = (Picker){.open = true,
                       .names = g_ptr_array_new_with_free_func(g_free),
                       .shown = g_ptr_array_new_with_free_func(g_free)};
    go_to(picker, g_get_home_dir(), ".");
    picker->field.anchor = 0;
}

void picker_close(Picker *picker)
{
    if (!picker->open)
        return;
    g_free(picker->typed);
    g_free(picker->folder);
    g_ptr_array_unref(picker->names);
    g_ptr_array_unref(picker->shown);
    *picker = (Picker){0};
}

static void draw_entry(Canvas *canvas, Rect rect, const char *name)
{
    Point icon = rect_centre(rect_cut_left(&rect, 46));
    bool is_parent = strcmp(name, "..") == 0;
    bool is_usual_place = strchr(name, G_DIR_SEPARATOR);
    Colour colour = is_usual_place ? THEME_GOOD : name[0] == '.' ? THEME_FAINT : THEME_VIOLET;
    canvas_rounded(canvas, (Rect){icon.x - 9, icon.y - 8, 9, 6}, 2, colour);
    canvas_rounded(canvas, (Rect){icon.x - 9, icon.y - 5, 18, 12}, 2, colour);
    text_draw_in(canvas, is_parent ? "Up one folder" : name, rect,
                 (TextStyle){.size = TYPE_BODY, .colour = is_parent ? THEME_MUTED : THEME_TEXT});
}

// The first row, if the path can be chosen, does that. Returns whether a row was used.
static bool show_entries(Picker *picker, Ui *ui, Rect area)
{
    List *list = &picker->list;
    size_t count = picker->can_choose + picker->shown->len;
    ui_list_keys(ui, list, count);
    bool used = ui_key(ui, SDLK_RETURN) && count > 0;
    ui_list_begin(ui, list, area, count, 40);
    for (size_t row = list->first; row < list->end; row++) {
        used |= ui_list_row(ui, list, row) == 1;
        Rect rect = ui_list_row_rect(list, row);
        if (row == 0 && picker->can_choose)
            text_draw_in(
                ui_canvas(ui), "Add the songs that are here", rect_inset(rect, 14, 0),
                (TextStyle){.size = TYPE_BODY, .colour = THEME_ACCENT, .weight = WEIGHT_MEDIUM});
        else
            draw_entry(ui_canvas(ui), rect, picker->shown->pdata[row - picker->can_choose]);
    }
    ui_list_end(ui);
    if (count == 0)
        text_draw_in(ui_canvas(ui), "There is no such folder.", area,
                     (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED, .align = ALIGN_CENTRE});
    return used;
}

char *picker_show(Picker *picker, Ui *ui)
{
    Rect inside = ui_modal_panel(ui, "Add a song folder", 720, 600);
    if (ui_text_field(ui, rect_cut_top(&inside, CONTROL_HEIGHT), &picker->field, "Type a path"))
        follow_field(picker);
    Rect footer = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    if (picker->is_lazers)
        text_draw_wrapped(ui_canvas(ui), LIBRARY_LAZER_ADVICE,
                          rect_inset(rect_cut_top(&inside, 92), 0, THEME_GAP),
                          (TextStyle){.size = TYPE_SMALL, .colour = THEME_WARNING});
    bool used = show_entries(picker, ui, rect_inset(inside, 0, THEME_GAP));
    bool cancelled = ui_button(ui, rect_cut_right(&footer, 130), "Cancel (Esc)", BUTTON_PLAIN) ||
                     ui_key(ui, SDLK_ESCAPE);
    text_draw_in(ui_canvas(ui), "Type or paste a path, or walk there with ↑ ↓ and Enter.", footer,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_FAINT});
    ui_modal_end(ui);

    char *chosen = NULL;
    if (used && picker->can_choose && picker->list.selected == 0)
        chosen = g_strdup(picker->typed);
    else if (used)
        go_to(picker, picker->folder,
              picker->shown->pdata[picker->list.selected - picker->can_choose]);
    if (chosen || cancelled)
        picker_close(picker);
    return chosen;
}
