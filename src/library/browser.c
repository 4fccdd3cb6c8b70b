#include "library/browser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "store/folder.h"

static const Listing FIRST_TASTE = {.lanes = 4};
#define STARS_PER_KEY_MODE 1000 // So that the right keys matter more than any stars.

const Song *browser_song(const Browser *browser)
{
    const Matches *matches = &browser->matches;
    return browser->song < matches->songs.count ? matches->songs.items[browser->song].song : NULL;
}

size_t browser_chart_count(const Browser *browser)
{
    const Matches *matches = &browser->matches;
    return browser->song < matches->songs.count ? matches->songs.items[browser->song].count : 0;
}

const Listing *browser_selected(const Browser *browser)
{
    return browser->chart < browser_chart_count(browser)
               ? match_chart(&browser->matches, browser->song, browser->chart)
               : NULL;
}

static double distance_from(const Listing *taste, const Listing *chart)
{
    if (chart == taste)
        return -1;
    return abs(listing_key_mode(chart) - listing_key_mode(taste)) * STARS_PER_KEY_MODE +
           fabs(listing_stars(chart, 1) - listing_stars(taste, 1));
}

void browser_pick_song(Browser *browser, size_t song)
{
    const Listing *taste = browser->taste ? browser->taste : &FIRST_TASTE;
    browser->song = song;
    browser->chart = 0;
    double nearest = INFINITY;
    for (size_t i = 0; i < browser_chart_count(browser); i++) {
        double distance = distance_from(taste, match_chart(&browser->matches, song, i));
        if (distance < nearest) {
            nearest = distance;
            browser->chart = i;
        }
    }
}

void browser_pick_chart(Browser *browser, size_t chart)
{
    if (chart >= browser_chart_count(browser))
        return;
    browser->chart = chart;
    if (browser_selected(browser)->lanes > 0)
        browser->taste = browser_selected(browser);
}

void browser_pick_easiest(Browser *browser)
{
    const Matches *matches = &browser->matches;
    size_t easiest = 0;
    double nearest = INFINITY;
    for (size_t song = 0; song < matches->songs.count - matches->problem_count; song++) {
        browser_pick_song(browser, song);
        double distance = distance_from(&FIRST_TASTE, browser_selected(browser));
        if (distance < nearest) {
            nearest = distance;
            easiest = song;
        }
    }
    browser_pick_song(browser, easiest);
}

void browser_pick_random(Browser *browser)
{
    size_t count = browser->matches.songs.count - browser->matches.problem_count;
    bool on_a_song = browser->song < count;
    if (count <= on_a_song)
        return;
    size_t other = (size_t)g_random_int_range(0, (int)(count - on_a_song));
    browser_pick_song(browser, other + (other >= browser->song));
}

typedef bool ListingTest(const Listing *listing, const void *wanted);

static bool go_to(Browser *browser, ListingTest *test, const void *wanted)
{
    const Matches *matches = &browser->matches;
    for (size_t song = 0; song < matches->songs.count; song++) {
        for (size_t chart = 0; chart < matches->songs.items[song].count; chart++) {
            if (test(match_chart(matches, song, chart), wanted)) {
                browser->song = song;
                browser->chart = chart;
                return true;
            }
        }
    }
    return false;
}

static bool is_same_listing(const Listing *listing, const void *wanted)
{
    return listing == wanted;
}

// A file that is read again gets new listings.
static bool is_same_chart(const Listing *listing, const void *wanted)
{
    const Listing *old = wanted;
    return listing->index == old->index && !*listing->problem == !*old->problem &&
           strcmp(listing->path, old->path) == 0;
}

static bool is_same_song(const Listing *listing, const void *wanted)
{
    return listing_same_song(listing, wanted);
}

static bool has_hash(const Listing *listing, const void *hash)
{
    return listing->lanes > 0 && strcmp(listing->hash.hex, hash) == 0;
}

static bool lies_under(const Listing *listing, const void *path)
{
    return folder_covers(path, listing->file) || folder_covers(path, listing->path);
}

static size_t place_of_song(const Matches *matches, const Song *song)
{
    ARRAY_EACH (match, &matches->songs)
        if (match->song == song)
            return (size_t)(match - matches->songs.items);
    return 0;
}

void browser_query(Browser *browser, const Query *query, const Catalog *catalog)
{
    const Listing *before = browser_selected(browser);
    query_run(query, catalog, &browser->matches);
    if (before && go_to(browser, is_same_listing, before))
        return;
    // Comparing addresses is quick; text is compared only if the listing has been replaced.
    const Song *song = before ? catalog_find_song(catalog, before) : NULL;
    if (song)
        browser_pick_song(browser, place_of_song(&browser->matches, song));
    else if (!before || !go_to(browser, is_same_chart, before))
        browser_pick_song(browser,
                          before && go_to(browser, is_same_song, before) ? browser->song : 0);
}

size_t browser_group(const Browser *browser)
{
    const Matches *matches = &browser->matches;
    size_t group = 0;
    while (group + 1 < matches->groups.count &&
           matches->groups.items[group + 1].first <= browser->song)
        group++;
    return group;
}

void browser_pick_group(Browser *browser, size_t group)
{
    if (group < browser->matches.groups.count)
        browser_pick_song(browser, browser->matches.groups.items[group].first);
}

bool browser_go_to_hash(Browser *browser, const char *hash)
{
    bool found = go_to(browser, has_hash, hash);
    if (found)
        browser_pick_chart(browser, browser->chart);
    return found;
}

bool browser_go_to_path(Browser *browser, const char *path)
{
    return go_to(browser, lies_under, path);
}

void browser_free(Browser *browser)
{
    matches_free(&browser->matches);
}
