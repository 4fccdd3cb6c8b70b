#include "screens/settings/skins.h"

#include "formats/skin/files.h"
#include "store/skins.h"

#define SKIN_ROW_HEIGHT 38.0
#define FAULT_ROW_HEIGHT 22.0
#define FAULTS_IN_SIGHT 2

char *skin_label(const char *path)
{
    return *path ? skin_name_of_path(path) : g_strdup("Notefall");
}

void skins_page_close(SkinsPage *page)
{
    g_clear_pointer(&page->paths, g_ptr_array_unref);
    g_clear_pointer(&page->names, g_ptr_array_unref);
}

// One that is not listed has just been dropped on the window.
static guint find_chosen(SkinsPage *page, const Context *context)
{
    const char *chosen = context->settings->skin_path;
    guint index = 0;
    if (page->paths && g_ptr_array_find_with_equal_func(page->paths, chosen, g_str_equal, &index))
        return index;
    skins_page_close(page);
    page->paths = skins_list(context->settings, context->user_folder);
    g_ptr_array_insert(page->paths, 0, g_strdup(""));
    page->names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < page->paths->len; i++)
        g_ptr_array_add(page->names, skin_label(page->paths->pdata[i]));
    g_ptr_array_find_with_equal_func(page->paths, chosen, g_str_equal, &index);
    return index;
}

static void choose(const SkinsPage *page, Context *context, size_t index)
{
    Settings *settings = context->settings;
    g_strlcpy(settings->skin_path, page->paths->pdata[index], sizeof settings->skin_path);
    context_save_settings(context);
}

bool skins_page_show_choice(SkinsPage *page, Context *context, Rect rect)
{
    int chosen = (int)find_chosen(page, context);
    if (!ui_choice(context->ui, rect, &chosen, (const char *const *)page->names->pdata,
                   (int)page->names->len))
        return false;
    choose(page, context, (size_t)chosen);
    return true;
}

static void draw_skin(Canvas *canvas, Rect rect, const char *name, const char *path)
{
    TextStyle style = {.size = TYPE_BODY, .colour = THEME_TEXT, .weight = WEIGHT_MEDIUM};
    rect = rect_inset(rect, 14, 0);
    rect_cut_left(&rect, text_draw_in(canvas, name, rect, style) + 2 * THEME_GAP);
    g_autofree char *folder = g_path_get_dirname(path), *place = g_filename_display_name(folder);
    if (rect.w > 100)
        text_draw_in(
            canvas, *path ? place : "built in", rect,
            (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED, .align = ALIGN_RIGHT});
}

static void show_list(SkinsPage *page, Context *context, Rect area)
{
    Ui *ui = context->ui;
    List *list = &page->list;
    list->selected = find_chosen(page, context);
    ui_list_begin(ui, list, area, page->paths->len, SKIN_ROW_HEIGHT);
    for (size_t row = list->first; row < list->end; row++) {
        if (ui_list_row(ui, list, row))
            choose(page, context, row);
        draw_skin(context->canvas, ui_list_row_rect(list, row), page->names->pdata[row],
                  page->paths->pdata[row]);
    }
    ui_list_end(ui);
}

static void show_faults(List *list, Ui *ui, Rect area, const Warnings *faults)
{
    ui_list_begin(ui, list, area, faults->count, FAULT_ROW_HEIGHT);
    for (size_t row = list->first; row < list->end; row++) {
        Rect rect = ui_list_row_rect(list, row);
        text_draw_in(ui_canvas(ui), faults->items[row].message, rect,
                     (TextStyle){.size = TYPE_CAPTION, .colour = THEME_WARNING});
    }
    ui_list_end(ui);
}

void skins_page_show(SkinsPage *page, Context *context, Rect *area, double rows_height)
{
    Rect top = rect_cut_top(area, area->h - rows_height);
    rect_cut_bottom(&top, THEME_GAP / 2);
    Rect notes = rect_cut_bottom(&top, FAULTS_IN_SIGHT * FAULT_ROW_HEIGHT);
    rect_cut_bottom(&top, THEME_GAP / 2);
    show_list(page, context, top);

    notes = rect_inset(notes, 14, 0);
    if (context->skin_problem)
        text_draw_wrapped(context->canvas, context->skin_problem, notes,
                          (TextStyle){.size = TYPE_CAPTION, .colour = THEME_DANGER});
    else if (context->skin && context->skin->warnings.count > 0)
        show_faults(&page->faults, context->ui, notes, &context->skin->warnings);
    else
        text_draw_wrapped(context->canvas,
                          "To add an osu!mania skin, drop its folder or .osk on the window. Those "
                          "of your osu! are listed once its songs are.",
                          notes, (TextStyle){.size = TYPE_SMALL, .colour = THEME_FAINT});
}

Layout skins_page_pick_layout(SkinsPage *page, Ui *ui, Rect *area, Layout usual)
{
    static const Layout OFFERED[] = {{4, SCRATCH_NONE},
                                     {5, SCRATCH_NONE},
                                     {6, SCRATCH_NONE},
                                     {7, SCRATCH_NONE},
                                     {8, SCRATCH_LEFT}};
    const size_t count = G_N_ELEMENTS(OFFERED);
    Layout shown = page->layout.lanes > 0 ? page->layout : usual;
    Rect strip = rect_cut_bottom(area, COMPACT_HEIGHT);
    rect_cut_bottom(area, 6);
    double width = strip.w / (double)count;
    for (const Layout *layout = OFFERED; layout < OFFERED + count; layout++) {
        bool lit = layout->lanes == shown.lanes &&
                   layout_scratch_count(*layout) == layout_scratch_count(shown);
        g_autofree char *label =
            g_strconcat(layout_name(*layout).text, layout->scratch ? "" : "K", NULL);
        if (ui_button(ui, rect_inset(rect_cut_left(&strip, width), 2, 0), label,
                      lit ? BUTTON_LIT : BUTTON_PLAIN))
            shown = page->layout = *layout;
    }
    return shown;
}
