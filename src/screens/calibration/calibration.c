// calibration.c: finds the audio offset by ear alone and the visual offset by eye alone.
#include "screens/calibration/pad.h"
#include "screens/screen.h"

#define LEAD_IN_MS (2 * CALIBRATION_BEAT_MS)
#define MOST_BEATS 100

enum { TEST_AUDIO, TEST_VISUAL, TEST_COUNT };

static const char *const TEST_NAMES[TEST_COUNT] = {"Audio", "Visual"};
static const char *const INSTRUCTIONS[TEST_COUNT] = {
    "Tap in time with the click. Go by ear alone: close your eyes if it helps. Use the speakers or "
    "headphones that you play with.",
    "Tap as each note meets the line. There is no sound, so go by eye alone.",
};

static const UiAction BACK = {"Back", .key = {SDLK_ESCAPE, 0}};

typedef enum { STEP_READY, STEP_TAPPING, STEP_DONE } Step;

typedef struct {
    Context *context;
    int test;
    Step step;
    Calibration taps;
    double last_tap_ms; // Counted or not.
    Rect pad;           // A click here is a tap.
    Form form;
} CalibrationScreen;

static double *offset_of(const CalibrationScreen *screen)
{
    Settings *settings = screen->context->settings;
    return screen->test == TEST_AUDIO ? &settings->audio_offset_ms : &settings->visual_offset_ms;
}

static void set_step(CalibrationScreen *screen, Step step)
{
    audio_pause(screen->context->audio);
    screen->step = step;
    screen->form = (Form){.across = true};
    if (step != STEP_DONE)
        screen->taps = (Calibration){0};
}

static void start(CalibrationScreen *screen)
{
    Audio *audio = screen->context->audio;
    Schedule clicks = {0};
    for (int beat = 0; screen->test == TEST_AUDIO && beat < MOST_BEATS; beat++)
        ARRAY_PUSH(&clicks.strikes,
                   (Strike){beat * CALIBRATION_BEAT_MS, 1, EFFECT_CLICK, STRIKE_EFFECT});
    set_step(screen, STEP_TAPPING);
    audio_set_schedule(audio, &clicks);
    ARRAY_FREE(&clicks.strikes);
    audio_play(audio, -LEAD_IN_MS, (Pace){.rate = 1});
}

static void *open_calibration(Context *context, G_GNUC_UNUSED Request *request,
                              G_GNUC_UNUSED Error *err)
{
    CalibrationScreen *screen = g_new0(CalibrationScreen, 1);
    screen->context = context;
    audio_stop_preview(context->audio);
    set_step(screen, STEP_READY);
    return screen;
}

static void close_calibration(void *self)
{
    CalibrationScreen *screen = self;
    audio_stop(screen->context->audio);
    g_free(screen);
}

static bool is_tap(const CalibrationScreen *screen, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return rect_contains(screen->pad, canvas_from_window(screen->context->canvas,
                                                             event->button.x, event->button.y));
    if (event->type == JOYSTICK_DOWN) {
        // A stick also counts as a turntable, which would make each push several taps.
        Input input = press_of(event).input;
        return !input_is_start(input) && input.kind != INPUT_TURNTABLE &&
               menu_button_find(screen->context->settings->menu_buttons, input) != MENU_BACK;
    }
    return event->type == SDL_KEYDOWN && event->key.keysym.sym != SDLK_ESCAPE;
}

// Whoever is tapping goes on for a beat or two, and that must not answer what comes next.
static bool is_finishing(const CalibrationScreen *screen, double song_ms)
{
    return calibration_is_done(&screen->taps)
               ? song_ms > screen->last_tap_ms + 2.5 * CALIBRATION_BEAT_MS
               : song_ms > MOST_BEATS * CALIBRATION_BEAT_MS;
}

static bool take_event(void *self, const SDL_Event *event, double stamp_ms)
{
    CalibrationScreen *screen = self;
    if (screen->step != STEP_TAPPING || !is_tap(screen, event))
        return false;
    double song_ms = audio_song_ms(screen->context->audio, stamp_ms);
    screen->last_tap_ms = song_ms;
    if (song_ms > -CALIBRATION_BEAT_MS / 2 && !(event->type == SDL_KEYDOWN && event->key.repeat))
        calibration_tap(&screen->taps, song_ms);
    if (calibration_is_done(&screen->taps))
        audio_set_schedule(screen->context->audio, &(Schedule){0});
    return true;
}

static void interrupt_calibration(void *self, G_GNUC_UNUSED Interruption interruption)
{
    CalibrationScreen *screen = self;
    if (screen->step == STEP_TAPPING)
        set_step(screen, STEP_READY);
}

static void show_pad(CalibrationScreen *screen, Rect area, double now_ms)
{
    Context *context = screen->context;
    bool tapping = screen->step == STEP_TAPPING;
    screen->pad = area;
    ui_panel(context->ui, area);
    if (screen->step == STEP_DONE) {
        CalibrationResult result = calibration_result(&screen->taps);
        pad_draw_taps(context->canvas, rect_inset(area, THEME_MARGIN, 20), &result);
    } else if (screen->test == TEST_AUDIO) {
        pad_draw_speaker(context->canvas, rect_centre(area), tapping ? THEME_ACCENT : THEME_FAINT);
    } else {
        double song_ms = tapping ? audio_song_ms(context->audio, now_ms) : -CALIBRATION_BEAT_MS / 4;
        pad_draw_notes(context->canvas, rect_inset(area, 0, 1), context->settings,
                       calibration_is_done(&screen->taps) ? 0 : MOST_BEATS, song_ms);
    }
}

static void show_figure(Context *context, Rect *area, const char *caption, const char *figure)
{
    ui_caption(context->ui, rect_cut_top(area, 24), caption);
    text_draw_in(
        context->canvas, figure, rect_cut_top(area, 76),
        (TextStyle){
            .size = TYPE_DISPLAY, .colour = THEME_TEXT, .weight = WEIGHT_BOLD, .tabular = true});
    rect_cut_top(area, THEME_GAP);
}

static void show_paragraph(Context *context, Rect *area, const char *text, Colour colour)
{
    double height = text_draw_wrapped(context->canvas, text, *area,
                                      (TextStyle){.size = TYPE_BODY, .colour = colour});
    rect_cut_top(area, height + THEME_GAP);
}

static const char *why_inaudible(Context *context)
{
    if (context->settings->master_volume == 0 || context->settings->effects_volume == 0)
        return "The click will be silent: turn the volume and the hit sounds up first.";
    return audio_problem(context->audio);
}

static void show_ready(CalibrationScreen *screen, Rect area, Rect buttons)
{
    Context *context = screen->context;
    g_autofree char *figure = g_strdup_printf("%+.0f ms", *offset_of(screen));
    show_figure(context, &area, "Your offset now", figure);
    show_paragraph(context, &area, INSTRUCTIONS[screen->test], THEME_TEXT);
    show_paragraph(context, &area,
                   "Use any key, a controller or the mouse. It takes fifteen seconds, and a few "
                   "slips do no harm.",
                   THEME_MUTED);
    const char *problem = screen->test == TEST_AUDIO ? why_inaudible(context) : NULL;
    if (problem)
        show_paragraph(context, &area, problem, THEME_WARNING);
    if (ui_button(context->ui, rect_cut_left(&buttons, 180), "Start", BUTTON_PRIMARY))
        start(screen);
}

static void show_tapping(CalibrationScreen *screen, Rect area, double now_ms)
{
    Context *context = screen->context;
    g_autofree char *figure = g_strdup_printf("%zu of %d", screen->taps.count, CALIBRATION_TAPS);
    show_figure(context, &area, "Taps", figure);
    show_paragraph(context, &area, INSTRUCTIONS[screen->test], THEME_TEXT);
    ui_progress(context->ui, rect_cut_bottom(&area, 8),
                (double)screen->taps.count / CALIBRATION_TAPS);
    ui_redraw_in(context->ui, screen->test == TEST_VISUAL ? 0 : CALIBRATION_BEAT_MS / 4);
    if (is_finishing(screen, audio_song_ms(context->audio, now_ms)))
        set_step(screen, calibration_is_done(&screen->taps) ? STEP_DONE : STEP_READY);
}

// Returns whether that was the last test.
static bool use_offset(CalibrationScreen *screen, double offset_ms)
{
    *offset_of(screen) = offset_ms;
    context_save_settings(screen->context);
    ui_toast(screen->context->ui, TOAST_INFO, "%s offset set to %+.0f ms.",
             TEST_NAMES[screen->test], offset_ms);
    if (screen->test == TEST_VISUAL)
        return true;
    screen->test = TEST_VISUAL;
    set_step(screen, STEP_READY);
    return false;
}

static bool show_done(CalibrationScreen *screen, Rect area, Rect buttons)
{
    Context *context = screen->context;
    CalibrationResult result = calibration_result(&screen->taps);
    double offset_ms = (double)lround(result.offset_ms);
    g_autofree char *figure = g_strdup_printf("%+.0f ms", offset_ms);
    g_autofree char *account = g_strdup_printf(
        "From %zu of your %d taps, with a spread of %.0f\u00a0ms.\nYour offset so far is %+.0f ms.",
        result.kept_count, CALIBRATION_TAPS, result.spread_ms, *offset_of(screen));
    show_figure(context, &area, "Measured", result.steady ? figure : "Unclear");
    if (result.steady) {
        show_paragraph(context, &area, account, THEME_MUTED);
        if (ui_button(context->ui, rect_cut_left(&buttons, 180), "Use this offset", BUTTON_PRIMARY))
            return use_offset(screen, offset_ms);
        rect_cut_left(&buttons, THEME_GAP);
    } else {
        show_paragraph(context, &area,
                       "Those taps were too uneven to tell. Take a few beats to find the pulse "
                       "before you join in.",
                       THEME_WARNING);
    }
    if (ui_button(context->ui, rect_cut_left(&buttons, 180), "Try again",
                  result.steady ? BUTTON_PLAIN : BUTTON_PRIMARY))
        start(screen);
    return false;
}

// Returns whether calibration is over.
static bool show_step(CalibrationScreen *screen, Rect area, double now_ms)
{
    Ui *ui = screen->context->ui;
    ui_panel(ui, area);
    area = rect_inset(area, THEME_MARGIN, THEME_MARGIN);
    if (screen->step == STEP_TAPPING) {
        show_tapping(screen, area, now_ms);
        return false;
    }
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT);
    bool over = false;
    ui_form_begin(ui, &screen->form);
    if (screen->step == STEP_READY)
        show_ready(screen, area, buttons);
    else
        over = show_done(screen, area, buttons);
    ui_form_end(ui);
    return over;
}

static void show_hints(Ui *ui, Rect *area, Step step)
{
    const UiAction tapping[] = {action_as(BACK, "Stop"), {"Tap", .shown = "Any key"}};
    const UiAction resting[] = {BACK,
                                {"Other test", .key = {SDLK_TAB, 0}},
                                {step == STEP_READY ? "Start" : "Choose", .key = {SDLK_RETURN, 0}}};
    if (step == STEP_TAPPING)
        ui_action_bar(ui, area, tapping, G_N_ELEMENTS(tapping));
    else
        ui_action_bar(ui, area, resting, G_N_ELEMENTS(resting));
}

static Transition show_calibration(void *self, double now_ms)
{
    static const char *const STEP_NAMES[] = {"ready", "tapping", "done"};
    CalibrationScreen *screen = self;
    Context *context = screen->context;
    Step step = screen->step;
    Rect area = canvas_bounds(context->canvas);
    canvas_backdrop(context->canvas, NULL, area, MENU_BACKDROP_DIM);
    show_hints(context->ui, &area, step);
    area = ui_page(area);
    if (ui_page_heading(context->ui, &area, "Calibration", &screen->test, TEST_NAMES, TEST_COUNT))
        set_step(screen, STEP_READY);

    show_pad(screen, rect_cut_right(&area, area.w / 2), now_ms);
    rect_cut_right(&area, THEME_GAP);
    if (show_step(screen, area, now_ms))
        return GO_BACK;
    if (ui_action(context->ui, BACK)) {
        if (step != STEP_TAPPING)
            return GO_BACK;
        set_step(screen, STEP_READY);
    }
    if (screen->step != step)
        ui_redraw_in(context->ui, 0);
    context_set_title(context, "%s - %s", TEST_NAMES[screen->test], STEP_NAMES[screen->step]);
    return STAY;
}

const Screen CALIBRATION_SCREEN = {
    .name = "Calibration",
    .open = open_calibration,
    .close = close_calibration,
    .event = take_event,
    .frame = show_calibration,
    .interrupt = interrupt_calibration,
};
