#include "screens/settings/folders.h"

#include "library/library.h"

void folders_page_add(FoldersPage *page, Context *context, const char *path)
{
    Error err;
    if (!library_check_path(path, &err)) {
        ui_toast(context->ui, TOAST_WARNING, "%s", err.message);
    } else if (!settings_add_folder(context->settings, path)) {
        ui_toast(context->ui, TOAST_INFO, "The songs in %s are in your library already.", path);
    } else {
        page->list.selected = context->settings->folders.count - 1;
        context_save_settings(context);
    }
}

// Returns whether its Remove button was clicked.
static bool show_folder(Ui *ui, List *list, size_t row, const char *path)
{
    Rect rect = rect_inset(ui_list_row_rect(list, row), 14, 10);
    Rect button = rect_inset(rect_cut_right(&rect, 100), 0, 4);
    bool button_pressed = ui_hovered(ui, button) && ui_clicks(ui, button);
    ui_list_row(ui, list, row);
    ui_button(ui, button, "Remove", BUTTON_DANGER);
    rect_cut_right(&rect, THEME_GAP);

    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *whole = g_filename_display_name(path);
    Rect heading = rect_cut_top(&rect, 24);
    heading.x +=
        THEME_GAP +
        text_draw_in(ui_canvas(ui), name, heading,
                     (TextStyle){.size = TYPE_BODY, .colour = THEME_TEXT, .weight = WEIGHT_MEDIUM});
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        text_draw_in(ui_canvas(ui), "not found", heading,
                     (TextStyle){.size = TYPE_SMALL, .colour = THEME_WARNING});
    text_draw_in(ui_canvas(ui), whole, rect,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
    return button_pressed;
}

static void show_folders(List *list, Context *context, Rect area)
{
    Ui *ui = context->ui;
    const Paths *folders = &context->settings->folders;
    ui_list_keys(ui, list, folders->count);
    ui_list_begin(ui, list, area, folders->count, 64);
    size_t removed = ui_key(ui, SDLK_DELETE) ? list->selected : SIZE_MAX;
    for (size_t row = list->first; row < list->end; row++)
        if (show_folder(ui, list, row, folders->items[row]))
            removed = row;
    ui_list_end(ui);
    if (removed >= folders->count)
        return;
    ui_toast(ui, TOAST_INFO, "%s is off the list. Its files and your scores are kept.",
             folders->items[removed]);
    settings_remove_folder(context->settings, removed);
    context_save_settings(context);
}

void folders_page_show(FoldersPage *page, Context *context, Rect area)
{
    Rect heading = rect_inset(rect_cut_top(&area, 62), THEME_GAP, THEME_GAP);
    if (ui_button(context->ui, rect_cut_right(&heading, 170), "Add a folder…", BUTTON_PRIMARY) ||
        ui_key(context->ui, SDLK_RETURN))
        picker_open(&page->picker, PICK_SONG_FOLDER, NULL);
    TextStyle style = {.size = TYPE_SMALL, .colour = THEME_MUTED};
    text_draw_in(
        context->canvas,
        "Songs stay where they are. You can also drop a folder or an archive on the window.",
        heading, style);
    style.align = ALIGN_CENTRE;
    if (context->settings->folders.count == 0)
        text_draw_in(
            context->canvas,
            "No folders yet. Add the Songs folder of osu!, Quaver or StepMania, or any other.",
            area, style);
    show_folders(&page->list, context, area);
}

void folders_page_show_picker(FoldersPage *page, Context *context)
{
    if (!page->picker.open)
        return;
    context_set_title(context, "Add a song folder");
    g_autofree char *chosen = picker_show(&page->picker, context->ui);
    if (chosen)
        folders_page_add(page, context, chosen);
}
