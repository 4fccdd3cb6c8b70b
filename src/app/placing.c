#include "app/placing.h"

// For where the frame's size cannot be asked, as on Wayland.
#define LIKELY_TITLE_HEIGHT 40

static int display_under(SDL_Rect rect)
{
    int best = -1, most = 0;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); display++) {
        SDL_Rect bounds, shared;
        if (SDL_GetDisplayBounds(display, &bounds) == 0 &&
            SDL_IntersectRect(&bounds, &rect, &shared) && shared.w * shared.h > most) {
            most = shared.w * shared.h;
            best = display;
        }
    }
    return best;
}

static SDL_Rect room_on(int display, SDL_Window *shown)
{
    SDL_Rect room = {0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(display, &room);
    int top = 0, left = 0, bottom = 0, right = 0;
    if (shown && SDL_GetWindowBordersSize(shown, &top, &left, &bottom, &right) != 0)
        top = LIKELY_TITLE_HEIGHT;
    return (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
}

SDL_Rect placing_choose(WindowPlace remembered, SDL_Window *shown)
{
    SDL_Rect rect = {remembered.x, remembered.y, remembered.width, remembered.height};
    int display = display_under(rect);
    SDL_Rect room = room_on(MAX(display, 0), shown);
    if (SDL_RectEmpty(&rect)) {
        rect.h = MAX(720, room.h * 2 / 3);
        rect.w = rect.h * 16 / 9;
    }
    rect.w = MIN(rect.w, room.w);
    rect.h = MIN(rect.h, room.h);
    int spare_x = room.w - rect.w, spare_y = room.h - rect.h;
    rect.x = room.x + (display < 0 ? spare_x / 2 : CLAMP(rect.x - room.x, 0, spare_x));
    rect.y = room.y + (display < 0 ? spare_y / 2 : CLAMP(rect.y - room.y, 0, spare_y));
    return rect;
}

WindowPlace placing_read(SDL_Window *window, WindowPlace before)
{
    Uint32 flags = SDL_GetWindowFlags(window);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))
        return before;
    WindowPlace place = before;
    place.maximised = flags & SDL_WINDOW_MAXIMIZED;
    if (!place.maximised) {
        SDL_GetWindowPosition(window, &place.x, &place.y);
        SDL_GetWindowSize(window, &place.width, &place.height);
    }
    return place;
}
