#include "screens/editor/keys.h"

#define MOST_HINTS 16
#define LINE_HEIGHT 29.0
#define KEYS_WIDTH 108.0

// clang-format off
static const Hint WATCHING[] = {
    {"Space",     "Pause or play",             SDLK_SPACE,  0},
    {"← →",       "Move 5 s",                  SDLK_RIGHT,  0},
    {"Shift ← →", "Move a beat",               SDLK_RIGHT,  KMOD_SHIFT},
    {", .",       "Move a frame",              SDLK_PERIOD, 0},
    {"Wheel",     "Move 250 ms",               SDLK_UNKNOWN, 0},
    {"Home",      "Go to the start",           SDLK_HOME,   0},
    {"End",       "Go to the end",             SDLK_END,    0},
    {"G",         "Go to a time or beat",      SDLK_g,      0},
    {"F3 F4",     "Scroll speed",              SDLK_UNKNOWN, 0},
    {"S",         "Slow motion",               SDLK_s,      0},
    {"A",         "Loop from here",            SDLK_a,      0},
    {"B",         "Loop to here",              SDLK_b,      0},
    {"L",         "Clear the loop",            SDLK_l,      0},
    {"P",         "Rate and practice",         SDLK_p,      0},
    {"Tab",       "Take over or hand back",    SDLK_TAB,    0},
    {"D",         "Debug figures",             SDLK_d,      0},
    {0},
};

static const Hint WORKBENCH[] = {
    {"W",           "Open or close it",        SDLK_w,      0},
    {"Click",       "Select a note",           SDLK_UNKNOWN, 0},
    {"Ctrl Click",  "Select one more",         SDLK_UNKNOWN, 0},
    {"Shift Click", "Select all up to it",     SDLK_UNKNOWN, 0},
    {"↑ ↓",         "Next or previous note",   SDLK_UP,     0},
    {"Shift ↑ ↓",   "Select that one too",     SDLK_UP,     KMOD_SHIFT},
    {"Ctrl A",      "Select the loop, or all", SDLK_a,      KMOD_CTRL},
    {"R",           "Repeat the selection",    SDLK_r,      0},
    {"Enter",       "Assign the template",     SDLK_RETURN, 0},
    {"Y",           "Sync into a phrase",      SDLK_y,      0},
    {"U",           "Unassign",                SDLK_u,      0},
    {"N",           "Next warning",            SDLK_n,      0},
    {"Shift N",     "Previous warning",        SDLK_n,      KMOD_SHIFT},
    {"Ctrl Z",      "Undo",                    SDLK_z,      KMOD_CTRL},
    {"Ctrl Y",      "Redo",                    SDLK_y,      KMOD_CTRL},
    {"Ctrl S",      "Save",                    SDLK_s,      KMOD_CTRL},
    {0},
};

static const Hint CURVE_EDITOR[] = {
    {"T",          "New template",             SDLK_t,        0},
    {"PgUp PgDn",  "Another template",         SDLK_PAGEDOWN, 0},
    {"E",          "Select its notes",         SDLK_e,        0},
    {"1 to 6",     "Speed or another axis",    SDLK_UNKNOWN,  0},
    {"K",          "Relative or absolute",     SDLK_k,        0},
    {"C",          "Lines or Bézier",          SDLK_c,        0},
    {"Ctrl ← →",   "Choose a point",           SDLK_RIGHT,    KMOD_CTRL},
    {"Alt Arrows", "Move the point",           SDLK_UNKNOWN,  0},
    {"Ins",        "Add a point",              SDLK_INSERT,   0},
    {"Del",        "Remove the point",         SDLK_DELETE,   0},
    {"M",          "Snap on or off",           SDLK_m,        0},
    {"Shift Drag", "Snap the other way",       SDLK_UNKNOWN,  0},
    {"Wheel",      "Zoom time",                SDLK_UNKNOWN,  0},
    {"Ctrl Wheel", "Zoom height",              SDLK_UNKNOWN,  0},
    {"F",          "Fit the view",             SDLK_f,        0},
    {0},
};
// clang-format on

// Leaves out hints until the rest fit one row: from the end, but never the last two.
static void show_in_one_row(Ui *ui, Rect *area, const Hint *hints, size_t count)
{
    const Hint *last_two = hints + count - 2;
    Hint shown[MOST_HINTS];
    size_t kept = 0;
    double room = area->w - 2 * THEME_MARGIN - ui_hint_width(ui, &last_two[0]) -
                  ui_hint_width(ui, &last_two[1]);
    for (const Hint *hint = hints; hint < last_two; hint++) {
        room -= ui_hint_width(ui, hint);
        if (room >= 0)
            shown[kept++] = *hint;
    }
    shown[kept++] = last_two[0];
    shown[kept++] = last_two[1];
    ui_hint_bar(ui, area, shown, kept);
}

void keys_hint_bar(Ui *ui, Rect *area, const Transport *transport, bool workbench_open)
{
    const char *pause = transport->paused ? "Play" : "Pause";
    const Hint loop_end = {"B", "Loop to", SDLK_b, 0}, no_loop = {"L", "No loop", SDLK_l, 0};
    const Hint live[] = {
        {"Tab", "Hand back", SDLK_TAB, 0},
        {"Esc", pause, SDLK_ESCAPE, 0},
        {"`", "Again", SDLK_BACKQUOTE, 0},
    };
    const Hint watching[] = {
        {"Space", pause, SDLK_SPACE, 0},
        {"← →", "5 s", SDLK_RIGHT, 0},
        {"Shift ← →", "Beat", SDLK_RIGHT, KMOD_SHIFT},
        {", .", "Frame", SDLK_PERIOD, 0},
        {"Tab", "Take over", SDLK_TAB, 0},
        {"W", "Workbench", SDLK_w, 0},
        transport->looping ? loop_end : (Hint){"A", "Loop from", SDLK_a, 0},
        transport->looping ? no_loop : (Hint){"P", "Practice", SDLK_p, 0},
        {"G", "Go to", SDLK_g, 0},
        {"H", "All keys", SDLK_h, 0},
        {"Esc", "Back", SDLK_ESCAPE, 0},
    };
    const Hint editing[] = {
        {"Space", pause, SDLK_SPACE, 0},
        {", .", "Frame", SDLK_PERIOD, 0},
        {"↑ ↓", "Note", SDLK_UP, 0},
        transport->looping ? no_loop : (Hint){"R", "Repeat", SDLK_r, 0},
        {"S", "Slow motion", SDLK_s, 0},
        {"N", "Warning", SDLK_n, 0},
        {"G", "Go to", SDLK_g, 0},
        {"Tab", "Take over", SDLK_TAB, 0},
        {"D", "Debug", SDLK_d, 0},
        {"H", "All keys", SDLK_h, 0},
        {"W", "Close", SDLK_w, 0},
    };
    if (transport_is_live(transport))
        ui_hint_bar(ui, area, live, G_N_ELEMENTS(live));
    else if (workbench_open)
        show_in_one_row(ui, area, editing, G_N_ELEMENTS(editing));
    else
        show_in_one_row(ui, area, watching, G_N_ELEMENTS(watching));
}

// Returns whether a line was clicked.
static bool column_frame(Ui *ui, Rect area, const char *heading, const Hint *lines)
{
    Canvas *canvas = ui_canvas(ui);
    bool clicked = false;
    ui_caption(ui, rect_cut_top(&area, LINE_HEIGHT), heading);
    for (const Hint *line = lines; line->keys; line++) {
        Rect row = rect_cut_top(&area, LINE_HEIGHT), reach = rect_inset(row, -4, 0);
        bool lit = line->key != SDLK_UNKNOWN && ui_hovered(ui, reach);
        if (lit)
            canvas_rounded(canvas, reach, 7, THEME_HOVER);
        ui_keycap(ui, (Point){row.x, rect_centre(row).y}, line->keys);
        rect_cut_left(&row, KEYS_WIDTH);
        text_draw_in(canvas, line->action, row,
                     (TextStyle){.size = TYPE_CAPTION, .colour = THEME_TEXT});
        if (lit && ui_clicks(ui, reach)) {
            ui_hint_press(line);
            clicked = true;
        }
    }
    return clicked;
}

bool keys_sheet_frame(Ui *ui)
{
    Rect area = ui_modal_panel(ui, "Keys", 904, 102 + LINE_HEIGHT * G_N_ELEMENTS(WATCHING));
    Rect corner = {area.x + area.w - 130, area.y - 52, 130, CONTROL_HEIGHT};
    bool closed = ui_button(ui, corner, "Close (Esc)", BUTTON_PLAIN) || ui_key(ui, SDLK_ESCAPE) ||
                  ui_key(ui, SDLK_h);
    double width = (area.w - 2 * THEME_GAP) / 3;
    closed |= column_frame(ui, rect_cut_left(&area, width), "Watching", WATCHING);
    closed |= column_frame(ui, rect_cut_right(&area, width), "Its curve editor", CURVE_EDITOR);
    closed |= column_frame(ui, rect_inset(area, THEME_GAP, 0), "Workbench", WORKBENCH);
    ui_modal_end(ui);
    return !closed;
}
