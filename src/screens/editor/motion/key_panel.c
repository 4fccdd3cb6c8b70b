#include "screens/editor/motion/key_panel.h"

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

static void draw_name(Ui *ui, Rect rect, const char *name)
{
    text_draw_in(ui_canvas(ui), name, rect,
                 (TextStyle){TYPE_BODY, THEME_TEXT, WEIGHT_BOLD, .align = ALIGN_CENTRE});
}

static void number_row(KeyGraph *graph, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    const Tempo *tempo = &desk->session->chart->tempo;
    if (graph->chosen == NO_POINT) {
        text_draw_in(ui_canvas(ui), "Drag a key below; double-click to add one", row,
                     (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
        return;
    }
    Keyframe key = graph->keys.items[graph->chosen];
    double beat = tempo_beat_at(tempo, key.ms);
    bool changed = false;
    if (tempo->points.count == 0) {
        changed = controls_number(ui, "ms", rows_cut_part(&row, 3), &key.ms, ANY_NUMBER(0.1));
    } else if (controls_number(ui, "beat", rows_cut_part(&row, 3), &beat, ANY_NUMBER(0.0001))) {
        key.ms = tempo_ms_at(tempo, beat);
        changed = true;
    }
    changed |= controls_number(ui, "value", rows_cut_part(&row, 2), &key.value, ANY_NUMBER(0.001));
    ShortText label;
    g_snprintf(label.text, sizeof label.text, "ease: %s", EASE_NAMES[key.ease]);
    UiAction ease = action_as(MOTION[MOTION_TYPE], label.text);
    ease.help = "The way from this key to the next";
    if (line_has_eases(graph->line) && ui_action_button(ui, row, ease)) {
        key.ease = (key.ease + 1) % EASE_COUNT;
        changed = true;
    }
    if (changed)
        key_graph_change(graph, desk, key, STEP_WHOLE);
}

static void button_row(KeyGraph *graph, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    if (ui_action_button(ui, rows_cut_part(&row, 4),
                         action_if(MOTION[MOTION_ADD_POINT], !graph->is_curve)))
        key_graph_add(graph, desk);
    if (ui_action_button(ui, rows_cut_part(&row, 3),
                         action_if(MOTION[MOTION_REMOVE_POINT], graph->chosen != NO_POINT)))
        key_graph_remove(graph, desk);
    if (ui_action_button(ui, rows_cut_part(&row, 2),
                         action_lit(MOTION[MOTION_SNAP], !graph->snap_off)))
        graph->snap_off = !graph->snap_off;
    if (ui_action_button(ui, row, MOTION[MOTION_FIT]))
        key_graph_fit(graph);
}

static void offer_keys(KeyGraph *graph, Desk *desk, Rect *area)
{
    controls_explain(desk->ui, area,
                     "The file gives this as a curve. To edit it here, turn it into keys that "
                     "follow it closely.");
    UiAction convert = action_as(MOTION[MOTION_FORM], "Turn into keys");
    if (!ui_action_button(desk->ui, rows_cut(area), convert))
        return;
    keys_replace(desk_draft(desk), graph->line, &graph->keys);
    desk_commit(desk, "turn curve into keys");
    key_graph_load(graph, desk, graph->line);
}

static void key_rows(KeyGraph *graph, Desk *desk, KeyLine line, Rect *area)
{
    key_graph_load(graph, desk, line);
    if (graph->is_curve)
        offer_keys(graph, desk, area);
    else
        number_row(graph, desk, rows_cut(area));
    button_row(graph, desk, rows_cut(area));
    key_graph_follow_keys(graph, desk);
}

static bool rides(const Note *note, int32_t scroll)
{
    return note->scroll_index == scroll;
}

static size_t riders_of(KeyPanel *panel, const Desk *desk)
{
    if (panel->counted_revision == desk->revision && panel->counted_scroll == panel->scroll)
        return panel->riders;
    panel->counted_revision = desk->revision;
    panel->counted_scroll = panel->scroll;
    panel->riders = 0;
    ARRAY_EACH (note, &desk->session->chart->notes)
        panel->riders += rides(note, (int32_t)panel->scroll);
    return panel->riders;
}

static void scroll_buttons(KeyPanel *panel, Desk *desk, Rect row)
{
    size_t count = MAX(desk->session->chart->scrolls.count, 1);
    if (controls_users_button(desk, rows_cut_part(&row, 3), riders_of(panel, desk)))
        controls_select_users(desk, rides, (int32_t)panel->scroll);
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2), MOTION[MOTION_NEW])) {
        Draft *draft = desk_draft(desk);
        scrolls_add(draft);
        scrolls_assign(draft, &desk->selection, count);
        panel->scroll = desk_commit(desk, "add scroll") ? count : panel->scroll;
    }
    if (ui_action_button(desk->ui, row,
                         action_if(MOTION[MOTION_ASSIGN], desk->selection.count > 0))) {
        scrolls_assign(desk_draft(desk), &desk->selection, panel->scroll);
        desk_commit(desk, "assign scroll");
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
    const Chart *chart = desk->session->chart;
    size_t count = MAX(chart->scrolls.count, 1);
    Rect row = rows_cut(area), buttons = rect_cut_right(&row, 0.56 * row.w);
    rect_cut_right(&row, ROW_GAP);
    panel->scroll = controls_turn(desk->ui, &row, MIN(panel->scroll, count - 1), count);
    scroll_buttons(panel, desk, buttons);

    const Scroll *scroll = chart->scrolls.count > 0 ? &chart->scrolls.items[panel->scroll] : NULL;
    g_autofree char *number = g_strdup_printf("scrolls[%zu]", panel->scroll);
    draw_name(desk->ui, row,
              scroll && scroll->name ? scroll->name
              : panel->scroll == 0   ? "main"
                                     : number);
    row = rows_cut(area);
    for (int tab = 0; tab <= LINE_ZOOM; tab++)
        if (controls_tab(desk->ui, rows_cut_part(&row, LINE_ZOOM + 1 - tab),
                         tab_action(SCROLL_TABS, tab, tab == (int)panel->scroll_line),
                         scroll_has_keys(scroll, (LineKind)tab)))
            panel->scroll_line = (LineKind)tab;
    key_rows(&panel->graph, desk, (KeyLine){.kind = panel->scroll_line, .owner = panel->scroll},
             area);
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
    key_rows(&panel->graph, desk, (KeyLine){.kind = LINE_DRIFT, .owner = (size_t)desk->focus},
             area);
    UiAction share = action_as(MOTION[MOTION_ASSIGN], "Give it to all the selected notes");
    if (ui_action_button(desk->ui, rows_cut(area), action_if(share, desk->selection.count > 1))) {
        keys_share_drift(desk_draft(desk), &desk->selection, (uint32_t)desk->focus);
        desk_commit(desk, "share drift");
    }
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
            g_string_append_printf(name, " %d", lane);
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
    draw_name(desk->ui, row, name);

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
    key_rows(&panel->graph, desk, line, area);
    controls_explain(desk->ui, area,
                     "The camera moves the whole view, and a track only its lanes. A new track "
                     "takes the lanes of the selected notes.");
}
