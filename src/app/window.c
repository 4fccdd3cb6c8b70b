#include "app/window.h"

#include <SDL.h>
#include <SDL_opengl.h>
#include <glib.h>

#include "app/dead_keys.h"
#include "app/placing.h"
#include "base/platform.h"

static bool video_driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(Error *err)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Notefall");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(err, "notefall: there is no display to open a window on (%s)",
                         SDL_GetError());
    // Left to itself, SDL falls back to a driver that shows nothing.
    if (!SDL_GetHint(SDL_HINT_VIDEODRIVER) &&
        (video_driver_is("offscreen") || video_driver_is("dummy")))
        return error_set(err, "notefall: there is no display to open a window on");
    return true;
}

static bool may_use_opengl(void)
{
    const char *driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return driver ? g_ascii_strncasecmp(driver, "opengl", strlen("opengl")) == 0
                  : platform_has_gpu();
}

// SDL would destroy a window that was not made for OpenGL, and make another, to draw in it so.
static bool create_window(GameWindow *window, Error *err)
{
    SDL_Rect at = placing_choose(window->place, NULL);
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (may_use_opengl())
        window->window =
            SDL_CreateWindow("Notefall", at.x, at.y, at.w, at.h, flags | SDL_WINDOW_OPENGL);
    if (!window->window)
        window->window = SDL_CreateWindow("Notefall", at.x, at.y, at.w, at.h, flags);
    return window->window || error_set(err, "cannot open a window: %s", SDL_GetError());
}

static void fit_to_desktop(GameWindow *window)
{
    SDL_PumpEvents(); // One of them tells the size of the frame.
    SDL_Rect at = placing_choose(window->place, window->window);
    SDL_SetWindowSize(window->window, at.w, at.h);
    SDL_SetWindowPosition(window->window, at.x, at.y);
    if (window->place.maximised)
        SDL_MaximizeWindow(window->window);
}

static void show_window(GameWindow *window)
{
    SDL_SetWindowMinimumSize(window->window, 640, 480);
    SDL_Surface *icon = picture_rasterise_asset("assets/notefall.svg", 128);
    if (icon)
        SDL_SetWindowIcon(window->window, icon);
    SDL_FreeSurface(icon);
    SDL_StopTextInput();
    dead_keys_name(window->window);
    SDL_ShowWindow(window->window);
    fit_to_desktop(window);
    window->place = placing_read(window->window, window->place);
}

// Mesa's emulation of a GPU is several times slower at our work than SDL's own software renderer.
static bool is_emulated(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !g_str_has_prefix(info.name, "opengl"))
        return false;
    union {
        void *address;
        const GLubyte *(*call)(GLenum);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.address ? (const char *)get_string.call(GL_RENDERER) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static SDL_Renderer *create_hardware_renderer(SDL_Window *window, Uint32 flags)
{
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER))
        return SDL_CreateRenderer(window, -1, flags);
    if (!platform_has_gpu())
        return NULL;
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, flags | SDL_RENDERER_ACCELERATED);
    if (!renderer || !is_emulated(renderer))
        return renderer;
    SDL_DestroyRenderer(renderer);
    return NULL;
}

static SDL_Renderer *create_software_renderer(SDL_Window *window, Uint32 flags)
{
    // Otherwise SDL would show the finished picture through that same emulation.
    if (video_driver_is("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    return SDL_CreateRenderer(window, -1, flags | SDL_RENDERER_SOFTWARE);
}

static bool create_renderer(GameWindow *window, bool in_software, Error *err)
{
    Uint32 flags = window->vsync ? SDL_RENDERER_PRESENTVSYNC : 0;
    window->renderer = in_software ? NULL : create_hardware_renderer(window->window, flags);
    if (!window->renderer)
        window->renderer = create_software_renderer(window->window, flags);
    return window->renderer || error_set(err, "cannot draw in the window: %s", SDL_GetError());
}

bool window_open(GameWindow *window, const Settings *settings, Error *err)
{
    *window = (GameWindow){.vsync = settings->vsync, .place = settings->window};
    if (start_video(err) && create_window(window, err) && create_renderer(window, false, err)) {
        // It is placed first, so that it has a place to come back to from fullscreen.
        show_window(window);
        window_set_mode(window, settings->fullscreen, settings->vsync);
        window->canvas = canvas_new(window->renderer, err);
    }
    if (window->canvas)
        return true;
    window_close(window);
    return false;
}

void window_close(GameWindow *window)
{
    if (window->canvas)
        canvas_free(window->canvas);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    SDL_Quit();
    *window = (GameWindow){0};
}

bool window_renew_renderer(GameWindow *window, bool in_software, Error *err)
{
    canvas_set_renderer(window->canvas, NULL);
    SDL_DestroyRenderer(window->renderer);
    if (!create_renderer(window, in_software, err))
        return false;
    canvas_set_renderer(window->canvas, window->renderer);
    return true;
}

bool window_has_moved(GameWindow *window)
{
    WindowPlace was = window->place, is = placing_read(window->window, was);
    window->place = is;
    return is.x != was.x || is.y != was.y || is.width != was.width || is.height != was.height ||
           is.maximised != was.maximised;
}

int window_refresh_rate(const GameWindow *window)
{
    SDL_DisplayMode mode = {0};
    if (window->vsync)
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    return mode.refresh_rate;
}

void window_set_mode(GameWindow *window, bool fullscreen, bool vsync)
{
    if (fullscreen != window->fullscreen)
        SDL_SetWindowFullscreen(window->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (vsync != window->vsync)
        SDL_RenderSetVSync(window->renderer, vsync);
    window->fullscreen = fullscreen;
    window->vsync = vsync;
}

void window_keep_awake(bool awake)
{
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void window_set_title(GameWindow *window, const char *title)
{
    if (strcmp(SDL_GetWindowTitle(window->window), title) != 0)
        SDL_SetWindowTitle(window->window, title);
}

void window_set_text_caret(GameWindow *window, const Rect *caret)
{
    if (!caret) {
        if (SDL_IsTextInputActive())
            SDL_StopTextInput();
        return;
    }
    if (!SDL_IsTextInputActive())
        SDL_StartTextInput();
    int width = 0;
    SDL_GetWindowSize(window->window, &width, NULL);
    double scale = width / canvas_bounds(window->canvas).w;
    SDL_SetTextInputRect(&(SDL_Rect){(int)(caret->x * scale), (int)(caret->y * scale),
                                     (int)(caret->w * scale), (int)(caret->h * scale)});
}
