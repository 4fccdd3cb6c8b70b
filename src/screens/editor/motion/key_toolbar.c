#include "screens/editor/motion/key_toolbar.h"

#include "screens/editor/motion/actions.h"
#include "screens/editor/motion/controls.h"
#include "screens/editor/snap_menu.h"

#define MOST_NUMBERS_WIDTH 440.0

static void say(Ui *ui, Rect rect, const char *text)
{
    text_draw_in(ui_canvas(ui), text, rect,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
}

static void numbers_frame(KeyGraph *graph, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    const Tempo *tempo = &desk->session->chart->tempo;
    Keyframe key = graph->keys.items[graph->chosen];
    double beat = tempo_beat_at(tempo, key.ms);
    row.w = fmin(row.w, MOST_NUMBERS_WIDTH);
    Rect ease = rect_cut_right(&row, 0.25 * row.w);
    rect_cut_right(&row, ROW_GAP);
    bool changed = false;
    if (tempo->points.count == 0) {
        changed = controls_number(ui, "ms", rows_cut_part(&row, 2), &key.ms, ANY_NUMBER(0.1));
    } else if (controls_number(ui, "beat", rows_cut_part(&row, 2), &beat, ANY_NUMBER(0.0001))) {
        key.ms = tempo_ms_at(tempo, beat);
        changed = true;
    }
    changed |= controls_number(ui, "value", row, &key.value, ANY_NUMBER(0.001));
    g_autofree char *label =
        g_strconcat(key.ease == EASE_LINEAR ? "" : "ease ", EASE_NAMES[key.ease], NULL);
    UiAction turn = action_as(MOTION[MOTION_TYPE], label);
    turn.help = "The ease from this key to the next";
    if (line_has_eases(graph->line) && ui_action_button(ui, ease, turn)) {
        key.ease = (key.ease + 1) % EASE_COUNT;
        changed = true;
    }
    if (changed)
        key_graph_change(graph, desk, key, STEP_WHOLE);
}

static void offer_keys(KeyGraph *graph, Desk *desk, Rect row)
{
    UiAction convert = action_as(MOTION[MOTION_FORM], "Turn into keys");
    convert.help = "Replace the curve with keys that follow it closely";
    if (ui_action_button(desk->ui, controls_cut_button(desk->ui, &row, convert.label), convert)) {
        keys_replace(desk_draft(desk), graph->line, &graph->keys);
        desk_commit(desk, "turn curve into keys");
        key_graph_load(graph, desk, graph->line);
    }
    say(desk->ui, row, "The file gives this as a curve");
}

static void snap_buttons(KeyGraph *graph, Ui *ui, Rect *row)
{
    snap_menu_button(ui, controls_cut_button(ui, row, "1/48"), snap_menu_name(graph->division).text,
                     &graph->division);
    row->w += ROW_GAP - 2; // The two make a pair.
    if (controls_button(ui, row, action_lit(MOTION[MOTION_SNAP], !graph->snap_off)))
        graph->snap_off = !graph->snap_off;
}

void key_toolbar_frame(KeyGraph *graph, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    size_t first = 0;
    if (controls_button(ui, &row, MOTION[MOTION_FIT]))
        key_graph_fit(graph);
    snap_buttons(graph, ui, &row);
    if (controls_button(
            ui, &row, action_if(MOTION[MOTION_REMOVE_POINT], key_graph_picked(graph, &first) > 0)))
        key_graph_remove(graph, desk);
    if (controls_button(ui, &row, action_if(MOTION[MOTION_ADD_POINT], !graph->is_curve)))
        key_graph_add(graph, desk);

    size_t picked = key_graph_picked(graph, &first);
    g_autofree char *count =
        g_strdup_printf("%zu key%s selected; Ctrl+C copies", picked, picked == 1 ? "" : "s");
    if (graph->is_curve)
        offer_keys(graph, desk, row);
    else if (graph->chosen != NO_POINT)
        numbers_frame(graph, desk, row);
    else
        say(ui, row, picked > 0 ? count : "Drag a key; double-click to add one");
}
