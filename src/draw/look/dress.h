// dress.h: makes the look for a scene. That is done afresh for each frame, and allocates nothing.
#ifndef DRAW_LOOK_DRESS_H
#define DRAW_LOOK_DRESS_H

#include "draw/look/look.h"

// The skin may be NULL.
TrackPlan look_plan(const Skin *skin, const Appearance *appearance, int lanes, uint32_t scratch);

// The view must be laid out by the plan.
void look_dress(Look *look, const TrackPlan *plan, const View *view, const Skin *skin,
                const Appearance *appearance);

// The page for a frame of a body's reel. Its picture is NULL if the frame is clear.
Fit look_body_fit(const BodyLook *body, const View *view, size_t frame);

// Have the canvas make all that the look may come to need, since making it at the first hit would
// cost that frame its deadline. Pages last only while they are asked for in every frame.
void look_stock_art(const Look *look, const View *view, Canvas *canvas);
void look_stock_pages(const Look *look, const View *view, Canvas *canvas);

#endif
