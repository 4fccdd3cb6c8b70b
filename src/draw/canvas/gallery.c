#include "draw/canvas/gallery.h"

typedef struct {
    Fit fit; // It is its own key in the table.
    Page page;
    bool used; // In this frame.
} Exhibit;

static guint hash_fit(gconstpointer key)
{
    const Fit *fit = key;
    return g_direct_hash(fit->picture) + 8191U * (guint)fit->w + 131071U * (guint)fit->h;
}

static gboolean is_same_fit(gconstpointer first, gconstpointer second)
{
    const Fit *a = first, *b = second;
    return a->picture == b->picture && a->w == b->w && a->h == b->h && a->copies == b->copies &&
           a->style == b->style;
}

static void exhibit_free(gpointer data)
{
    Exhibit *exhibit = data;
    page_free(&exhibit->page);
    picture_release(exhibit->fit.picture);
    g_free(exhibit);
}

void gallery_init(Gallery *gallery)
{
    *gallery =
        (Gallery){.exhibits = g_hash_table_new_full(hash_fit, is_same_fit, exhibit_free, NULL)};
}

static Picture *default_backdrop(Gallery *gallery)
{
    if (!gallery->backdrop_sought)
        gallery->backdrop = picture_default_backdrop();
    gallery->backdrop_sought = true;
    return gallery->backdrop;
}

const Page *gallery_page(Gallery *gallery, Fit fit, SDL_Renderer *renderer)
{
    fit.picture = fit.picture ? fit.picture : default_backdrop(gallery);
    Exhibit *exhibit = g_hash_table_lookup(gallery->exhibits, &fit);
    if (!exhibit) {
        Page page;
        if (!fit.picture || !page_make(&page, fit, renderer))
            return NULL;
        picture_retain(fit.picture);
        exhibit = g_memdup2(&(Exhibit){.fit = fit, .page = page}, sizeof *exhibit);
        g_hash_table_add(gallery->exhibits, exhibit);
    }
    exhibit->used = true;
    return &exhibit->page;
}

void gallery_end_frame(Gallery *gallery)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, gallery->exhibits);
    for (gpointer key; g_hash_table_iter_next(&each, &key, NULL);) {
        Exhibit *exhibit = key;
        if (exhibit->used)
            exhibit->used = false;
        else
            g_hash_table_iter_remove(&each);
    }
}

void gallery_clear(Gallery *gallery)
{
    g_hash_table_remove_all(gallery->exhibits);
}

void gallery_free(Gallery *gallery)
{
    g_hash_table_destroy(gallery->exhibits);
    picture_release(gallery->backdrop);
}
