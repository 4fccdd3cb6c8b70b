// new_chart.c: from a song to the editor. The tempo is found while the mapper names the chart.
#include "author/naming.h"
#include "author/starter.h"
#include "screens/screen.h"
#include "screens/shared/listening.h"
#include "screens/shared/picker.h"

#define USUAL_LANES 4

typedef struct {
    Context *context;
    Picker picker;
    char *song, *path;    // NULL until a song is chosen. The path is the chart's.
    Listening *listening; // NULL once it is over.
    bool playable;
    SongFacts facts;
    Error problem;

    Form form;
    TextField title, artist;
    double lanes;
    bool confirmed; // The editor opens as soon as the tempo is known.
} NewChart;

// Songs are often filed as "Artist - Title".
static void guess_names(NewChart *screen)
{
    g_autofree char *name = g_filename_display_basename(screen->song);
    g_autofree char *stem = naming_stem(name);
    g_auto(GStrv) parts = g_strsplit(stem, " - ", 2);
    bool has_artist = parts[0] && parts[1] && strspn(parts[0], "0123456789") < strlen(parts[0]);
    text_field_set(&screen->title, parts[0] && parts[1] ? parts[1] : stem);
    text_field_set(&screen->artist, has_artist ? parts[0] : "");
}

static void forget_song(NewChart *screen)
{
    listening_free(screen->listening);
    g_free(screen->song);
    g_free(screen->path);
}

static void take_song(NewChart *screen, const char *song)
{
    picker_close(&screen->picker);
    forget_song(screen);
    *screen = (NewChart){.context = screen->context, .lanes = screen->lanes};
    screen->song = g_canonicalize_filename(song, NULL);
    screen->path = naming_free_chart_beside(screen->song, "");
    screen->listening = listening_start(screen->song, true);
    guess_names(screen);
}

static void *new_chart_open(Context *context, Request *request, G_GNUC_UNUSED Error *err)
{
    NewChart *screen = g_new0(NewChart, 1);
    screen->context = context;
    screen->lanes = USUAL_LANES;
    if (request->path)
        take_song(screen, request->path);
    else
        picker_open(&screen->picker, PICK_SONG, NULL);
    return screen;
}

static void new_chart_close(void *self)
{
    NewChart *screen = self;
    picker_close(&screen->picker);
    forget_song(screen);
    g_free(screen);
}

static bool new_chart_event(void *self, const SDL_Event *event, G_GNUC_UNUSED double stamp_ms)
{
    if (event->type == SDL_DROPFILE)
        take_song(self, event->drop.file);
    return event->type == SDL_DROPFILE;
}

static void follow_listening(NewChart *screen)
{
    if (screen->listening && listening_progress(screen->listening) < 1) {
        ui_redraw_in(screen->context->ui, 3 * UI_ANIMATION_MS);
    } else if (screen->listening) {
        screen->playable = listening_result(screen->listening, &screen->facts, &screen->problem);
        g_clear_pointer(&screen->listening, listening_free);
    }
}

static void draw_verdict(const NewChart *screen, Rect area)
{
    Ui *ui = screen->context->ui;
    TextStyle style = {.size = TYPE_SMALL, .colour = THEME_MUTED};
    if (screen->listening) {
        text_draw_in(ui_canvas(ui), "Listening for the tempo…", rect_cut_top(&area, 24), style);
        rect_cut_top(&area, 6);
        ui_progress(ui, rect_cut_top(&area, 6), listening_progress(screen->listening));
    } else if (screen->problem.message[0]) {
        style.colour = THEME_DANGER;
        text_draw_wrapped(ui_canvas(ui), screen->problem.message, area, style);
    } else {
        g_autofree char *told = tempo_guess_describe(&screen->facts.tempo);
        style.colour = screen->facts.tempo.confidence == TEMPO_SURE ? THEME_GOOD : THEME_WARNING;
        text_draw_wrapped(ui_canvas(ui), told, area, style);
    }
}

static Transition create(NewChart *screen)
{
    Context *context = screen->context;
    const TempoGuess *tempo = &screen->facts.tempo;
    Starter starter = {.song = screen->song,
                       .title = screen->title.text[0] ? screen->title.text : NULL,
                       .artist = screen->artist.text,
                       .lanes = (int)lround(screen->lanes),
                       .bpm = tempo->bpm,
                       .first_beat_ms = tempo->first_beat_ms,
                       .examples_until_ms = -INFINITY};
    screen->confirmed = false;
    if (!starter_write(&starter, screen->path, &screen->problem)) {
        ui_redraw_in(context->ui, 0);
        return STAY;
    }
    if (settings_add_folder(context->settings, screen->path))
        context_save_settings(context);
    bool unsure = tempo->confidence != TEMPO_SURE, strays = tempo->confidence == TEMPO_STRAYS;
    if (strays)
        ui_toast(context->ui, TOAST_WARNING,
                 "The tempo may change about here. Insert adds a change.");
    else if (unsure)
        ui_toast(context->ui, TOAST_WARNING,
                 "The tempo is unsure. Space plays the music with a metronome; T taps another.");
    ChartRequest chart = chart_request_make(screen->path, 0);
    chart.start_ms = strays ? round(tempo->stray_from_ms) : tempo->first_beat_ms;
    return GO_REPLACE(.screen = SCREEN_EDITOR, .chart = chart, .checks_timing = unsure);
}

static void draw_path_row(Ui *ui, Rect *area, const char *label, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    Rect row = ui_labelled_row(ui, area, label);
    text_draw_in(ui_canvas(ui), name, row, (TextStyle){.size = TYPE_BODY, .colour = THEME_TEXT});
}

static Transition form_frame(NewChart *screen)
{
    Ui *ui = screen->context->ui;
    Rect area = ui_modal_panel(ui, "New chart", 680, 470);
    bool entered = !ui_is_typing_over(ui) && ui_key(ui, SDLK_RETURN);
    draw_path_row(ui, &area, "Song", screen->song);
    ui_form_begin(ui, &screen->form);
    ui_text_field(ui, ui_labelled_row(ui, &area, "Title"), &screen->title, "The song's name");
    ui_text_field(ui, ui_labelled_row(ui, &area, "Artist"), &screen->artist, "Who made the music");
    ui_number_slider(ui, &screen->lanes, ui_labelled_row(ui, &area, "Keys"), &screen->lanes,
                     (SliderRange){1, LIMIT_LANES, 1});
    ui_form_tab(ui);
    ui_form_end(ui);
    draw_path_row(ui, &area, "Saved beside it", screen->path);
    Reply reply = ui_reply_row(ui, &area, "Create");
    draw_verdict(screen, area);
    ui_modal_end(ui);
    screen->confirmed |= entered || reply == REPLY_YES;
    if (reply == REPLY_CANCEL)
        return GO_BACK;
    return screen->confirmed && screen->playable ? create(screen) : STAY;
}

static Transition new_chart_frame(void *self, G_GNUC_UNUSED double now_ms)
{
    NewChart *screen = self;
    Context *context = screen->context;
    canvas_backdrop(context->canvas, NULL, canvas_bounds(context->canvas), MENU_BACKDROP_DIM);
    follow_listening(screen);
    context_set_title(context, "%s",
                      !screen->song       ? "choose a song"
                      : screen->listening ? "listening"
                      : screen->playable  ? "ready"
                                          : "unreadable");
    if (screen->song)
        return form_frame(screen);
    g_autofree char *song = picker_show(&screen->picker, context->ui);
    if (song)
        take_song(screen, song);
    return song || screen->picker.open ? STAY : GO_BACK;
}

const Screen NEW_CHART_SCREEN = {
    .name = "New chart",
    .open = new_chart_open,
    .close = new_chart_close,
    .event = new_chart_event,
    .frame = new_chart_frame,
};
