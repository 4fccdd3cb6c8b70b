#include "draw/text/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <string.h>

#include "base/array.h"
#include "draw/canvas/surface.h"

// Measures are taken at this size, since SDL_ttf gives them in whole pixels.
#define MEASURING_SIZE 1024

typedef struct {
    char *path;
    int index;
    TTF_Font *font;
    int size;
} Face;

typedef struct {
    uint64_t key;
    double length; // A character's advance, or a pair's kerning.
    size_t face;
} Measure;

struct Fonts {
    FcConfig *config;
    ARRAY(Face) faces;
    size_t main_face[WEIGHT_COUNT];
    GHashTable *measures;
    ARRAY(uint8_t) coverage;
};

static bool open_face(Fonts *fonts, const char *path, int index, size_t *face)
{
    for (*face = 0; *face < fonts->faces.count; ++*face) {
        const Face *known = &fonts->faces.items[*face];
        if (known->index == index && strcmp(known->path, path) == 0)
            return true;
    }
    TTF_Font *font = TTF_OpenFontIndex(path, MEASURING_SIZE, index);
    if (!font)
        return false;
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    ARRAY_PUSH(&fonts->faces, (Face){g_strdup(path), index, font, MEASURING_SIZE});
    return true;
}

// Inter if it is there and has the character, or else the system's best that has.
static bool match_face(Fonts *fonts, Weight weight, gunichar character, size_t *face)
{
    static const int WEIGHTS[WEIGHT_COUNT] = {FC_WEIGHT_REGULAR, FC_WEIGHT_MEDIUM, FC_WEIGHT_BOLD,
                                              FC_WEIGHT_EXTRABOLD};
    FcCharSet *characters = FcCharSetCreate();
    FcCharSetAddChar(characters, character);
    FcPattern *wanted = FcNameParse((const FcChar8 *)"Inter,sans-serif:scalable=true:color=false");
    FcPatternAddInteger(wanted, FC_WEIGHT, WEIGHTS[weight]);
    FcPatternAddCharSet(wanted, FC_CHARSET, characters);
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);

    FcResult result;
    FcPattern *match = FcFontMatch(fonts->config, wanted, &result);
    FcChar8 *path;
    int index;
    bool found = match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                 FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch &&
                 open_face(fonts, (const char *)path, index, face) &&
                 TTF_GlyphIsProvided32(fonts->faces.items[*face].font, character);
    g_clear_pointer(&match, FcPatternDestroy);
    FcPatternDestroy(wanted);
    FcCharSetDestroy(characters);
    return found;
}

Fonts *fonts_open(Error *err)
{
    if (TTF_Init() != 0) {
        error_write(err, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = g_new0(Fonts, 1);
    fonts->config = FcInitLoadConfigAndFonts();
    fonts->measures = g_hash_table_new_full(atlas_hash_key, g_int64_equal, g_free, NULL);
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        if (!match_face(fonts, weight, 'A', &fonts->main_face[weight])) {
            error_write(err, "no font was found; install one, such as Debian's fonts-inter");
            fonts_close(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    ARRAY_EACH (face, &fonts->faces) {
        TTF_CloseFont(face->font);
        g_free(face->path);
    }
    ARRAY_FREE(&fonts->faces);
    ARRAY_FREE(&fonts->coverage);
    g_hash_table_destroy(fonts->measures);
    g_clear_pointer(&fonts->config, FcConfigDestroy);
    g_free(fonts);
    TTF_Quit();
}

static TTF_Font *sized_font(Fonts *fonts, size_t index, int size)
{
    Face *face = &fonts->faces.items[index];
    if (face->size != size)
        TTF_SetFontSize(face->font, size);
    face->size = size;
    return face->font;
}

// Trying the open fonts first spares a search for each of a title's CJK characters.
static size_t choose_face(Fonts *fonts, Weight weight, gunichar character)
{
    size_t main_face = fonts->main_face[weight], face;
    if (TTF_GlyphIsProvided32(fonts->faces.items[main_face].font, character))
        return main_face;
    for (face = 0; face < fonts->faces.count; face++)
        if (TTF_GlyphIsProvided32(fonts->faces.items[face].font, character))
            return face;
    return match_face(fonts, WEIGHT_REGULAR, character, &face) ? face : main_face;
}

static uint64_t measure_key(Weight weight, gunichar first, gunichar second)
{
    return (uint64_t)weight << 48 | (uint64_t)second << 24 | first;
}

static const Measure *remember(Fonts *fonts, Measure measure)
{
    Measure *kept = g_memdup2(&measure, sizeof measure);
    g_hash_table_add(fonts->measures, kept);
    return kept;
}

static const Measure *measure_character(Fonts *fonts, Weight weight, gunichar character)
{
    uint64_t key = measure_key(weight, character, 0);
    const Measure *known = g_hash_table_lookup(fonts->measures, &key);
    if (known)
        return known;
    size_t face = choose_face(fonts, weight, character);
    int advance = 0;
    TTF_GlyphMetrics32(sized_font(fonts, face, MEASURING_SIZE), character, NULL, NULL, NULL, NULL,
                       &advance);
    return remember(fonts, (Measure){key, (double)advance / MEASURING_SIZE, face});
}

double fonts_advance(Fonts *fonts, Weight weight, gunichar character)
{
    return measure_character(fonts, weight, character)->length;
}

// Between two H's, which kern with next to nothing and have no overhang to confuse the width.
static int width_between_stems(TTF_Font *font, gunichar first, gunichar second)
{
    char text[16] = "H";
    int length = 1, width = 0;
    length += first ? g_unichar_to_utf8(first, text + length) : 0;
    length += second ? g_unichar_to_utf8(second, text + length) : 0;
    text[length] = 'H';
    TTF_SizeUTF8(font, text, &width, NULL);
    return width;
}

// SDL_ttf applies a modern font's kerning only to whole strings, so it is found by subtraction.
static double measure_kerning(TTF_Font *font, gunichar first, gunichar second)
{
    int together = width_between_stems(font, first, second) + width_between_stems(font, 0, 0);
    int apart = width_between_stems(font, first, 0) + width_between_stems(font, 0, second);
    return (double)(together - apart) / MEASURING_SIZE;
}

double fonts_kerning(Fonts *fonts, Weight weight, gunichar first, gunichar second)
{
    // Only pairs with a letter: Inter measures some pairs of signs, such as "->", as one glyph.
    if (!(g_unichar_isalpha(first) || g_unichar_isalpha(second)) || g_unichar_iswide(first) ||
        g_unichar_iswide(second))
        return 0;
    uint64_t key = measure_key(weight, first, second);
    const Measure *known = g_hash_table_lookup(fonts->measures, &key);
    if (known)
        return known->length;
    TTF_Font *font = sized_font(fonts, fonts->main_face[weight], MEASURING_SIZE);
    return remember(fonts, (Measure){.key = key, .length = measure_kerning(font, first, second)})
        ->length;
}

static SDL_Rect inked_part(const SDL_Surface *surface)
{
    int left = surface->w, right = 0, top = surface->h, bottom = 0;
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (surface_alpha(surface, x, y)) {
                left = MIN(left, x);
                right = MAX(right, x + 1);
                top = MIN(top, y);
                bottom = y + 1;
            }
        }
    }
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static int floor_divide(int value, int by)
{
    return (int)floor((double)value / by);
}

// Averages squares of `factor` pixels, on a grid through the pen.
static Mask shrink(Fonts *fonts, const SDL_Surface *surface, SDL_Point pen, int factor)
{
    SDL_Rect ink = inked_part(surface);
    if (ink.w <= 0)
        return (Mask){0};
    Mask mask = {.left = floor_divide(ink.x - pen.x, factor),
                 .top = floor_divide(ink.y - pen.y, factor)};
    mask.w = floor_divide(ink.x + ink.w - 1 - pen.x, factor) + 1 - mask.left;
    mask.h = floor_divide(ink.y + ink.h - 1 - pen.y, factor) + 1 - mask.top;
    ARRAY_RESERVE(&fonts->coverage, (size_t)mask.w * (size_t)mask.h);
    uint8_t *out = fonts->coverage.items;
    mask.coverage = out;
    for (int row = mask.top; row < mask.top + mask.h; row++) {
        for (int column = mask.left; column < mask.left + mask.w; column++) {
            int from_x = pen.x + column * factor, from_y = pen.y + row * factor, sum = 0;
            for (int y = MAX(from_y, 0); y < MIN(from_y + factor, surface->h); y++)
                for (int x = MAX(from_x, 0); x < MIN(from_x + factor, surface->w); x++)
                    sum += surface_alpha(surface, x, y);
            // Light text on a dark ground looks thin unless part-covered pixels are lifted.
            int mean = sum / (factor * factor);
            *out++ = (uint8_t)(mean + mean * (255 - mean) / 640);
        }
    }
    return mask;
}

Mask fonts_render(Fonts *fonts, Weight weight, gunichar character, int size_px, int phase)
{
    int factor = fonts_phases(size_px);
    size_t face = measure_character(fonts, weight, character)->face;
    TTF_Font *font = sized_font(fonts, face, size_px * factor);
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(font, character, (SDL_Color){0, 0, 0, 255});
    if (!surface)
        return (Mask){0};
    // The surface grows to the left and upwards for a glyph that reaches out of its line.
    int least_x = 0, most_y = 0;
    TTF_GlyphMetrics32(font, character, &least_x, NULL, NULL, &most_y, NULL);
    SDL_Point pen = {MAX(-least_x, 0) - phase, MAX(TTF_FontAscent(font), most_y)};
    Mask mask = shrink(fonts, surface, pen, factor);
    SDL_FreeSurface(surface);
    return mask;
}
