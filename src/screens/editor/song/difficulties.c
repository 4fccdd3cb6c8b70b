#include "screens/editor/song/difficulties.h"

#include "author/edit/details.h"
#include "screens/editor/song/actions.h"

#define LIST_ROW_HEIGHT 56.0
#define MATCH_WIDTH 64.0

void difficulties_free(Difficulties *difficulties)
{
    siblings_free(&difficulties->others);
    g_free(difficulties->wanted);
}

static void list_others(Difficulties *difficulties, const Desk *desk)
{
    siblings_free(&difficulties->others);
    difficulties->others = siblings_find(&desk->document);
    difficulties->listed = true;
    difficulties->was_native = desk->document.is_native;
}

static void match(Desk *desk, const Sibling *other)
{
    Error err;
    unsigned revision = desk->revision;
    if (!sibling_match(other, desk_draft(desk), &err))
        ui_toast(desk->ui, TOAST_ERROR, "%s", err.message);
    else if (desk_commit(desk, "match a difficulty"))
        ui_toast(desk->ui, TOAST_INFO, "The timing and titles %s those of %s.",
                 revision == desk->revision ? "were already" : "are now", other->name);
}

static void draw_chart(Canvas *canvas, Rect name, Rect details, const Sibling *chart)
{
    g_autofree char *file = g_filename_display_basename(chart->path);
    g_autofree char *facts =
        g_strdup_printf("%dK, %s note%s, %s", chart->lanes, text_grouped(chart->notes).text,
                        chart->notes == 1 ? "" : "s", file);
    text_draw_in(canvas, chart->name, name,
                 (TextStyle){TYPE_SMALL, THEME_TEXT, .weight = WEIGHT_BOLD});
    text_draw_in(canvas, facts, details, (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
}

void difficulties_frame(Difficulties *difficulties, Desk *desk, Rect area)
{
    Ui *ui = desk->ui;
    const Chart *chart = desk->session->chart;
    if (!difficulties->listed || difficulties->was_native != desk->document.is_native)
        list_others(difficulties, desk);
    ui_caption(ui, rect_cut_top(&area, CAPTION_HEIGHT), "Difficulties");
    if (ui_action_button(ui, rows_cut(&area), DETAILS[DETAILS_DIFFICULTY])) {
        difficulties->asking = true;
        difficulties->form = (Form){0};
        difficulties->lanes = chart->lanes;
        text_field_set(&difficulties->name, "");
    }
    List *list = &difficulties->list;
    Sibling own = {chart->path, 0, *chart->difficulty ? chart->difficulty : "This chart",
                   chart->lanes, chart->notes.count};
    list->selected = 0;
    ui_list_begin(ui, list, area, 1 + difficulties->others.count, LIST_ROW_HEIGHT);
    for (size_t row = list->first; row < list->end; row++) {
        const Sibling *shown = row == 0 ? &own : &difficulties->others.items[row - 1];
        Rect details = rect_inset(ui_list_row_rect(list, row), 10, 6);
        Rect name = rect_cut_top(&details, 24);
        Rect button = rect_cut_right(&name, row > 0 ? MATCH_WIDTH : 0);
        bool on_button = row > 0 && ui_hovered(ui, button);
        if (ui_list_row(ui, list, row) && row > 0) {
            if (on_button) {
                match(desk, shown);
                break; // `own` points into the chart.
            }
            g_free(difficulties->wanted);
            difficulties->wanted = g_strdup(shown->path);
            difficulties->wanted_index = shown->chart_index;
        }
        draw_chart(ui_canvas(ui), name, details, shown);
        ui_tip(ui, details, shown->path);
        if (row > 0)
            ui_action_button(ui, button, DETAILS[DETAILS_MATCH]);
    }
    ui_list_end(ui);
}

// Song select would miss it, if it knows this chart and not the folder.
static void list_with_its_song(const Desk *desk, const char *path)
{
    Context *context = desk->session->context;
    g_autofree char *own = g_canonicalize_filename(desk->document.path, NULL);
    bool listed_alone = false;
    ARRAY_EACH (root, &context->settings->folders)
        listed_alone |= g_str_equal(*root, own);
    if (listed_alone && settings_add_folder(context->settings, path))
        context_save_settings(context);
}

static void write_difficulty(Difficulties *difficulties, Desk *desk)
{
    Difficulty difficulty = {difficulties->name.text, (int)difficulties->lanes,
                             difficulties->with_notes};
    Error err;
    g_free(difficulties->wanted);
    difficulties->wanted_index = 0;
    difficulties->wanted = details_write_difficulty(desk_draft(desk), difficulty, &err);
    if (difficulties->wanted)
        list_with_its_song(desk, difficulties->wanted);
    else
        ui_toast(desk->ui, TOAST_ERROR, "%s", err.message);
    difficulties->asking = !difficulties->wanted;
    difficulties->listed = false;
}

void difficulties_modal(Difficulties *difficulties, Desk *desk)
{
    if (!difficulties->asking)
        return;
    Ui *ui = desk->ui;
    Rect area = ui_modal_panel(ui, "New difficulty", 520, 330);
    bool entered = !ui_is_typing_over(ui) && ui_key(ui, SDLK_RETURN);
    ui_form_begin(ui, &difficulties->form);
    ui_text_field(ui, ui_labelled_row(ui, &area, "Name"), &difficulties->name, "Hard");
    ui_number_slider(ui, &difficulties->lanes, ui_labelled_row(ui, &area, "Keys"),
                     &difficulties->lanes, (SliderRange){1, LIMIT_LANES, 1});
    ui_toggle(ui, ui_labelled_row(ui, &area, "Copy the notes"), &difficulties->with_notes);
    ui_form_tab(ui);
    ui_form_end(ui);
    Reply answer = ui_reply_row(ui, &area, "Create");
    if (answer == REPLY_YES || entered) {
        if (!difficulties->name.text[0])
            text_field_set(&difficulties->name, "Hard");
        write_difficulty(difficulties, desk);
    }
    difficulties->asking &= answer != REPLY_CANCEL;
    ui_modal_end(ui);
}
