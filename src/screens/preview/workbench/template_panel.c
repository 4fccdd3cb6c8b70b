#include "screens/preview/workbench/template_panel.h"

#include "author/curve_edit.h"
#include "author/edits.h"

#define RESULT_SHARE 0.36 // Of the height that the two graphs have.

static const Axis TABS[] = {AXIS_Y, AXIS_X, AXIS_Z, AXIS_PITCH, AXIS_YAW, AXIS_ROLL};
#define TAB_COUNT ((int)G_N_ELEMENTS(TABS))

static Template *template_of(const TemplatePanel *panel, const Desk *desk)
{
    return &desk->session->chart->templates.items[panel->template];
}

static bool rides(const Note *note, int32_t template)
{
    return note->head.template_index == template || note->tail.template_index == template;
}

static void refresh(TemplatePanel *panel, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    panel->template = MIN(MAX(panel->template, 0), (int32_t)chart->templates.count - 1);
    bool same = panel->revision > 0 && panel->loaded_template == panel->template &&
                panel->loaded_tab == panel->tab;
    if (panel->template == NO_TEMPLATE) {
        panel->revision = 0;
    } else if (!same || panel->revision != desk->revision) {
        panel->revision = desk->revision;
        panel->loaded_template = panel->template;
        panel->loaded_tab = panel->tab;
        curve_graph_load(&panel->graph, template_of(panel, desk), TABS[panel->tab], same);
        panel->users = 0;
        ARRAY_EACH (note, &chart->notes)
            panel->users += rides(note, panel->template);
    }
}

void template_panel_follow_focus(TemplatePanel *panel, const Desk *desk)
{
    if (desk->focus == NO_NOTE)
        return;
    const Note *note = &desk->session->chart->notes.items[desk->focus];
    if (note->head.template_index != NO_TEMPLATE)
        panel->template = note->head.template_index;
    else if (note->tail.template_index != NO_TEMPLATE)
        panel->template = note->tail.template_index;
}

void template_panel_free(TemplatePanel *panel)
{
    curve_graph_free(&panel->graph);
}

static void commit_curve(TemplatePanel *panel, Desk *desk, const char *name)
{
    const CurveGraph *graph = &panel->graph;
    GString *draft = desk_draft(desk);
    edit_set_curve(draft, (size_t)panel->template, graph->axis, graph->kind, &graph->curve);
    desk_commit(desk, draft, name);
    panel->revision = desk->revision - 1; // Even after a refusal, the graph must match the chart.
    refresh(panel, desk);
}

// A drag changes the chart on screen only. The text gets one edit, when it ends.
static void show_drag(TemplatePanel *panel, Desk *desk)
{
    const CurveGraph *graph = &panel->graph;
    document_begin_editing(&desk->document, desk->session->chart);
    Template *template = template_of(panel, desk);
    Curve *curve = graph->axis == AXIS_Y ? &template->speed : &template->axes[graph->axis].curve;
    if (graph->axis != AXIS_Y)
        template->axes[graph->axis].kind = graph->kind;
    ARRAY_FREE(&curve->points);
    *curve = curve_copy(&graph->curve);
    session_rebuild_motion(desk->session);
    panel->revision = ++desk->revision;
}

static void apply(TemplatePanel *panel, Desk *desk, GraphChange change)
{
    static const char *const NAMES[] = {[GRAPH_MOVED] = "move point",
                                        [GRAPH_ADDED] = "add point",
                                        [GRAPH_REMOVED] = "remove point"};
    if (change == GRAPH_DRAGGING)
        show_drag(panel, desk);
    else if (change != GRAPH_UNCHANGED)
        commit_curve(panel, desk, NAMES[change]);
}

// A button with a key, which does nothing during a drag.
static bool tool(const TemplatePanel *panel, Desk *desk, Rect rect, const char *label,
                 SDL_Keycode key, bool enabled)
{
    return desk_button(desk, rect, label, enabled ? TOOL_READY : TOOL_OFF) ||
           (enabled && panel->graph.drag == DRAG_NONE && ui_key(desk->ui, key));
}

static void select_users(const TemplatePanel *panel, Desk *desk)
{
    const Chart *chart = desk->session->chart;
    desk->selection.count = 0;
    for (uint32_t i = 0; i < chart->notes.count; i++)
        if (rides(&chart->notes.items[i], panel->template))
            selection_add(&desk->selection, i);
    desk->focus = (int32_t)selection_first(&desk->selection, chart);
    desk_reveal(desk, (uint32_t)desk->focus);
}

static void chooser_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    int32_t count = (int32_t)desk->session->chart->templates.count;
    if (tool(panel, desk, rect_cut_right(&row, 76), "New (T)", SDLK_t, true))
        panel->picker = (PresetPicker){.open = true};
    rect_cut_right(&row, ROW_GAP);
    ShortText users;
    g_snprintf(users.text, sizeof users.text, "%zu note%s", panel->users,
               panel->users == 1 ? "" : "s");
    if (desk_button(desk, rect_cut_right(&row, 84), users.text,
                    panel->users > 0 ? TOOL_READY : TOOL_OFF))
        select_users(panel, desk);
    rect_cut_right(&row, ROW_GAP);
    int step = tool(panel, desk, rect_cut_right(&row, ROW_HEIGHT), "→", SDLK_PAGEDOWN, count > 1) -
               tool(panel, desk, rect_cut_left(&row, ROW_HEIGHT), "←", SDLK_PAGEUP, count > 1);
    panel->template = (panel->template + step + count) % count;
    text_draw_in(ui_canvas(desk->ui), desk_template_name(desk, panel->template).text,
                 rect_inset(row, 6, 0),
                 (TextStyle){TYPE_BODY, THEME_TEXT, WEIGHT_BOLD, .align = ALIGN_CENTRE});
}

static void tab_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    const Template *template = template_of(panel, desk);
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        Axis axis = TABS[tab];
        Rect rect = desk_cut_part(&row, TAB_COUNT - tab);
        if (desk_button(desk, rect, axis == AXIS_Y ? "speed" : AXIS_NAMES[axis],
                        tab == panel->tab ? TOOL_LIT : TOOL_READY))
            panel->tab = tab;
        if (axis == AXIS_Y ? template->speed.points.count > 0
                           : template->axes[axis].kind != CHANNEL_NONE)
            canvas_circle(ui_canvas(desk->ui), (Point){rect.x + rect.w - 7, rect.y + 7}, 2.5,
                          THEME_ACCENT);
    }
}

// Two buttons, of which one is lit. Returns whether the other was pressed.
static bool either_or(Desk *desk, Rect rect, const char *first, const char *second, bool is_second)
{
    Rect left = rect_cut_left(&rect, rect.w / 2);
    left.w -= 1;
    bool pressed_first = desk_button(desk, left, first, is_second ? TOOL_READY : TOOL_LIT);
    bool pressed_second = desk_button(desk, rect, second, is_second ? TOOL_LIT : TOOL_READY);
    return is_second ? pressed_first : pressed_second;
}

static void option_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    CurveGraph *graph = &panel->graph;
    if (tool(panel, desk, rect_cut_right(&row, 42), "Fit", SDLK_f, true))
        curve_graph_fit(graph);
    rect_cut_right(&row, ROW_GAP);
    if (desk_button(desk, rect_cut_right(&row, 54), "Snap",
                    graph->snap_off ? TOOL_READY : TOOL_LIT))
        graph->snap_off = !graph->snap_off;
    rect_cut_right(&row, 2 * ROW_GAP);

    Rect first = desk_cut_part(&row, 2);
    rect_cut_left(&row, ROW_GAP);
    bool absolute = template_of(panel, desk)->absolute, is_rate = graph->kind == CHANNEL_VELOCITY;
    if (graph->axis == AXIS_Y && either_or(desk, first, "Relative", "Absolute", absolute)) {
        GString *draft = desk_draft(desk);
        edit_set_absolute(draft, (size_t)panel->template, !absolute);
        desk_commit(desk, draft, "change type");
    } else if (graph->axis != AXIS_Y && either_or(desk, first, "Value", "Speed", is_rate)) {
        graph->kind = is_rate ? CHANNEL_VALUE : CHANNEL_VELOCITY;
        commit_curve(panel, desk, "change kind");
    }
    bool bezier = graph->curve.form == CURVE_BEZIER;
    if (either_or(desk, row, "Lines", "Bézier", bezier)) {
        curve_set_form(&graph->curve, bezier ? CURVE_LINES : CURVE_BEZIER);
        graph->chosen = NO_POINT;
        commit_curve(panel, desk, "change form");
    }
}

static bool coordinate_field(Desk *desk, const void *id, Rect rect, const char *name, double *value,
                             double step)
{
    text_draw_in(ui_canvas(desk->ui), name, rect_cut_left(&rect, 24),
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
    return ui_number_field(desk->ui, id, rect, value, (SliderRange){-1e9, 1e9, step});
}

static void point_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    CurveGraph *graph = &panel->graph;
    if (graph->chosen == NO_POINT) {
        text_draw_in(ui_canvas(desk->ui), "Drag a point; double-click to add one",
                     rect_cut_left(&row, row.w - 150),
                     (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
    } else {
        Rect fields = rect_cut_left(&row, row.w - 150);
        Point point = graph->curve.points.items[graph->chosen];
        rect_cut_right(&fields, ROW_GAP);
        bool typed =
            coordinate_field(desk, &panel->tab, desk_cut_part(&fields, 2), "ms", &point.x, 0.1);
        if (coordinate_field(desk, &panel->users, fields, "  y", &point.y, 0.001) || typed) {
            curve_move_point(&graph->curve, graph->chosen,
                             (Point){snap_to(point.x, 1e-6), snap_to(point.y, 1e-6)});
            apply(panel, desk, GRAPH_MOVED);
        }
    }
    if (tool(panel, desk, desk_cut_part(&row, 2), "Add", SDLK_INSERT, true))
        apply(panel, desk, curve_graph_add_point(graph));
    if (tool(panel, desk, row, "Remove", SDLK_DELETE,
             graph->chosen != NO_POINT && graph->chosen > 0))
        apply(panel, desk, curve_graph_remove_point(graph));
}

static void assign(Desk *desk, int32_t template, const char *name)
{
    GString *draft = desk_draft(desk);
    edit_assign(draft, &desk->selection, template);
    desk_commit(desk, draft, name);
}

static void sync_at(const TemplatePanel *panel, Desk *desk, uint32_t anchor)
{
    GString *draft = desk_draft(desk);
    edit_sync(draft, &desk->selection, panel->template, anchor);
    desk_commit(desk, draft, "sync notes");
}

static void selection_row(const TemplatePanel *panel, Desk *desk, Rect row)
{
    const Selection *selection = &desk->selection;
    bool any = selection->count > 0, several = selection->count > 1;
    if (tool(panel, desk, desk_cut_part(&row, 3), "Assign (Enter)", SDLK_RETURN, any))
        assign(desk, panel->template, "assign template");
    if (tool(panel, desk, desk_cut_part(&row, 2), "Sync phrase (Y)", SDLK_y, several))
        sync_at(panel, desk, selection_first(selection, desk->session->chart));
    if (several && panel->graph.drag == DRAG_NONE && ui_key_with(desk->ui, SDLK_y, KMOD_SHIFT))
        sync_at(panel, desk, selection_last(selection, desk->session->chart));
    if (tool(panel, desk, row, "Unassign (U)", SDLK_u, any))
        assign(desk, NO_TEMPLATE, "unassign template");
}

static Rider rider_of(const TemplatePanel *panel, const Desk *desk)
{
    const Motion *motion = &desk->session->motion;
    Rider rider = {NAN, 0, template_of(panel, desk)->absolute ? 1 : desk_scale(desk)};
    if (desk->focus == NO_NOTE || !rides(&motion->chart->notes.items[desk->focus], panel->template))
        return rider;
    uint32_t note = (uint32_t)desk->focus;
    End end = motion->chart->notes.items[note].head.template_index == panel->template ? END_HEAD
                                                                                      : END_TAIL;
    rider.offset = motion->ends[note][end].offset;
    rider.x = motion_lead(motion, note, end, desk->session->transport.ms) + rider.offset;
    return rider;
}

static void invite(TemplatePanel *panel, Desk *desk, Rect area)
{
    ui_caption(desk->ui, rect_cut_top(&area, 24), "Templates");
    double height = text_draw_wrapped(
        ui_canvas(desk->ui),
        "A template is the way a note moves before its hit. This chart has none yet: select some "
        "notes and make one.",
        area, (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    Rect button = {area.x, area.y + height + THEME_GAP, 190, CONTROL_HEIGHT};
    if (ui_button(desk->ui, button, "New template (T)", BUTTON_PRIMARY) || ui_key(desk->ui, SDLK_t))
        panel->picker = (PresetPicker){.open = true};
}

void template_panel_frame(TemplatePanel *panel, Desk *desk, Rect area)
{
    refresh(panel, desk);
    if (panel->template == NO_TEMPLATE) {
        invite(panel, desk, area);
        return;
    }
    Rect chooser = desk_cut_row(&area), tabs = desk_cut_row(&area), options = desk_cut_row(&area);
    Rect tools = rect_cut_bottom(&area, ROW_HEIGHT);
    rect_cut_bottom(&area, ROW_GAP);
    Rect result = rect_cut_bottom(&area, RESULT_SHARE * (area.h - ROW_HEIGHT));
    Rect point = rect_cut_top(&area, ROW_HEIGHT);
    rect_cut_top(&area, 2);

    point_row(panel, desk, point); // First, so that a number being typed gets the keys.
    chooser_row(panel, desk, chooser);
    tab_row(panel, desk, tabs);
    refresh(panel, desk);
    option_row(panel, desk, options);
    selection_row(panel, desk, tools);
    apply(panel, desk, curve_graph_follow_mouse(&panel->graph, desk, area));

    Rider rider = rider_of(panel, desk);
    curve_graph_draw(&panel->graph, desk, rider);
    curve_graph_draw_result(&panel->graph, desk, result, rider);
}

void template_panel_modals(TemplatePanel *panel, Desk *desk)
{
    const Preset *preset = preset_picker_frame(&panel->picker, desk);
    if (!preset)
        return;
    int32_t added = (int32_t)desk->session->chart->templates.count;
    GString *draft = desk_draft(desk);
    edit_add_template(draft, desk->session->chart, preset);
    edit_assign(draft, &desk->selection, added);
    if (desk_commit(desk, draft, "add template")) {
        panel->template = added;
        panel->tab = 0;
    }
}
