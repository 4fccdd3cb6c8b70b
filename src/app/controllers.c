#include "app/controllers.h"

#include <SDL.h>

void controllers_start(void)
{
    // If this fails there are no controllers, and the keyboard works as ever.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

const char *controllers_add(int device_index)
{
    SDL_GameController *controller = SDL_GameControllerOpen(device_index);
    if (!controller)
        return NULL;
    const char *name = SDL_GameControllerName(controller);
    return name ? name : "A controller";
}

void controllers_remove(SDL_JoystickID instance)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
}

bool controllers_menu_key(const SDL_Event *event, SDL_Event *key)
{
    static const SDL_Keysym KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = {.sym = SDLK_UP},
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {.sym = SDLK_DOWN},
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {.sym = SDLK_LEFT},
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {.sym = SDLK_RIGHT},
        [SDL_CONTROLLER_BUTTON_A] = {.sym = SDLK_RETURN},
        [SDL_CONTROLLER_BUTTON_B] = {.sym = SDLK_ESCAPE},
        [SDL_CONTROLLER_BUTTON_START] = {.sym = SDLK_ESCAPE},
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {.sym = SDLK_TAB, .mod = KMOD_LSHIFT},
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {.sym = SDLK_TAB},
    };
    if (event->type != SDL_CONTROLLERBUTTONDOWN ||
        event->cbutton.button >= SDL_CONTROLLER_BUTTON_MAX)
        return false;
    *key = (SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = KEYS[event->cbutton.button]}};
    return key->key.keysym.sym != SDLK_UNKNOWN;
}
