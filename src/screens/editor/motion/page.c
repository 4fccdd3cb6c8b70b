#include "screens/editor/motion/page.h"

#include "screens/editor/motion/actions.h"
#include "screens/editor/motion/key_drawing.h"
#include "screens/editor/motion/key_toolbar.h"

#define STRIP_SHARE 0.4

static const char *const VIEW_NAMES[VIEW_COUNT] = {"Templates", "Scroll", "Drift", "Stage"};

static MotionView view_row(MotionView view, Ui *ui, Rect row)
{
    int chosen = ((int)view + ui_action_steps(ui, MOTION[MOTION_VIEW]) + VIEW_COUNT) % VIEW_COUNT;
    ui_tip(ui, row, "What to edit (V)");
    ui_choice(ui, row, &chosen, VIEW_NAMES, VIEW_COUNT);
    return (MotionView)chosen;
}

static void keys_frame(MotionPage *page, Desk *desk, Rect panel, Rect strip)
{
    KeyPanel *keys = &page->keys;
    strip = rows_ground(desk->ui, strip);
    strip.h += ROW_GAP; // The plot has a margin of its own.
    if (page->view == VIEW_SCROLL) {
        key_panel_scroll(keys, desk, &panel);
        effect_panel_frame(&page->effects, desk, keys->scroll, &keys->scroll_line, panel);
    } else if (page->view == VIEW_STAGE) {
        key_panel_stage(keys, desk, &panel);
    } else if (!key_panel_drift(keys, desk, &panel)) {
        text_draw_in(ui_canvas(desk->ui), "The selected note's drift is edited here", strip,
                     (TextStyle){TYPE_SMALL, THEME_FAINT, .align = ALIGN_CENTRE});
        return;
    }
    key_graph_load(&keys->graph, desk, keys->line);
    key_toolbar_frame(&keys->graph, desk, rect_cut_top(&strip, ROW_HEIGHT));
    key_graph_follow_keys(&keys->graph, desk);
    key_graph_follow_mouse(&keys->graph, desk, strip);
    key_draw_graph(&keys->graph, desk);
}

void motion_page_frame(MotionPage *page, Desk *desk, Findings *findings, int *division, Rect *field)
{
    double width = field->w;
    Rect side = rows_ground(desk->ui, rect_cut_left(field, CLAMP(0.23 * width, 268, 360)));
    Rect strip =
        rect_cut_bottom(field, page->view == VIEW_TEMPLATES ? 0 : round(STRIP_SHARE * field->h));
    Rect panel = rows_ground(desk->ui, rect_cut_right(field, CLAMP(0.38 * width, 420, 720)));
    page->keys.graph.division = *division;

    // The strip was cut for the view as it was, so another waits for the next frame.
    MotionView next = view_row(page->view, desk->ui, rows_cut(&panel));
    if (page->view == VIEW_TEMPLATES)
        template_panel_frame(&page->templates, desk, panel);
    else
        keys_frame(page, desk, panel, strip);
    if (next != page->view)
        ui_redraw_in(desk->ui, 0);
    page->view = next;
    *division = page->keys.graph.division;

    findings_panel_frame(findings, desk, &side);
    rect_cut_bottom(&side, ROW_GAP);
    inspector_frame(&page->inspector, desk, side);
}

void motion_page_free(MotionPage *page)
{
    template_panel_free(&page->templates);
    key_graph_free(&page->keys.graph);
}
