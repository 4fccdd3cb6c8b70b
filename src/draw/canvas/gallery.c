#include "draw/canvas/gallery.h"

static Picture *default_backdrop(Gallery *gallery)
{
    if (!gallery->backdrop_sought)
        gallery->backdrop = picture_default_backdrop();
    gallery->backdrop_sought = true;
    return gallery->backdrop;
}

static Exhibit *find_or_add(Gallery *gallery, Picture *picture, int w, int h)
{
    ARRAY_EACH (exhibit, &gallery->exhibits)
        if (exhibit->picture == picture && exhibit->fitted.surface->w == w &&
            exhibit->fitted.surface->h == h)
            return exhibit;
    SDL_Surface *surface = picture_cover(picture, w, h);
    if (!surface)
        return NULL;
    ARRAY_PUSH(&gallery->exhibits,
               (Exhibit){.picture = picture_retain(picture), .fitted.surface = surface});
    return &ARRAY_LAST(&gallery->exhibits);
}

Fitted *gallery_fit(Gallery *gallery, Picture *picture, SDL_Rect place)
{
    picture = picture ? picture : default_backdrop(gallery);
    Exhibit *exhibit = picture ? find_or_add(gallery, picture, place.w, place.h) : NULL;
    if (!exhibit)
        return NULL;
    exhibit->used = true;
    exhibit->fitted.x = place.x;
    exhibit->fitted.y = place.y;
    return &exhibit->fitted;
}

static void exhibit_free(Exhibit *exhibit)
{
    g_clear_pointer(&exhibit->fitted.texture, SDL_DestroyTexture);
    SDL_FreeSurface(exhibit->fitted.surface);
    picture_release(exhibit->picture);
}

void gallery_end_frame(Gallery *gallery)
{
    size_t kept = 0;
    ARRAY_EACH (exhibit, &gallery->exhibits) {
        if (exhibit->used) {
            exhibit->used = false;
            gallery->exhibits.items[kept++] = *exhibit;
        } else {
            exhibit_free(exhibit);
        }
    }
    gallery->exhibits.count = kept;
}

void gallery_clear(Gallery *gallery)
{
    ARRAY_EACH (exhibit, &gallery->exhibits)
        exhibit_free(exhibit);
    gallery->exhibits.count = 0;
}

void gallery_free(Gallery *gallery)
{
    gallery_clear(gallery);
    ARRAY_FREE(&gallery->exhibits);
    picture_release(gallery->backdrop);
}
