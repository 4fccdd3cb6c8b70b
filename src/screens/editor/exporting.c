#include "screens/editor/exporting.h"

#include <string.h>

#include "author/naming.h"
#include "formats/formats.h"

#define WIDTH 700.0
#define FORMAT_HEIGHT 42.0
#define MOST_NAME_CHARACTERS 50
#define WARNING_HEIGHT 68.0
#define MOST_WARNINGS_IN_SIGHT 5

static const struct {
    const char *extension, *game, *what;
} FORMATS[] = {
    {".qp", "Quaver", "With the music and the cover, ready to import"},
    {".osz", "osu!mania", "With the music and the cover, ready to import"},
    {".zip", "Notefall", "With the music and the cover; nothing is lost"},
    {".qua", "Quaver", "The chart alone, for a song folder"},
    {".osu", "osu!mania", "The chart alone, for a song folder"},
};

void exporting_free(Exporting *exporting)
{
    siblings_free(&exporting->siblings);
    warnings_free(&exporting->warnings);
    paths_free(&exporting->written);
}

static bool takes_siblings(const Exporting *exporting, const char *path)
{
    return exporting->siblings.count > 0 && !exporting->goes_alone && formats_is_archive(path);
}

// As both games name a set: "Artist - Title".
static char *stem_of_set(const Chart *chart, const char *beside)
{
    g_autofree char *whole =
        g_strconcat(chart->artist, *chart->artist ? " - " : "", chart->title, NULL);
    g_autofree char *valid = g_utf8_make_valid(whole, -1);
    g_autofree char *name =
        g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), MOST_NAME_CHARACTERS));
    g_autofree char *folder = g_path_get_dirname(beside);
    g_strstrip(g_strdelimit(name, "/\\:*?\"<>|\t\r\n", '_'));
    return g_build_filename(folder, name + strspn(name, "."), NULL);
}

static char *usual_stem(const Exporting *exporting, const Desk *desk, const char *extension)
{
    g_autofree char *whole = g_canonicalize_filename(desk->document.path, NULL);
    const Chart *chart = desk->session->chart;
    bool has_title = chart->title[strspn(chart->title, ". ")];
    if (has_title && takes_siblings(exporting, extension))
        return stem_of_set(chart, whole);
    const char *label = desk->document.is_native ? "" : naming_label(whole, chart->difficulty);
    g_autofree char *beside = naming_chart_beside(whole, label);
    return naming_stem(beside);
}

static bool is_free_or_own(const Exporting *exporting, const char *path)
{
    bool is_own = false;
    ARRAY_EACH (written, &exporting->written)
        is_own |= g_str_equal(*written, path);
    return is_own || !file_name_is_taken(path);
}

// A file that was there before may be the very set that the chart came from.
static char *usual_path(const Exporting *exporting, const Desk *desk, const char *extension)
{
    g_autofree char *stem = usual_stem(exporting, desk, extension);
    char *path = g_strconcat(stem, extension, NULL);
    for (int number = 2; !is_free_or_own(exporting, path); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d%s", stem, number, extension);
    }
    return path;
}

static void name_file(Exporting *exporting, const Desk *desk)
{
    const char *extension = FORMATS[exporting->formats.selected].extension;
    const char *typed = exporting->path.text;
    g_autofree char *stem = formats_recognise(typed) ? naming_stem(typed) : g_strdup(typed);
    g_autofree char *named = exporting->is_named ? g_strconcat(stem, extension, NULL)
                                                 : usual_path(exporting, desk, extension);
    text_field_set(&exporting->path, named);
    exporting->path.anchor = exporting->path.caret;
    exporting->problem.message[0] = '\0';
}

void exporting_open(Exporting *exporting, const Desk *desk)
{
    transport_pause(&desk->session->transport);
    siblings_free(&exporting->siblings);
    exporting->siblings = siblings_find(&desk->document);
    exporting->is_named &= exporting->path.text[0] != '\0';
    if (!exporting->is_named)
        name_file(exporting, desk);
    exporting->step = EXPORT_CHOOSING;
}

static char *path_typed(const Exporting *exporting, const Desk *desk)
{
    const char *text = exporting->path.text;
    if (g_str_has_prefix(text, "~/"))
        return g_build_filename(g_get_home_dir(), text + 1, NULL);
    g_autofree char *chart = g_canonicalize_filename(desk->document.path, NULL);
    g_autofree char *folder = g_path_get_dirname(chart);
    return g_canonicalize_filename(text, folder);
}

static void write_file(Exporting *exporting, Desk *desk, Overwrite overwrite)
{
    g_autofree char *path = path_typed(exporting, desk);
    bool is_offered = false;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        is_offered |= file_has_extension(path, FORMATS[i].extension);
    if (!is_offered) {
        error_write(&exporting->problem, "The name must end in .qp, .osz, .zip, .qua or .osu.");
        return;
    }
    g_autofree char *open = g_canonicalize_filename(desk->document.path, NULL);
    if (g_str_equal(path, open)) {
        error_write(&exporting->problem, "That is the file being edited, which may hold more than "
                                         "an export does. Choose another name.");
        return;
    }
    if (overwrite == KEEP_EXISTING && file_name_is_taken(path)) {
        exporting->step = EXPORT_REPLACING;
        return;
    }
    Siblings others = takes_siblings(exporting, path) ? exporting->siblings : (Siblings){0};
    warnings_free(&exporting->warnings);
    exporting->list = (List){0};
    exporting->problem.message[0] = '\0';
    bool written = siblings_export(&desk->document, &others, path, overwrite, &exporting->warnings,
                                   &exporting->problem);
    if (written)
        ARRAY_PUSH(&exporting->written, g_steal_pointer(&path));
    exporting->step = written ? EXPORT_DONE : EXPORT_CHOOSING;
}

static void format_list(Exporting *exporting, const Desk *desk, Rect area)
{
    Ui *ui = desk->ui;
    List *list = &exporting->formats;
    size_t before = list->selected;
    ui_list_keys(ui, list, G_N_ELEMENTS(FORMATS));
    ui_list_begin(ui, list, area, G_N_ELEMENTS(FORMATS), FORMAT_HEIGHT);
    for (size_t i = list->first; i < list->end; i++) {
        ui_list_row(ui, list, i);
        Rect row = rect_inset(ui_list_row_rect(list, i), 14, 0);
        text_draw_in(ui_canvas(ui), FORMATS[i].extension, rect_cut_left(&row, 64),
                     (TextStyle){TYPE_BODY, THEME_ACCENT, .weight = WEIGHT_BOLD});
        text_draw_in(ui_canvas(ui), FORMATS[i].game, rect_cut_left(&row, 120),
                     (TextStyle){.size = TYPE_BODY, .colour = THEME_TEXT});
        text_draw_in(ui_canvas(ui), FORMATS[i].what, row,
                     (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    }
    ui_list_end(ui);
    if (list->selected != before)
        name_file(exporting, desk);
}

static void set_row(Exporting *exporting, const Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    bool can_hold_more = formats_is_archive(exporting->path.text), all = !exporting->goes_alone;
    if (can_hold_more) {
        ui_toggle(ui, rect_cut_right(&row, 110), &all);
        all ^= ui_key(ui, SDLK_TAB);
    }
    if (all == exporting->goes_alone) {
        exporting->goes_alone = !all;
        name_file(exporting, desk);
    }
    const char *own = desk->session->chart->difficulty;
    g_autoptr(GString) names = g_string_new(*own ? own : "This chart");
    ARRAY_EACH (sibling, &exporting->siblings)
        if (can_hold_more && all)
            g_string_append_printf(names, ", %s", sibling->name);
    text_draw_in(ui_canvas(ui), can_hold_more ? "Every difficulty (Tab)" : "This difficulty alone",
                 rect_cut_top(&row, row.h / 2),
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_TEXT});
    text_draw_in(ui_canvas(ui), names->str, row,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
}

static void choose(Exporting *exporting, Desk *desk)
{
    Ui *ui = desk->ui;
    double list_height = FORMAT_HEIGHT * G_N_ELEMENTS(FORMATS);
    double set_height = exporting->siblings.count > 0 ? FORMAT_HEIGHT + THEME_GAP : 0;
    Rect area = ui_modal_panel(ui, "Export", WIDTH, 250 + list_height + set_height);
    Rect formats = rect_cut_top(&area, list_height);
    Rect set = rect_cut_top(&area, set_height + THEME_GAP);
    if (set_height > 0)
        set_row(exporting, desk, rect_inset(set, 14, THEME_GAP));
    if (ui_text_field(ui, rect_cut_top(&area, CONTROL_HEIGHT), &exporting->path,
                      "Where to write it")) {
        exporting->problem.message[0] = '\0';
        exporting->is_named = true;
    }
    format_list(exporting, desk, formats);
    Reply answer = ui_reply_row(ui, &area, "Export");
    text_draw_wrapped(ui_canvas(ui), exporting->problem.message, rect_inset(area, 0, 6),
                      (TextStyle){.size = TYPE_SMALL, .colour = THEME_DANGER});
    if (answer == REPLY_YES)
        write_file(exporting, desk, KEEP_EXISTING);
    else if (answer == REPLY_CANCEL)
        exporting->step = EXPORT_CLOSED;
    ui_modal_end(ui);
}

static void ask_to_replace(Exporting *exporting, Desk *desk)
{
    g_autofree char *message = g_strdup_printf("%s exists already.", exporting->path.text);
    int answer =
        ui_dialog(desk->ui, &(Dialog){"Replace the file?", message, {"Replace", "Cancel"}});
    if (answer == 0)
        write_file(exporting, desk, REPLACE_EXISTING);
    else if (answer != DIALOG_OPEN)
        exporting->step = EXPORT_CHOOSING;
}

// Returns the note of the one that was clicked, or NO_NOTE.
static int32_t warning_list(Exporting *exporting, Ui *ui, Rect area)
{
    List *list = &exporting->list;
    int32_t note = NO_NOTE;
    ui_list_keys(ui, list, exporting->warnings.count);
    ui_list_begin(ui, list, area, exporting->warnings.count, WARNING_HEIGHT);
    for (size_t i = list->first; i < list->end; i++) {
        const Warning *warning = &exporting->warnings.items[i];
        if (ui_list_row(ui, list, i))
            note = warning->note;
        Rect row = rect_inset(ui_list_row_rect(list, i), 12, 6);
        TextStyle style = {.size = TYPE_CAPTION, .colour = THEME_WARNING};
        double height =
            fmin(row.h, text_wrapped_height(ui_canvas(ui), warning->message, row.w, style) + 1);
        text_draw_wrapped(ui_canvas(ui), warning->message,
                          rect_around(rect_centre(row), row.w, height), style);
    }
    ui_list_end(ui);
    return note;
}

static void report(Exporting *exporting, Desk *desk)
{
    Ui *ui = desk->ui;
    size_t count = exporting->warnings.count;
    double list_height = WARNING_HEIGHT * (double)MIN(count, MOST_WARNINGS_IN_SIGHT);
    Rect area = ui_modal_panel(ui, "Exported", WIDTH, 236 + list_height);
    Rect footer = rect_cut_bottom(&area, CONTROL_HEIGHT);
    TextStyle style = {.size = TYPE_SMALL, .colour = THEME_TEXT};
    text_draw_wrapped(ui_canvas(ui), exporting->path.text, rect_cut_top(&area, 44), style);
    style.colour = count ? THEME_MUTED : THEME_GOOD;
    g_autoptr(GString) verdict = g_string_new("");
    if (takes_siblings(exporting, exporting->path.text))
        g_string_printf(verdict, "%zu difficulties. ", 1 + exporting->siblings.count);
    g_string_append(verdict, count ? "These things differ; click one to go to its note."
                                   : "Nothing was lost.");
    text_draw_in(ui_canvas(ui), verdict->str, rect_cut_top(&area, 34), style);
    int32_t note = warning_list(exporting, ui, rect_cut_top(&area, list_height));
    if (note != NO_NOTE && (size_t)note < desk->session->chart->notes.count) {
        desk_select_only(desk, note);
        desk_reveal(desk, (uint32_t)note);
    }
    if (ui_button(ui, rect_cut_right(&footer, 150), "Close (Enter)", BUTTON_PRIMARY) ||
        ui_key(ui, SDLK_RETURN) || ui_key(ui, SDLK_ESCAPE) || note != NO_NOTE)
        exporting->step = EXPORT_CLOSED;
    ui_modal_end(ui);
}

void exporting_modal(Exporting *exporting, Desk *desk)
{
    if (exporting->step == EXPORT_CHOOSING)
        choose(exporting, desk);
    else if (exporting->step == EXPORT_REPLACING)
        ask_to_replace(exporting, desk);
    else if (exporting->step == EXPORT_DONE)
        report(exporting, desk);
}
