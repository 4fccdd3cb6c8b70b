#include "app/screenshots.h"

#include <SDL_thread.h>

#include "base/errand.h"
#include "draw/widgets.h"

typedef struct Screenshot {
    SDL_Surface *pixels; // NULL if they could not be read.
    char *folder;
    Errand errand;
    bool saved;
    Error err;
} Screenshot;

static char *unused_path(const char *folder)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *moment = g_date_time_format(now, "%Y-%m-%d_%H-%M-%S");
    char *path = g_strdup_printf("%s/%s.png", folder, moment);
    for (int copy = 2; file_name_is_taken(path); copy++) {
        g_free(path);
        path = g_strdup_printf("%s/%s_%d.png", folder, moment, copy);
    }
    return path;
}

static bool save(Screenshot *shot)
{
    if (!folder_make(shot->folder, &shot->err))
        return false;
    g_autofree char *path = unused_path(shot->folder);
    return picture_save_png(shot->pixels, path, &shot->err);
}

static void run_save(void *data)
{
    Screenshot *shot = data;
    shot->saved = shot->pixels && save(shot);
    SDL_TLSCleanup(); // SDL frees its error text only for threads of its own making.
}

static SDL_Surface *read_pixels(SDL_Renderer *renderer, Error *err)
{
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_Surface *read = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_RGB888);
    if (read &&
        SDL_RenderReadPixels(renderer, NULL, read->format->format, read->pixels, read->pitch) == 0)
        return read;
    error_write(err, "%s", SDL_GetError());
    SDL_FreeSurface(read);
    return NULL;
}

void screenshots_take(Screenshots *screenshots, SDL_Renderer *renderer, const char *user_folder)
{
    if (!screenshots->wanted || screenshots->under_way)
        return;
    Screenshot *shot = g_new0(Screenshot, 1);
    shot->pixels = read_pixels(renderer, &shot->err);
    shot->folder = g_build_filename(user_folder, "screenshots", NULL);
    errand_start(&shot->errand, "screenshot", run_save, shot);
    *screenshots = (Screenshots){.under_way = shot};
}

void screenshots_poll(Screenshots *screenshots, Ui *ui)
{
    if (screenshots->under_way && errand_is_done(&screenshots->under_way->errand))
        screenshots_finish(screenshots, ui);
}

void screenshots_finish(Screenshots *screenshots, Ui *ui)
{
    Screenshot *shot = g_steal_pointer(&screenshots->under_way);
    if (!shot)
        return;
    errand_wait(&shot->errand);
    if (shot->saved)
        ui_toast(ui, TOAST_INFO, "Screenshot saved in %s", shot->folder);
    else
        ui_toast(ui, TOAST_ERROR, "The screenshot was not saved. %s", shot->err.message);
    SDL_FreeSurface(shot->pixels);
    g_free(shot->folder);
    g_free(shot);
}
