#include "screens/editor/motion/key_panel.h"

#include "author/edit/carriers.h"
#include "screens/editor/motion/actions.h"
#include "screens/editor/motion/controls.h"

typedef struct {
    const char *label, *help;
} Tab;

static const Tab SCROLL_TABS[] = {
    [LINE_SPEED] = {"speed", "How fast the scroll runs; 0 stops it, and less turns it back"},
    [LINE_JUMP] = {"jump", "Moves all its notes at an instant"},
    [LINE_ZOOM] = {"zoom", "Stretches the whole scroll at once"}};

static const Tab STAGE_TABS[AXIS_COUNT] = {{"x", "Sideways, in lane widths"},
                                           {"y", "Up the track, in track lengths"},
                                           {"z", "Towards the viewer, in lane widths"},
                                           {"pitch", "Tilts forwards, in degrees"},
                                           {"yaw", "Turns about the track, in degrees"},
                                           {"roll", "Spins flat, in degrees"}};

static UiAction tab_action(const Tab *tabs, int tab, bool lit)
{
    UiAction action = action_lit(action_as(MOTION[MOTION_FIRST_TAB + tab], tabs[tab].label), lit);
    action.help = tabs[tab].help;
    return action;
}

static bool rides(const Note *note, int32_t scroll)
{
    return note->scroll_index == scroll;
}

// In a chart that has no scroll yet, the first key makes one, which these notes then ride.
static bool would_ride(const Note *note, int32_t scroll)
{
    return scroll == 0 && note->head.template_index == NO_TEMPLATE;
}

static bool (*rider_test(const Desk *desk))(const Note *, int32_t)
{
    return desk->session->chart->scrolls.count > 0 ? rides : would_ride;
}

static size_t riders_of(KeyPanel *panel, const Desk *desk)
{
    bool dragging = desk->document.history.open && panel->counted_revision > 0;
    if ((dragging || panel->counted_revision == desk->revision) &&
        panel->counted_scroll == panel->scroll)
        return panel->riders;
    panel->counted_revision = desk->revision;
    panel->counted_scroll = panel->scroll;
    panel->riders = 0;
    ARRAY_EACH (note, &desk->session->chart->notes)
        panel->riders += rider_test(desk)(note, (int32_t)panel->scroll);
    return panel->riders;
}

static size_t scroll_count(const Desk *desk)
{
    return MAX(desk->session->chart->scrolls.count, 1);
}

// NULL for the scroll of a chart that has none yet.
static const Scroll *scroll_of(const KeyPanel *panel, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    return chart->scrolls.count > 0 ? &chart->scrolls.items[panel->scroll] : NULL;
}

static void follow_focus(KeyPanel *panel, const Desk *desk)
{
    // A sweep for the keys of one scroll may well take in notes of another.
    if (desk->focus != NO_NOTE && desk->focus + 1 != panel->followed &&
        panel->graph.drag == KEY_DRAG_NONE && desk->selection.count == 1) {
        int32_t scroll = desk->session->chart->notes.items[desk->focus].scroll_index;
        panel->scroll = scroll == PLAIN_TIME ? panel->scroll : (size_t)scroll;
    }
    panel->followed = desk->focus + 1;
    panel->scroll = MIN(panel->scroll, scroll_count(desk) - 1);
}

static void scroll_row(KeyPanel *panel, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    if (controls_button(ui, &row, action_if(MOTION[MOTION_DELETE], panel->scroll > 0))) {
        scrolls_delete(desk_draft(desk), panel->scroll);
        panel->scroll -= desk_commit(desk, "delete scroll");
    }
    if (controls_button(ui, &row, MOTION[MOTION_NEW])) {
        size_t added = scroll_count(desk);
        Draft *draft = desk_draft(desk);
        scrolls_add(draft);
        scrolls_assign(draft, &desk->selection, added);
        panel->scroll = desk_commit(desk, "add scroll") ? added : panel->scroll;
    }
    panel->scroll = controls_turn(ui, &row, panel->scroll, scroll_count(desk));
    const Scroll *scroll = scroll_of(panel, desk);
    g_autofree char *number = g_strdup_printf("scrolls[%zu]", panel->scroll);
    const char *typed =
        controls_name(ui, &panel->scroll, row, scroll ? scroll->name : "main", number);
    if (typed) {
        scrolls_rename(desk_draft(desk), panel->scroll, typed);
        desk_commit(desk, "rename scroll");
    }
}

static void riders_row(KeyPanel *panel, Desk *desk, Rect row)
{
    if (controls_button(desk->ui, &row,
                        action_if(MOTION[MOTION_ASSIGN], desk->selection.count > 0))) {
        scrolls_assign(desk_draft(desk), &desk->selection, panel->scroll);
        desk_commit(desk, "assign scroll");
    }
    if (controls_users_button(desk, controls_cut_button(desk->ui, &row, "200000 notes"),
                              riders_of(panel, desk)))
        controls_select_users(desk, rider_test(desk), (int32_t)panel->scroll);
    const Scroll *scroll = scroll_of(panel, desk);
    double speed = scroll ? scroll->initial_speed : 1;
    if (controls_number(desk->ui, "first speed", row, &speed, ANY_NUMBER(0.001))) {
        scrolls_set_initial_speed(desk_draft(desk), panel->scroll, speed);
        desk_commit(desk, "change first speed");
    }
}

static bool scroll_has_keys(const Scroll *scroll, LineKind kind)
{
    if (!scroll || kind == LINE_ZOOM)
        return scroll && scroll->zooms.count > 0;
    ARRAY_EACH (change, &scroll->speeds)
        if (kind == LINE_SPEED ? !isnan(change->speed) : change->jump != 0)
            return true;
    return false;
}

void key_panel_scroll(KeyPanel *panel, Desk *desk, Rect *area)
{
    follow_focus(panel, desk);
    scroll_row(panel, desk, rows_cut(area));
    riders_row(panel, desk, rows_cut(area));
    Rect row = rows_cut(area);
    for (int tab = 0; tab <= LINE_ZOOM; tab++)
        if (controls_tab(desk->ui, rows_cut_part(&row, LINE_ZOOM + 1 - tab),
                         tab_action(SCROLL_TABS, tab, tab == (int)panel->scroll_line),
                         scroll_has_keys(scroll_of(panel, desk), (LineKind)tab)))
            panel->scroll_line = (LineKind)tab;
    panel->line = (KeyLine){.kind = panel->scroll_line, .owner = panel->scroll};
}

bool key_panel_drift(KeyPanel *panel, Desk *desk, Rect *area)
{
    controls_explain(desk->ui, area,
                     desk->focus == NO_NOTE ? "Drift slides one note along the track as the song "
                                              "goes on. Select a note to give it some."
                                            : "Drift slides the inspected note along the track. "
                                              "End on 0, or it will miss the line.");
    if (desk->focus == NO_NOTE)
        return false;
    UiAction share = action_as(MOTION[MOTION_ASSIGN], "Give it to all the selected notes");
    if (ui_action_button(desk->ui, rows_cut(area), action_if(share, desk->selection.count > 1))) {
        keys_share_drift(desk_draft(desk), &desk->selection, (uint32_t)desk->focus);
        desk_commit(desk, "share drift");
    }
    panel->line = (KeyLine){.kind = LINE_DRIFT, .owner = (size_t)desk->focus};
    return true;
}

static void stage_buttons(KeyPanel *panel, Desk *desk, Rect row)
{
    const Chart *chart = desk->session->chart;
    UiAction add = action_if(action_as(MOTION[MOTION_NEW], "New track"), desk->selection.count > 0);
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2), add)) {
        uint32_t lanes = 0;
        ARRAY_EACH (note, &desk->selection)
            lanes |= 1U << chart->notes.items[*note].lane;
        tracks_add(desk_draft(desk), lanes);
        panel->stage_part =
            desk_commit(desk, "add track") ? chart->tracks.count : panel->stage_part;
    }
    if (ui_action_button(desk->ui, row, action_if(MOTION[MOTION_DELETE], panel->stage_part > 0))) {
        tracks_remove(desk_draft(desk), panel->stage_part - 1);
        panel->stage_part -= desk_commit(desk, "delete track");
    }
}

static char *stage_part_name(const Chart *chart, size_t part)
{
    GString *name = g_string_new(part == 0 ? "camera" : "lanes");
    for (int lane = 0; part > 0 && lane < chart->lanes; lane++)
        if (chart->tracks.items[part - 1].lanes >> lane & 1)
            g_string_append_printf(name, " %d", lane + 1);
    return g_string_free(name, false);
}

void key_panel_stage(KeyPanel *panel, Desk *desk, Rect *area)
{
    const Chart *chart = desk->session->chart;
    Rect row = rows_cut(area), buttons = rect_cut_right(&row, 0.48 * row.w);
    rect_cut_right(&row, ROW_GAP);
    panel->stage_part = controls_turn(desk->ui, &row, MIN(panel->stage_part, chart->tracks.count),
                                      chart->tracks.count + 1);
    stage_buttons(panel, desk, buttons);
    g_autofree char *name = stage_part_name(chart, panel->stage_part);
    text_draw_in(ui_canvas(desk->ui), name, row,
                 (TextStyle){TYPE_BODY, THEME_TEXT, WEIGHT_BOLD, .align = ALIGN_CENTRE});

    KeyLine line = {.kind = panel->stage_part > 0 ? LINE_TRACK : LINE_CAMERA,
                    .owner = panel->stage_part - (panel->stage_part > 0)};
    row = rows_cut(area);
    for (int tab = 0; tab < AXIS_COUNT; tab++) {
        line.axis = (Axis)tab;
        if (controls_tab(desk->ui, rows_cut_part(&row, AXIS_COUNT - tab),
                         tab_action(STAGE_TABS, tab, line.axis == panel->axis),
                         line_channel(chart, line)->kind != CHANNEL_NONE))
            panel->axis = line.axis;
    }
    line.axis = panel->axis;
    panel->line = line;
    controls_explain(desk->ui, area,
                     "The camera moves the whole view, and a track only its lanes. A new track "
                     "takes the lanes of the selected notes.");
}
