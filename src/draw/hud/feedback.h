// feedback.h: the parts of the HUD that lie on the track. All but the keys' labels stay put
// whatever the stage does.
#ifndef DRAW_HUD_FEEDBACK_H
#define DRAW_HUD_FEEDBACK_H

#include "draw/hud/panel.h"
#include "draw/playfield/painter.h"

void feedback_combo(const Panel *panel, const Painter *painter);
void feedback_judgement(const Panel *panel, const Painter *painter);
void feedback_errors(const Panel *panel, const Painter *painter);
void feedback_life(const Panel *panel, const Painter *painter);
void feedback_progress(const Panel *panel, const Painter *painter);
void feedback_keys(const Panel *panel, const Painter *painter);

#endif
