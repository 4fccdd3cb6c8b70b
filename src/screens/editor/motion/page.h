// page.h: the editor's Motion page: templates, and the lines of keys on a timeline of their own.
#ifndef SCREENS_EDITOR_MOTION_PAGE_H
#define SCREENS_EDITOR_MOTION_PAGE_H

#include "screens/editor/motion/effect_panel.h"
#include "screens/editor/motion/key_panel.h"
#include "screens/editor/motion/template_panel.h"

typedef enum { VIEW_TEMPLATES, VIEW_SCROLL, VIEW_DRIFT, VIEW_STAGE, VIEW_COUNT } MotionView;

// Start from a zeroed one.
typedef struct {
    MotionView view;
    TemplatePanel templates;
    KeyPanel keys;
    EffectPanel effects;
} MotionPage;

// Takes the timeline's strip off the bottom of *area; it has no height among the templates.
Rect motion_page_cut_strip(const MotionPage *page, Rect *area);

// Call it before the field is drawn, so that a drag shows there in the same frame.
void motion_page_frame(MotionPage *page, Desk *desk, Rect panel, Rect strip);
void motion_page_free(MotionPage *page);

#endif
