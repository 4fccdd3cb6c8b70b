#include "screens/editor/song/page.h"

#include "author/edit/details.h"
#include "screens/editor/song/actions.h"

#define LABEL_WIDTH 84.0
#define FIELD_HEIGHT 34.0

static const struct {
    const char *label, *key, *placeholder;
    size_t offset; // In a Chart.
} TEXTS[] = {
    {"Title", "title", "The song's name", offsetof(Chart, title)},
    {"Artist", "artist", "Who made the music", offsetof(Chart, artist)},
    {"Charter", "author", "Your name", offsetof(Chart, author)},
    {"Difficulty", "difficulty", "Normal, Hard…", offsetof(Chart, difficulty)},
    {"Source", "source", "Its game, film or album", offsetof(Chart, source)},
    {"Tags", "tags", "Words to search by", offsetof(Chart, tags)},
};

void song_page_free(SongPage *page)
{
    picker_close(&page->cover_picker);
    difficulties_free(&page->difficulties);
}

static Rect labelled(Ui *ui, Rect *area, const char *label)
{
    Rect row = rect_cut_top(area, FIELD_HEIGHT);
    rect_cut_top(area, ROW_GAP);
    text_draw_in(ui_canvas(ui), label, rect_cut_left(&row, LABEL_WIDTH),
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    return row;
}

static void lanes_row(Desk *desk, Rect row)
{
    const Chart *chart = desk->session->chart;
    double lanes = chart->lanes;
    if (!ui_number_field(desk->ui, &chart->lanes, rows_cut_part(&row, 3), &lanes,
                         (SliderRange){1, LIMIT_LANES, 1}))
        return;
    ARRAY_EACH (note, &chart->notes)
        if (note->lane >= lround(lanes)) {
            ui_toast(desk->ui, TOAST_INFO, "Lane %d has a note at %s. Move or delete it first.",
                     note->lane + 1, text_clock_exact(note->head.ms).text);
            return;
        }
    details_set_lanes(desk_draft(desk), (int)lround(lanes));
    desk_commit(desk, "change the number of keys");
}

static void form_rows(SongPage *page, Desk *desk, Rect *area)
{
    const int count = G_N_ELEMENTS(TEXTS) + 1;
    int step = ui_action_steps(desk->ui, DETAILS[DETAILS_NEXT_FIELD]);
    page->form.focus = (page->form.focus + step + count) % count;
    page->form.enters = step != 0;
    ui_form_begin(desk->ui, &page->form);
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        const char *text = G_STRUCT_MEMBER(char *, desk->session->chart, (glong)TEXTS[i].offset);
        const char *typed =
            ui_name_field(desk->ui, &TEXTS[i], labelled(desk->ui, area, TEXTS[i].label), text,
                          TEXTS[i].placeholder);
        if (typed) {
            details_set_text(desk_draft(desk), TEXTS[i].key, typed);
            desk_commit(desk, "change details");
        }
    }
    lanes_row(desk, labelled(desk->ui, area, "Keys"));
    ui_form_end(desk->ui);
}

static void preview_row(Desk *desk, Rect row)
{
    Session *session = desk->session;
    double ms = session->chart->preview_ms;
    row = rect_around(rect_centre(row), row.w, ROW_HEIGHT);
    text_draw_in(ui_canvas(desk->ui), isnan(ms) ? "Not set" : text_clock_exact(ms).text,
                 rows_cut_part(&row, 3),
                 (TextStyle){TYPE_SMALL, isnan(ms) ? THEME_FAINT : THEME_TEXT, .tabular = true});
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2), DETAILS[DETAILS_PREVIEW_HERE])) {
        details_set_preview(desk_draft(desk), round(fmax(0, session->transport.ms)));
        desk_commit(desk, "set preview point");
    }
    if (ui_action_button(desk->ui, row, action_if(DETAILS[DETAILS_HEAR_PREVIEW], !isnan(ms)))) {
        transport_resume(&session->transport);
        transport_seek(&session->transport, ms);
    }
}

static void cover_rows(SongPage *page, Desk *desk, Rect *area)
{
    Ui *ui = desk->ui;
    const Chart *chart = desk->session->chart;
    bool has_cover = *chart->background;
    Rect row = labelled(ui, area, "Cover"),
         frame = {row.x, area->y, row.w, fmin(area->h, row.w * 9 / 16)};
    row = rect_around(rect_centre(row), row.w, ROW_HEIGHT);
    text_draw_in(ui_canvas(ui), has_cover ? chart->background : "None", rows_cut_part(&row, 3),
                 (TextStyle){.size = TYPE_SMALL, .colour = has_cover ? THEME_TEXT : THEME_FAINT});
    if (ui_action_button(ui, rows_cut_part(&row, 2), DETAILS[DETAILS_COVER])) {
        g_autofree char *whole = g_canonicalize_filename(desk->document.path, NULL);
        g_autofree char *folder = g_path_get_dirname(whole);
        picker_open(&page->cover_picker, PICK_PICTURE, folder);
    }
    if (ui_action_button(ui, row, action_if(DETAILS[DETAILS_NO_COVER], has_cover))) {
        details_set_text(desk_draft(desk), "background", "");
        desk_commit(desk, "remove cover");
    }
    if (desk->session->media.background) {
        canvas_picture(ui_canvas(ui), desk->session->media.background, frame, THEME_RADIUS,
                       THEME_WHITE);
        return;
    }
    canvas_outline(ui_canvas(ui), frame, THEME_RADIUS, 1, THEME_BORDER);
    text_draw_in(ui_canvas(ui), "Drop a picture on the window", frame,
                 (TextStyle){TYPE_SMALL, THEME_FAINT, .align = ALIGN_CENTRE});
}

void song_page_frame(SongPage *page, Desk *desk, Rect area)
{
    Rect side = rect_cut_right(&area, 0.32 * area.w);
    rect_cut_right(&area, 2 * THEME_GAP);
    ui_caption(desk->ui, rect_cut_top(&area, CAPTION_HEIGHT), "Details");
    form_rows(page, desk, &area);
    preview_row(desk, labelled(desk->ui, &area, "Preview"));
    cover_rows(page, desk, &area);
    difficulties_frame(&page->difficulties, desk, side);
}

void song_page_set_cover(SongPage *page, Desk *desk, const char *picture_path)
{
    picker_close(&page->cover_picker);
    Error err;
    if (!details_set_cover(desk_draft(desk), picture_path, &err))
        ui_toast(desk->ui, TOAST_ERROR, "%s", err.message);
    else if (desk_commit(desk, "set cover"))
        ui_toast(desk->ui, TOAST_INFO, "The cover is now %s", desk->session->chart->background);
}

void song_page_modals(SongPage *page, Desk *desk)
{
    difficulties_modal(&page->difficulties, desk);
    g_autofree char *picture =
        page->cover_picker.open ? picker_show(&page->cover_picker, desk->ui) : NULL;
    if (picture)
        song_page_set_cover(page, desk, picture);
}
