#include "draw/text/fonts.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include <string.h>

#include "base/array.h"

typedef struct {
    int index;
    Weight weight;
    bool thickened; // It stands in for a bold that its family lacks.
    FT_Face outlines;
    hb_font_t *shaper;
} Font;

struct Fonts {
    FcConfig *config;
    FT_Library library;
    ARRAY(Font) fonts;   // The first are Inter, in the order of Weight.
    GHashTable *lacking; // Characters that no font has.
};

static bool open_font(Fonts *fonts, Weight weight, const FcPattern *match)
{
    FcChar8 *path;
    Font font = {.weight = weight};
    FcBool thickened = FcFalse;
    if (FcPatternGetString(match, FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetInteger(match, FC_INDEX, 0, &font.index) != FcResultMatch ||
        FT_New_Face(fonts->library, (const char *)path, font.index, &font.outlines) != 0)
        return false;
    FcPatternGetBool(match, FC_EMBOLDEN, 0, &thickened);
    font.thickened = thickened;
    hb_blob_t *file = hb_blob_create_from_file((const char *)path);
    hb_face_t *face = hb_face_create(file, (unsigned)font.index);
    font.shaper = hb_font_create(face);
    hb_font_set_scale(font.shaper, FONT_UNITS, FONT_UNITS);
    hb_face_destroy(face);
    hb_blob_destroy(file);
    ARRAY_PUSH(&fonts->fonts, font);
    return true;
}

static bool add_font_with(Fonts *fonts, Weight weight, gunichar character)
{
    static const int WEIGHTS[WEIGHT_COUNT] = {FC_WEIGHT_REGULAR, FC_WEIGHT_MEDIUM, FC_WEIGHT_BOLD,
                                              FC_WEIGHT_EXTRABOLD};
    FcCharSet *characters = FcCharSetCreate(), *offered;
    FcCharSetAddChar(characters, character);
    FcPattern *wanted = FcNameParse((const FcChar8 *)"Inter,sans-serif:scalable=true:color=false");
    FcPatternAddInteger(wanted, FC_WEIGHT, WEIGHTS[weight]);
    FcPatternAddCharSet(wanted, FC_CHARSET, characters);
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);

    FcResult result;
    FcPattern *match = FcFontMatch(fonts->config, wanted, &result);
    bool added = match && FcPatternGetCharSet(match, FC_CHARSET, 0, &offered) == FcResultMatch &&
                 FcCharSetHasChar(offered, character) && open_font(fonts, weight, match);
    g_clear_pointer(&match, FcPatternDestroy);
    FcPatternDestroy(wanted);
    FcCharSetDestroy(characters);
    return added;
}

Fonts *fonts_open(Error *err)
{
    Fonts *fonts = g_new0(Fonts, 1);
    fonts->config = FcInitLoadConfigAndFonts();
    fonts->lacking = g_hash_table_new(NULL, NULL);
    bool opened = FT_Init_FreeType(&fonts->library) == 0;
    for (Weight weight = 0; opened && weight < WEIGHT_COUNT; weight++)
        opened = add_font_with(fonts, weight, 'A');
    if (opened)
        return fonts;
    error_write(err, "no font was found; install one, such as Debian's fonts-inter");
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts)
{
    ARRAY_EACH (font, &fonts->fonts)
        hb_font_destroy(font->shaper);
    ARRAY_FREE(&fonts->fonts);
    FT_Done_FreeType(fonts->library);
    g_hash_table_destroy(fonts->lacking);
    g_clear_pointer(&fonts->config, FcConfigDestroy);
    g_free(fonts);
}

// Trying the open fonts first spares a search for each of a title's CJK characters.
static Font *find_open_font(const Fonts *fonts, Weight weight, gunichar character)
{
    hb_codepoint_t glyph;
    ARRAY_EACH (font, &fonts->fonts)
        if (font->weight == weight && hb_font_get_nominal_glyph(font->shaper, character, &glyph))
            return font;
    return NULL;
}

FontId fonts_choose(Fonts *fonts, Weight weight, gunichar character)
{
    const Font *font = find_open_font(fonts, weight, character);
    if (!font && !g_hash_table_contains(fonts->lacking, GUINT_TO_POINTER(character))) {
        if (add_font_with(fonts, weight, character))
            font = find_open_font(fonts, weight, character);
        if (!font)
            g_hash_table_add(fonts->lacking, GUINT_TO_POINTER(character));
    }
    return font ? (FontId)(font - fonts->fonts.items) : (FontId)weight;
}

hb_font_t *fonts_shaper(const Fonts *fonts, FontId font)
{
    return fonts->fonts.items[font].shaper;
}

Mask fonts_render(Fonts *fonts, FontId font, uint32_t glyph, int size_px, int phase)
{
    const FT_Pos pixel = 64;
    FT_Face face = fonts->fonts.items[font].outlines;
    FT_GlyphSlot slot = face->glyph;
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size_px) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return (Mask){0};
    if (fonts->fonts.items[font].thickened)
        FT_Outline_EmboldenXY(&slot->outline, size_px * pixel / 28, size_px * pixel / 56);
    FT_Outline_Translate(&slot->outline, phase * pixel / fonts_phases(size_px), 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0)
        return (Mask){0};
    Mask mask = {slot->bitmap.buffer, slot->bitmap.pitch, (int)slot->bitmap.rows, slot->bitmap_left,
                 -slot->bitmap_top};
    // Light text on a dark ground looks thin unless part-covered pixels are lifted.
    for (uint8_t *at = slot->bitmap.buffer; at && at < mask.coverage + (ptrdiff_t)mask.w * mask.h;
         at++)
        *at = (uint8_t)(*at + *at * (255 - *at) / 640);
    return mask;
}
