#include "screens/editor/motion/effect_panel.h"

#include "screens/editor/motion/actions.h"
#include "screens/editor/motion/controls.h"

static const struct {
    const char *label, *step, *about;
} TOOLS[SCROLL_TOOL_COUNT] = {
    {"Ramp", "write ramp", "Eases the speed from the first note to the last"},
    {"Stutter", "write stutter", "A burst after each note; the mean speed stays"},
    {"Teleport", "write teleport", "After each note, the rest jump nearer the line"},
    {"Cancel BPM", "cancel tempo scroll", "Takes out the speed that came from the tempo"},
};

static void ramp_row(Ramp *ramp, Ui *ui, Rect row)
{
    double steps = ramp->steps;
    double width = row.w;
    controls_number(ui, "from", rect_cut_left(&row, 0.29 * width), &ramp->from, ANY_NUMBER(0.01));
    controls_number(ui, "to", rect_cut_left(&row, 0.25 * width), &ramp->to, ANY_NUMBER(0.01));
    controls_number(ui, "steps", rect_cut_left(&row, 0.27 * width), &steps,
                    (SliderRange){2, 1024, 1});
    rect_cut_left(&row, ROW_GAP);
    ramp->steps = (int)steps;
    ui_tip(ui, row, "The ease of the ramp");
    if (ui_button(ui, row, EASE_NAMES[ramp->ease], BUTTON_PLAIN))
        ramp->ease = (ramp->ease + 1) % EASE_COUNT;
}

static void option_row(EffectPanel *panel, Ui *ui, Rect row)
{
    if (panel->tool == SCROLL_TOOL_RAMP) {
        ramp_row(&panel->ramp, ui, row);
    } else if (panel->tool == SCROLL_TOOL_STUTTER) {
        controls_number(ui, "burst ×", rows_cut_part(&row, 2), &panel->stutter.burst,
                        ANY_NUMBER(0.01));
        controls_number(ui, "share of gap", row, &panel->stutter.share,
                        (SliderRange){0.01, 0.99, 0.01});
    } else if (panel->tool == SCROLL_TOOL_TELEPORT) {
        controls_number(ui, "track lengths", rows_cut_part(&row, 2), &panel->distance,
                        ANY_NUMBER(0.01));
    }
}

static void write_effect(const EffectPanel *panel, Draft *draft, size_t scroll, const Hits *hits)
{
    if (panel->tool == SCROLL_TOOL_RAMP)
        effects_ramp(draft, scroll, hits, panel->ramp);
    else if (panel->tool == SCROLL_TOOL_STUTTER)
        effects_stutter(draft, scroll, hits, panel->stutter);
    else if (panel->tool == SCROLL_TOOL_TELEPORT)
        effects_teleport(draft, scroll, hits, panel->distance);
    else
        effects_cancel_tempo(draft, scroll, hits);
}

// Returns whether the chart changed, and says why if it did not.
static bool apply(const EffectPanel *panel, Desk *desk, size_t scroll)
{
    Hits hits = {0};
    effects_list_hits(desk->session->chart, &desk->selection, &hits);
    bool enough = hits.count > (panel->tool == SCROLL_TOOL_TELEPORT ? 0 : 1);
    size_t steps = desk->document.history.done;
    write_effect(panel, desk_draft(desk), scroll, &hits);
    ARRAY_FREE(&hits);
    if (desk_commit(desk, TOOLS[panel->tool].step) && desk->document.history.done == steps)
        ui_toast(desk->ui, TOAST_INFO, "%s",
                 enough ? "That changes nothing here"
                        : "Select notes at two times or more, or a hold");
    return desk->document.history.done != steps;
}

void effect_panel_frame(EffectPanel *panel, Desk *desk, size_t scroll, LineKind *shown, Rect area)
{
    Ui *ui = desk->ui;
    if (!panel->filled_in)
        *panel =
            (EffectPanel){true, SCROLL_TOOL_RAMP, {0.5, 2, EASE_IN_OUT, 16}, {2.5, 0.25}, 0.25};
    Rect heading = rect_cut_top(&area, CAPTION_HEIGHT);
    ui_caption(ui, rect_cut_left(&heading, 56), "Tools");
    int step = ui_action_steps(ui, MOTION[MOTION_TOOL]);
    panel->tool = (ScrollTool)(((int)panel->tool + step + SCROLL_TOOL_COUNT) % SCROLL_TOOL_COUNT);
    Rect row = rows_cut(&area);
    for (int tool = 0; tool < SCROLL_TOOL_COUNT; tool++)
        if (ui_button(ui, rows_cut_part(&row, SCROLL_TOOL_COUNT - tool), TOOLS[tool].label,
                      tool == (int)panel->tool ? BUTTON_LIT : BUTTON_PLAIN))
            panel->tool = (ScrollTool)tool;
    option_row(panel, ui, rows_cut(&area));

    size_t count = desk->selection.count;
    g_autofree char *label =
        count == 0 ? g_strdup("Select notes: Shift+drag below")
                   : g_strdup_printf("Apply to %zu note%s", count, count == 1 ? "" : "s");
    if (ui_action_button(ui, rows_cut(&area),
                         action_if(action_as(MOTION[MOTION_APPLY], label), count > 0)) &&
        apply(panel, desk, scroll))
        *shown = panel->tool == SCROLL_TOOL_TELEPORT ? LINE_JUMP : LINE_SPEED;
    text_draw_in(ui_canvas(ui), TOOLS[panel->tool].about, heading,
                 (TextStyle){TYPE_CAPTION, THEME_MUTED, .align = ALIGN_RIGHT});
}
