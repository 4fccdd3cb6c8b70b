#include "screens/editor/motion/template_panel.h"

#include "author/curve_edit.h"
#include "author/edit/templates.h"
#include "screens/editor/motion/actions.h"
#include "screens/editor/motion/controls.h"
#include "screens/editor/motion/curve_drawing.h"
#include "screens/editor/motion/note_tools.h"

#define RESULT_SHARE 0.36 // Of the height that the two graphs have.

// One of two ways for a curve to be.
typedef struct {
    const char *label, *help;
} Way;

static const Way TYPES[] = {{"Relative", "Multiplied by the player's speed"},
                            {"Absolute", "The same at every player's speed"}};
static const Way KINDS[] = {{"Value", "The curve is the amount itself"},
                            {"Speed", "The curve is the change in each second"}};
static const Way FORMS[] = {{"Lines", "Straight lines, which can make steps"},
                            {"Bézier", "Smooth segments with handles"}};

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

static bool has_curve(const Template *template, int tab)
{
    Axis axis = TABS[tab];
    return axis == AXIS_Y ? template->speed.points.count > 0
                          : template->axes[axis].kind != CHANNEL_NONE;
}

// The tab stays as it is if the template has such a curve.
static int tab_to_show(const Template *template, int tab)
{
    for (int other = 0; other < TAB_COUNT && !has_curve(template, tab); other++)
        if (has_curve(template, other))
            return other;
    return tab;
}

static void count_users(TemplatePanel *panel, const Chart *chart)
{
    panel->users = 0;
    for (size_t i = 0; i < chart->notes.count; i++)
        if (rides(&chart->notes.items[chart->time_order[i]], panel->template) &&
            panel->users++ == 0)
            panel->first_user = chart->time_order[i];
}

static void refresh(TemplatePanel *panel, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    panel->template = MIN(MAX(panel->template, 0), (int32_t)chart->templates.count - 1);
    if (panel->template == NO_TEMPLATE) {
        panel->revision = 0;
        return;
    }
    const Template *template = template_of(panel, desk);
    bool same_template = panel->revision > 0 && panel->loaded_template == panel->template;
    bool same_curve = same_template && panel->loaded_tab == panel->tab;
    if (same_curve && panel->revision == desk->revision)
        return;
    if (!same_template)
        panel->tab = tab_to_show(template, panel->tab);
    panel->revision = desk->revision;
    panel->loaded_template = panel->template;
    panel->loaded_tab = panel->tab;
    curve_graph_load(&panel->graph, template, TABS[panel->tab], same_curve);
    if (!same_template || !desk->document.history.open) // No drag changes them.
        count_users(panel, chart);
}

static void follow_focus(TemplatePanel *panel, const Desk *desk)
{
    if (desk->focus == NO_NOTE || desk->focus + 1 == panel->followed)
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

static void draft_curve(const TemplatePanel *panel, Desk *desk, const Curve *curve)
{
    templates_set_curve(desk_draft(desk), (size_t)panel->template, panel->graph.axis,
                        panel->graph.kind, curve);
}

static void commit_curve(TemplatePanel *panel, Desk *desk, const Curve *curve, const char *name)
{
    draft_curve(panel, desk, curve);
    desk_commit(desk, name);
    refresh(panel, desk);
}

static void apply(TemplatePanel *panel, Desk *desk, GraphChange change)
{
    static const char *const NAMES[] = {[GRAPH_MOVED] = "move point",
                                        [GRAPH_ADDED] = "add point",
                                        [GRAPH_REMOVED] = "remove point"};
    const Curve *curve = &panel->graph.curve;
    if (change == GRAPH_REMOVED && panel->graph.axis != AXIS_Y && curve->points.count == 1 &&
        curve->points.items[0].y == 0) {
        commit_curve(panel, desk, &(Curve){0}, "remove curve");
    } else if (change == GRAPH_DRAGGING) {
        draft_curve(panel, desk, curve);
        desk_commit_part(desk, NAMES[GRAPH_MOVED]);
    } else if (change == GRAPH_DROPPED) {
        desk_end_step(desk);
    } else if (change != GRAPH_UNCHANGED) {
        commit_curve(panel, desk, curve, NAMES[change]);
    }
}

static void name_field(const TemplatePanel *panel, Desk *desk, Rect rect)
{
    const char *typed =
        controls_name(desk->ui, &panel->template, rect, template_of(panel, desk)->name,
                      desk_template_name(desk, panel->template).text);
    if (!typed)
        return;
    templates_rename(desk_draft(desk), (size_t)panel->template, typed);
    desk_commit(desk, "rename template");
}

// It may leave the chart with no template.
static void chooser_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    bool deletes = controls_button(ui, &row, MOTION[MOTION_DELETE]);
    bool copies = controls_button(ui, &row, MOTION[MOTION_COPY]);
    if (controls_button(ui, &row, MOTION[MOTION_NEW]))
        panel->picker = (PresetPicker){.open = true};
    size_t count = desk->session->chart->templates.count;
    panel->template = (int32_t)controls_turn(ui, &row, (size_t)panel->template, count);
    name_field(panel, desk, row);
    if (copies) {
        templates_copy(desk_draft(desk), (size_t)panel->template);
        if (desk_commit(desk, "copy template"))
            panel->template = (int32_t)count;
    } else if (deletes) {
        ShortText name = desk_template_name(desk, panel->template);
        templates_delete(desk_draft(desk), (size_t)panel->template);
        if (desk_commit(desk, "delete template"))
            ui_toast(ui, TOAST_INFO, "Deleted %s. Ctrl+Z brings it back.", name.text);
        panel->revision = 0;
    }
}

static void tab_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    for (int tab = 0; tab < TAB_COUNT; tab++)
        if (controls_tab(desk->ui, rows_cut_part(&row, TAB_COUNT - tab),
                         action_lit(MOTION[MOTION_FIRST_TAB + tab], tab == panel->tab),
                         has_curve(template_of(panel, desk), tab)))
            panel->tab = tab;
}

// Two buttons, of which one is lit. Returns whether the other was chosen.
static bool either_or(Ui *ui, Rect rect, UiAction action, const Way ways[2], bool is_second)
{
    bool switched = ui_action(ui, action);
    for (int i = 0; i < 2; i++) {
        Rect half = {rect.x + i * rect.w / 2, rect.y, rect.w / 2 - 1, rect.h};
        action.help = ways[i].help;
        action = action_lit(action_as(action, ways[i].label), i == is_second);
        switched |= ui_action_button(ui, half, action) && !action.lit;
    }
    return switched;
}

static void option_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    CurveGraph *graph = &panel->graph;
    if (ui_action_button(ui, rect_cut_right(&row, 42), MOTION[MOTION_FIT]))
        curve_graph_fit(graph);
    rect_cut_right(&row, ROW_GAP);
    if (ui_action_button(ui, rect_cut_right(&row, 54),
                         action_lit(MOTION[MOTION_SNAP], !graph->snap_off)))
        graph->snap_off = !graph->snap_off;
    rect_cut_right(&row, 2 * ROW_GAP);

    Rect first = rows_cut_part(&row, 2);
    rect_cut_left(&row, ROW_GAP);
    bool absolute = template_of(panel, desk)->absolute, is_rate = graph->kind == CHANNEL_VELOCITY;
    if (graph->axis == AXIS_Y && either_or(ui, first, MOTION[MOTION_TYPE], TYPES, absolute)) {
        templates_set_absolute(desk_draft(desk), (size_t)panel->template, !absolute);
        desk_commit(desk, "change type");
    } else if (graph->axis != AXIS_Y && either_or(ui, first, MOTION[MOTION_TYPE], KINDS, is_rate)) {
        graph->kind = is_rate ? CHANNEL_VALUE : CHANNEL_VELOCITY;
        commit_curve(panel, desk, &graph->curve, "change kind");
    }
    bool bezier = graph->curve.form == CURVE_BEZIER;
    if (either_or(ui, row, MOTION[MOTION_FORM], FORMS, bezier)) {
        curve_set_form(&graph->curve, bezier ? CURVE_LINES : CURVE_BEZIER);
        graph->chosen = NO_POINT;
        commit_curve(panel, desk, &graph->curve, "change form");
    }
}

static GraphChange coordinates_frame(CurveGraph *graph, Ui *ui, Rect rect)
{
    if (graph->chosen == NO_POINT) {
        text_draw_in(ui_canvas(ui), "Drag a point; double-click to add one", rect,
                     (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
        return GRAPH_UNCHANGED;
    }
    Point point = graph->curve.points.items[graph->chosen];
    rect_cut_right(&rect, ROW_GAP);
    bool typed =
        controls_number(ui, "ms", rect_cut_left(&rect, rect.w / 2), &point.x, ANY_NUMBER(0.1));
    typed |= controls_number(ui, "y", rect, &point.y, ANY_NUMBER(0.001));
    if (!typed)
        return GRAPH_UNCHANGED;
    curve_move_point(&graph->curve, graph->chosen, point);
    return GRAPH_MOVED;
}

static void point_row(TemplatePanel *panel, Desk *desk, Rect row)
{
    CurveGraph *graph = &panel->graph;
    apply(panel, desk, coordinates_frame(graph, desk->ui, rect_cut_left(&row, row.w - 150)));
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2), MOTION[MOTION_ADD_POINT]))
        apply(panel, desk, curve_graph_add_point(graph));
    if (ui_action_button(
            desk->ui, row,
            action_if(MOTION[MOTION_REMOVE_POINT], graph->chosen != NO_POINT && graph->chosen > 0)))
        apply(panel, desk, curve_graph_remove_point(graph));
}

// The inspected note if it has this template, or else the first that has.
static Rider rider_of(const TemplatePanel *panel, const Desk *desk)
{
    const Motion *motion = &desk->session->motion;
    const Note *notes = desk->session->chart->notes.items;
    Rider rider = {NAN, 0, template_of(panel, desk)->absolute ? 1 : desk_scale(desk)};
    if (panel->users == 0)
        return rider;
    bool follows_focus = desk->focus != NO_NOTE && rides(&notes[desk->focus], panel->template);
    uint32_t note = follows_focus ? (uint32_t)desk->focus : panel->first_user;
    End end = notes[note].head.template_index == panel->template ? END_HEAD : END_TAIL;
    rider.offset = motion->ends[note][end].offset;
    rider.x = motion_lead(motion, note, end, desk->session->transport.ms) + rider.offset;
    return rider;
}

static void invite(TemplatePanel *panel, Desk *desk, Rect area)
{
    controls_explain(
        desk->ui, &area,
        "A template is the way a note moves before its hit. This chart has none yet: select some "
        "notes and make one.");
    Rect button = {area.x, area.y, 190, CONTROL_HEIGHT};
    if (ui_button(desk->ui, button, "New template (T)", BUTTON_PRIMARY) ||
        ui_action(desk->ui, MOTION[MOTION_NEW]))
        panel->picker = (PresetPicker){.open = true};
}

void template_panel_frame(TemplatePanel *panel, Desk *desk, Rect area)
{
    follow_focus(panel, desk);
    panel->followed = desk->focus + 1;
    refresh(panel, desk);
    if (panel->template == NO_TEMPLATE) {
        invite(panel, desk, area);
        return;
    }
    Rect chooser = rows_cut(&area), tabs = rows_cut(&area), options = rows_cut(&area);
    Rect tools = rect_cut_bottom(&area, ROW_HEIGHT);
    rect_cut_bottom(&area, ROW_GAP);
    Rect result = rect_cut_bottom(&area, RESULT_SHARE * (area.h - ROW_HEIGHT));
    Rect point = rect_cut_top(&area, ROW_HEIGHT);
    rect_cut_top(&area, 2);

    point_row(panel, desk, point); // First, so that a number being typed gets the keys.
    chooser_row(panel, desk, chooser);
    refresh(panel, desk);
    if (panel->template == NO_TEMPLATE)
        return;
    tab_row(panel, desk, tabs);
    refresh(panel, desk);
    option_row(panel, desk, options);
    if (controls_users_button(desk, rows_cut_part(&tools, 4), panel->users))
        controls_select_users(desk, rides, panel->template);
    note_tools_frame(desk, panel->template, tools);
    apply(panel, desk, curve_graph_follow_keys(&panel->graph, desk->ui));
    apply(panel, desk, curve_graph_follow_mouse(&panel->graph, desk, area));

    refresh(panel, desk);
    Rider rider = rider_of(panel, desk);
    curve_draw_graph(&panel->graph, desk, rider);
    curve_draw_result(&panel->graph, desk, result, rider);
}

void template_panel_modals(TemplatePanel *panel, Desk *desk)
{
    const Preset *preset = preset_picker_frame(&panel->picker, desk);
    if (!preset)
        return;
    int32_t added = (int32_t)desk->session->chart->templates.count;
    Draft *draft = desk_draft(desk);
    templates_add(draft, preset);
    templates_assign(draft, &desk->selection, added);
    if (desk_commit(desk, "add template")) {
        panel->template = added;
        panel->tab = 0;
    }
}
