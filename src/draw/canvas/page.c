#include "draw/canvas/page.h"

#include <glib.h>

#include "draw/canvas/surface.h"

static uint32_t without_colour(uint32_t pixel)
{
    uint32_t brightest = MAX(MAX(pixel >> 16 & 255, pixel >> 8 & 255), pixel & 255);
    return (pixel & 0xff000000) | brightest * 0x010101;
}

static SDL_Surface *stretch_within_border(Fit fit)
{
    SDL_Surface *one = picture_stretch(fit.picture, fit.w, fit.h);
    SDL_Surface *all =
        one ? surface_new(fit.w + 2 * PAGE_BORDER, fit.h * fit.copies + 2 * PAGE_BORDER) : NULL;
    for (int y = 0; all && y < fit.h * fit.copies; y++) {
        const uint32_t *from = surface_pixel(one, 0, y % fit.h);
        uint32_t *to = surface_pixel(all, PAGE_BORDER, PAGE_BORDER + y);
        for (int x = 0; x < fit.w; x++)
            to[x] = fit.style == FIT_GREY ? without_colour(from[x]) : from[x];
    }
    SDL_FreeSurface(one);
    return all;
}

static SDL_Texture *upload(SDL_Surface *surface, SDL_Renderer *renderer)
{
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    // A filter blends premultiplied texels with no halo from the colour of clear ones.
    SDL_BlendFactor one = SDL_BLENDFACTOR_ONE, rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_SetTextureBlendMode(texture, SDL_ComposeCustomBlendMode(one, rest, SDL_BLENDOPERATION_ADD,
                                                                one, rest, SDL_BLENDOPERATION_ADD));
    return texture;
}

bool page_make(Page *page, Fit fit, SDL_Renderer *renderer)
{
    *page = (Page){.surface = fit.style == FIT_COVER ? picture_cover(fit.picture, fit.w, fit.h)
                                                     : stretch_within_border(fit)};
    if (!page->surface)
        return false;
    if (fit.style != FIT_COVER) {
        page->inked = g_new(InkedSpan, (size_t)page->surface->h);
        for (int y = 0; y < page->surface->h; y++)
            surface_inked_span(page->surface, y, &page->inked[y].from, &page->inked[y].to);
    }
    page->texture = renderer ? upload(page->surface, renderer) : NULL;
    return true;
}

void page_free(Page *page)
{
    g_clear_pointer(&page->texture, SDL_DestroyTexture);
    SDL_FreeSurface(page->surface);
    g_free(page->inked);
}
