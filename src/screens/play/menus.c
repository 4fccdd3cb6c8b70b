#include "screens/play/menus.h"

#include "screens/play/controls.h"
#include "screens/shared/song_actions.h"

#define KEY_ROW_HEIGHT 32.0
#define BUTTON_ROW_HEIGHT 44.0
#define HEADING_HEIGHT 36.0
#define OFFSET_STEP_MS 5.0

const UiAction PAUSE = {"Pause", .key = {SDLK_ESCAPE, 0}};
const UiAction SKIP_INTRO = {"Skip intro", .key = {SDLK_SPACE, 0}, .also = {SDLK_RETURN, 0}};

static ShortText offset_text(const Session *session)
{
    ShortText text;
    g_snprintf(text.text, sizeof text.text, "%+.0f ms", session->chart_offset_ms);
    return text;
}

void menus_step_offset(Session *session, double steps)
{
    if (steps == 0)
        return;
    double offset_ms = round(session->chart_offset_ms + steps * OFFSET_STEP_MS) + 0.0;
    session->chart_offset_ms = CLAMP(offset_ms, -OFFSET_MAX_MS, OFFSET_MAX_MS);
    if (!session->transport.paused)
        ui_toast(session->context->ui, TOAST_INFO, "Chart offset %s", offset_text(session).text);
}

// Returns whether it was clicked.
static bool key_row(Ui *ui, Rect *inside, ShortText keys, const char *label, Colour colour)
{
    const double keys_width = 64;
    Rect row = rect_cut_top(inside, KEY_ROW_HEIGHT), text = row;
    double width = ui_keycap(ui, (Point){row.x, rect_centre(row).y}, keys.text);
    rect_cut_left(&text, fmax(keys_width, width + 8));
    text_draw_in(ui_canvas(ui), label, text,
                 (TextStyle){TYPE_SMALL, colour, .weight = WEIGHT_MEDIUM});
    return ui_clicks(ui, row) > 0;
}

bool menus_show_keys(Session *session, Rect *room)
{
    Transport *transport = &session->transport;
    Ui *ui = session->context->ui;
    bool can_skip = transport_can_skip_intro(transport);
    Rect inside = side_panel(ui, room, (4 + can_skip) * KEY_ROW_HEIGHT);
    if (can_skip &&
        key_row(ui, &inside, ui_action_keys(ui, SKIP_INTRO), SKIP_INTRO.label, THEME_ACCENT))
        transport_skip_intro(transport);
    key_row(ui, &inside, song_action_pair_keys(ui, SONG_SLOWER), "Speed", THEME_MUTED);
    key_row(ui, &inside, song_action_pair_keys(ui, SONG_OFFSET_LESS), "Offset", THEME_MUTED);
    if (key_row(ui, &inside, ui_action_keys(ui, SONG[SONG_RETRY]), "Retry", THEME_MUTED))
        transport_retry(transport);
    return key_row(ui, &inside, ui_action_keys(ui, PAUSE), PAUSE.label, THEME_MUTED);
}

// A key that plays a lane, or that the player has given to another action, is not shown.
static bool has_its_key(Session *session, UiAction action)
{
    LaneKeys keys = lane_keys_of(session->context->settings, session->chart);
    SongAction other = song_action_with_key(session->context->ui, action.key);
    return lane_keys_find(&keys, input_key((int)key_place(action.key.code))).lane == UNBOUND &&
           (other == SONG_ACTION_COUNT || strcmp(SONG[other].label, action.label) == 0);
}

static bool menu_button(Session *session, Rect *inside, UiAction action)
{
    Ui *ui = session->context->ui;
    Rect row = rect_inset(rect_cut_top(inside, BUTTON_ROW_HEIGHT), 0, 4);
    Rect key = rect_cut_left(&row, 48);
    if (has_its_key(session, action))
        ui_keycap(ui, (Point){key.x, rect_centre(key).y}, ui_action_keys(ui, action).text);
    ButtonLook look = ui_next_is_focused(ui) ? BUTTON_PRIMARY : BUTTON_PLAIN;
    return ui_button(ui, row, action.label, look) || ui_action(ui, action);
}

static void show_steppers(Session *session, Rect *inside)
{
    Ui *ui = session->context->ui;
    SpeedUnit unit = session->context->settings->appearance.speed_unit;
    session_step_speed(session, side_stepper(ui, inside, "Speed",
                                             speed_text(session_speed(session), unit).text,
                                             song_action_pair_keys(ui, SONG_SLOWER).text));
    menus_step_offset(session, side_stepper(ui, inside, "Offset", offset_text(session).text,
                                            song_action_pair_keys(ui, SONG_OFFSET_LESS).text));
}

Transition menus_show_pause(Form *form, Session *session, Rect *room)
{
    Ui *ui = session->context->ui;
    Rect inside = side_panel(ui, room, HEADING_HEIGHT + 4 * BUTTON_ROW_HEIGHT + 2 * STEPPER_HEIGHT);
    text_draw_in(ui_canvas(ui), "Paused", rect_cut_top(&inside, HEADING_HEIGHT),
                 (TextStyle){TYPE_HEADING, THEME_TEXT, .weight = WEIGHT_BOLD});
    Transition next = STAY;
    ui_form_begin(ui, form);
    if (menu_button(session, &inside, action_as(PAUSE, "Resume")))
        transport_resume(&session->transport);
    if (menu_button(session, &inside, (UiAction){"Retry", .key = {SDLK_r, 0}}))
        transport_retry(&session->transport);
    if (menu_button(session, &inside, (UiAction){"Settings", .key = {SDLK_o, 0}}))
        next = GO_PUSH(.screen = SCREEN_SETTINGS, .settings = {.lanes = session->chart->lanes,
                                                               .scratch = session->chart->scratch});
    if (menu_button(session, &inside, (UiAction){"Quit", .key = {SDLK_q, 0}}))
        next = GO_BACK;
    ui_form_end(ui);
    show_steppers(session, &inside);
    return next;
}
