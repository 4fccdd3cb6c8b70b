// menus.h: what the play screen offers beside the track: its keys, and the pause menu.
#ifndef SCREENS_PLAY_MENUS_H
#define SCREENS_PLAY_MENUS_H

#include "screens/shared/session.h"

extern const UiAction PAUSE, SKIP_INTRO;

// Each takes its panel off the bottom of the room. The first returns whether Pause was clicked.
bool menus_show_keys(Session *session, Rect *room);
Transition menus_show_pause(Form *form, Session *session, Rect *room);

// Steps the offset of the session's chart, and says so if there is nothing else to show it.
void menus_step_offset(Session *session, double steps);

#endif
