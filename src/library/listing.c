#include "library/listing.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "play/rules.h"

int rate_step_nearest(double rate)
{
    long step = lround((rate - RATE_MIN) * RATE_STEPS_IN_1);
    return (int)CLAMP(step, 0, RATE_STEP_COUNT - 1);
}

// Dividing gives the very number that typing the rate would, as adding up steps does not.
double rate_of_step(int step)
{
    return (RATE_MIN * RATE_STEPS_IN_1 + CLAMP(step, 0, RATE_STEP_COUNT - 1)) / RATE_STEPS_IN_1;
}

double listing_stars(const Listing *chart, double rate)
{
    return chart->stars[rate_step_nearest(rate)] / 100.0;
}

int listing_hold_percent(const Listing *chart)
{
    return (int)lround(100.0 * chart->holds / MAX(chart->notes, 1));
}

int key_mode_of(int keys, int scratches)
{
    return keys * (SCRATCHES_MAX + 1) + scratches;
}

int listing_key_mode(const Listing *chart)
{
    int scratches = MIN(__builtin_popcount(chart->scratch), SCRATCHES_MAX);
    return key_mode_of(chart->lanes - scratches, scratches);
}

int key_mode_keys(int key_mode)
{
    return key_mode / (SCRATCHES_MAX + 1);
}

int key_mode_scratches(int key_mode)
{
    return key_mode % (SCRATCHES_MAX + 1);
}

ShortText key_mode_name(int key_mode)
{
    ShortText name;
    if (key_mode_scratches(key_mode) > 0)
        g_snprintf(name.text, sizeof name.text, "%d+%d", key_mode_keys(key_mode),
                   key_mode_scratches(key_mode));
    else
        g_snprintf(name.text, sizeof name.text, "%dK", key_mode_keys(key_mode));
    return name;
}

size_t listing_home_length(const Listing *listing)
{
    const char *slash = strrchr(listing->path, '/');
    return *listing->member || !slash ? strlen(listing->path) : (size_t)(slash - listing->path);
}

int listing_compare_homes(const Listing *a, const Listing *b)
{
    size_t a_length = listing_home_length(a), b_length = listing_home_length(b);
    int order = strncmp(a->path, b->path, MIN(a_length, b_length));
    return order ? order : COMPARE(a_length, b_length);
}

int listing_compare_titles(const Listing *a, const Listing *b)
{
    const char *left = a->words, *right = b->words;
    for (int lines = 0; *left == *right && *left; left++, right++)
        if (*left == '\n' && ++lines == 2)
            return 0;
    return COMPARE((unsigned char)*left, (unsigned char)*right);
}

bool listing_same_song(const Listing *a, const Listing *b)
{
    return ((a->game == GAME_BMS && b->game == GAME_BMS) || listing_compare_titles(a, b) == 0) &&
           listing_compare_homes(a, b) == 0;
}

Shelf shelf_make(void)
{
    return (Shelf){g_string_chunk_new(MIB / 16), g_ptr_array_new_with_free_func(g_free)};
}

void shelf_free(Shelf *shelf)
{
    g_string_chunk_free(shelf->strings);
    g_ptr_array_unref(shelf->listings);
}

Listing *shelf_add(Shelf *shelf, const Listing *listing)
{
    Listing *copy = g_memdup2(listing, sizeof *listing);
    if (g_strcmp0(copy->path, copy->file) == 0)
        copy->path = NULL;
    const char **strings[] = {&copy->file,  &copy->path,       &copy->member, &copy->problem,
                              &copy->title, &copy->artist,     &copy->author, &copy->difficulty,
                              &copy->audio, &copy->background, &copy->words,  &copy->md5};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) {
        const char *text = *strings[i];
        *strings[i] = text && *text ? g_string_chunk_insert(shelf->strings, text) : "";
    }
    if (!*copy->path)
        copy->path = copy->file;
    g_ptr_array_add(shelf->listings, copy);
    return copy;
}
