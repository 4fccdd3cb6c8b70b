// screenshots.h: pictures of the window, written on another thread so that no song waits for one.
#ifndef APP_SCREENSHOTS_H
#define APP_SCREENSHOTS_H

#include "draw/ui.h"

// Start from a zeroed one.
typedef struct {
    bool wanted;
    struct Screenshot *under_way;
} Screenshots;

// For each frame, when it is drawn and not yet presented. It does nothing unless one is wanted.
void screenshots_take(Screenshots *screenshots, SDL_Renderer *renderer, const char *user_folder);
// Each tells the player how the one under way has ended. Finishing waits for that.
void screenshots_poll(Screenshots *screenshots, Ui *ui);
void screenshots_finish(Screenshots *screenshots, Ui *ui);

#endif
