// template_panel.h: the curve editor: the choice of a template and a curve, and edits to it.
#ifndef SCREENS_EDITOR_MOTION_TEMPLATE_PANEL_H
#define SCREENS_EDITOR_MOTION_TEMPLATE_PANEL_H

#include "screens/editor/motion/curve_graph.h"
#include "screens/editor/motion/preset_picker.h"

// Start from a zeroed one.
typedef struct {
    int32_t template; // NO_TEMPLATE only while the chart has none.
    int tab;
    CurveGraph graph;
    PresetPicker picker;
    int32_t followed; // The inspected note plus 1, once the panel has turned to its template.

    // What the graph was loaded with.
    unsigned revision;
    int32_t loaded_template;
    int loaded_tab;
    size_t users;
    uint32_t first_user;
} TemplatePanel;

// Call it before the field is drawn, so that a drag shows there in the same frame.
void template_panel_frame(TemplatePanel *panel, Desk *desk, Rect area);
// Call it last in a frame.
void template_panel_modals(TemplatePanel *panel, Desk *desk);

void template_panel_free(TemplatePanel *panel);

#endif
