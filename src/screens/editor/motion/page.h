// page.h: the editor's Motion page: templates, and the lines of keys on a timeline of their own.
#ifndef SCREENS_EDITOR_MOTION_PAGE_H
#define SCREENS_EDITOR_MOTION_PAGE_H

#include "screens/editor/findings.h"
#include "screens/editor/motion/effect_panel.h"
#include "screens/editor/motion/inspector.h"
#include "screens/editor/motion/key_panel.h"
#include "screens/editor/motion/template_panel.h"

typedef enum { VIEW_TEMPLATES, VIEW_SCROLL, VIEW_DRIFT, VIEW_STAGE, VIEW_COUNT } MotionView;

// Start from a zeroed one.
typedef struct {
    MotionView view;
    Inspector inspector;
    TemplatePanel templates;
    KeyPanel keys;
    EffectPanel effects;
} MotionPage;

// Takes the page's room off *field. Keys snap to *division lines in a beat, which it may change.
void motion_page_frame(MotionPage *page, Desk *desk, Findings *findings, int *division,
                       Rect *field);
void motion_page_free(MotionPage *page);

#endif
