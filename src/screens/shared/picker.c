#include "screens/shared/picker.h"

#include <glob.h>

#include "base/file.h"
#include "library/library.h"

#define MOST_EXTENSIONS 8

static const struct {
    const char *title, *choice, *advice;
    const char *extensions[MOST_EXTENSIONS]; // Of the files that are listed.
} GOALS[] = {
    [PICK_SONG_FOLDER] = {"Add a song folder", "Add the songs that are here",
                          .advice = "Type or paste a path, or walk there with ↑ ↓ and Enter."},
    [PICK_SONG] = {"Choose the song for a new chart",
                   "Use this file",
                   "Type a path, walk there, or drop the song on the window.",
                   {".ogg", ".opus", ".mp3", ".flac", ".wav", ".aiff", ".oga"}},
    [PICK_PICTURE] = {"Choose the cover",
                      "Use this file",
                      "Type a path, walk there, or drop the picture on the window.",
                      {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"}},
};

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

static bool names_folder(const char *name)
{
    return g_str_has_suffix(name, G_DIR_SEPARATOR_S);
}

// Files come first: where there are any, they are what is looked for.
static int compare_names(const void *a, const void *b)
{
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    int order = names_folder(first) - names_folder(second);
    return order != 0 ? order : g_ascii_strcasecmp(first, second);
}

static bool is_looked_for(const Picker *picker, const char *name)
{
    for (const char *const *extension = GOALS[picker->goal].extensions; *extension; extension++)
        if (file_has_extension(name, *extension))
            return true;
    return false;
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
        bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (g_utf8_validate(name, -1, NULL) && (is_folder || is_looked_for(picker, name)))
            g_ptr_array_add(picker->names,
                            g_strconcat(name, is_folder ? G_DIR_SEPARATOR_S : "", NULL));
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
    // A folder's name may hold brackets or stars. To glob too, a backslash makes them plain.
    g_autofree char *folder = g_regex_escape_string(picker->typed, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL_PLACES); i++) {
        g_autofree char *pattern = g_build_filename(folder, USUAL_PLACES[i], NULL);
        glob_t found = {0};
        glob(pattern, 0, NULL, &found);
        for (size_t j = 0; j < found.gl_pathc; j++)
            g_ptr_array_add(picker->shown,
                            g_strconcat(found.gl_pathv[j] + start, G_DIR_SEPARATOR_S, NULL));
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
    bool wants_folder = picker->goal == PICK_SONG_FOLDER;
    picker->can_choose = wants_folder ? library_check_path(picker->typed, &(Error){0})
                                      : g_file_test(picker->typed, G_FILE_TEST_IS_REGULAR);
    picker->is_lazers = wants_folder && library_is_lazer_folder(picker->typed);

    g_autofree char *parent = g_path_get_dirname(picker->typed);
    g_autofree char *start = g_path_get_basename(picker->typed);
    g_ptr_array_set_size(picker->shown, 0);
    list_folder(picker, is_folder ? picker->typed : parent);
    if (wants_folder)
        show_usual_places(picker);
    bool goes_up = is_folder && strcmp(parent, picker->typed) != 0;
    if (goes_up)
        g_ptr_array_add(picker->shown, g_strdup("../"));
    show_names_starting(picker, is_folder ? "" : start);
    picker->list = (List){.selected = !wants_folder && goes_up && picker->shown->len > 1};
}

static void go_to(Picker *picker, const char *folder, const char *name)
{
    g_autofree char *path = g_canonicalize_filename(name, folder);
    g_autofree char *with_slash = g_build_filename(path, G_DIR_SEPARATOR_S, NULL);
    text_field_set(&picker->field, with_slash);
    picker->field.anchor = picker->field.caret;
    follow_field(picker);
}

void picker_open(Picker *picker, PickerGoal goal, const char *folder)
{
    *picker = (Picker){.open = true,
                       .goal = goal,
                       .names = g_ptr_array_new_with_free_func(g_free),
                       .shown = g_ptr_array_new_with_free_func(g_free)};
    go_to(picker, folder ? folder : g_get_home_dir(), ".");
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

static void draw_entry(Canvas *canvas, Rect rect, const char *entry)
{
    Point icon = rect_centre(rect_cut_left(&rect, 46));
    g_autofree char *name = g_strndup(entry, strlen(entry) - names_folder(entry));
    bool is_parent = strcmp(name, "..") == 0;
    bool is_usual_place = strchr(name, G_DIR_SEPARATOR);
    Colour colour = is_usual_place ? THEME_GOOD : name[0] == '.' ? THEME_FAINT : THEME_VIOLET;
    if (names_folder(entry)) {
        canvas_rounded(canvas, (Rect){icon.x - 9, icon.y - 8, 9, 6}, 2, colour);
        canvas_rounded(canvas, (Rect){icon.x - 9, icon.y - 5, 18, 12}, 2, colour);
    } else {
        canvas_outline(canvas, rect_around(icon, 14, 18), 3, 2, THEME_ACCENT);
    }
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
                ui_canvas(ui), GOALS[picker->goal].choice, rect_inset(rect, 14, 0),
                (TextStyle){.size = TYPE_BODY, .colour = THEME_ACCENT, .weight = WEIGHT_MEDIUM});
        else
            draw_entry(ui_canvas(ui), rect, picker->shown->pdata[row - picker->can_choose]);
    }
    ui_list_end(ui);
    if (count == 0)
        text_draw_in(ui_canvas(ui), "Nothing here has that name.", area,
                     (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED, .align = ALIGN_CENTRE});
    return used;
}

// Returns the path, unless the row is a folder to go into.
static char *use_row(Picker *picker)
{
    if (picker->can_choose && picker->list.selected == 0)
        return g_strdup(picker->typed);
    const char *name = picker->shown->pdata[picker->list.selected - picker->can_choose];
    if (!names_folder(name))
        return g_build_filename(picker->folder, name, NULL);
    go_to(picker, picker->folder, name);
    return NULL;
}

char *picker_show(Picker *picker, Ui *ui)
{
    Rect inside = ui_modal_panel(ui, GOALS[picker->goal].title, 720, 600);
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
    text_draw_in(ui_canvas(ui), GOALS[picker->goal].advice, footer,
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_FAINT});
    ui_modal_end(ui);

    char *chosen = used ? use_row(picker) : NULL;
    if (chosen || cancelled)
        picker_close(picker);
    return chosen;
}
