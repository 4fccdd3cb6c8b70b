#include "draw/text/line.h"

#include <fribidi.h>
#include <string.h>
#include <xxhash.h>

#define MOST_ORDERS_KEPT 512

// How a line with right-to-left text in it is read.
typedef struct {
    uint64_t key;
    FriBidiLevel levels[]; // One for each character; odd for right to left.
} Order;

struct Setter {
    Fonts *fonts;
    hb_buffer_t *buffer;
    GHashTable *orders; // Kept because FriBidi allocates to find them.
    SetLine line;

    // By character. `visual` lists them from left to right.
    gunichar characters[LINE_CHARACTERS];
    FontId fonts_used[LINE_CHARACTERS];
    hb_script_t scripts[LINE_CHARACTERS];
    FriBidiCharType types[LINE_CHARACTERS];
    FriBidiLevel levels[LINE_CHARACTERS];
    FriBidiStrIndex visual[LINE_CHARACTERS];
};

Setter *setter_new(Fonts *fonts)
{
    Setter *setter = g_new0(Setter, 1);
    setter->fonts = fonts;
    setter->buffer = hb_buffer_create();
    hb_buffer_pre_allocate(setter->buffer, LINE_CHARACTERS);
    setter->orders = g_hash_table_new_full(atlas_hash_key, g_int64_equal, g_free, NULL);
    ARRAY_RESERVE(&setter->line.glyphs, LINE_CHARACTERS);
    return setter;
}

void setter_free(Setter *setter)
{
    hb_buffer_destroy(setter->buffer);
    g_hash_table_destroy(setter->orders);
    ARRAY_FREE(&setter->line.glyphs);
    g_free(setter);
}

static gunichar take_character(const char **text)
{
    gunichar character = g_utf8_get_char_validated(*text, -1);
    if (!g_unichar_validate(character)) {
        ++*text;
        return 0xfffd;
    }
    *text = g_utf8_next_char(*text);
    return g_unichar_iscntrl(character) ? ' ' : character;
}

static void read_characters(Setter *setter, const char *text, const char *end, gunichar suffix)
{
    SetLine *line = &setter->line;
    for (line->length = 0; *text && (!end || text < end) && line->length < LINE_CHARACTERS - 1;) {
        line->starts[line->length] = text;
        setter->characters[line->length++] = take_character(&text);
    }
    if (suffix) {
        line->starts[line->length] = text;
        setter->characters[line->length++] = suffix;
    }
    line->starts[line->length] = text;
}

// Marks keep to their letter's font, and signs and digits to the script before them.
static void choose_fonts_and_scripts(Setter *setter, Weight weight)
{
    hb_script_t script = HB_SCRIPT_LATIN;
    for (int i = 0; i < setter->line.length; i++) {
        gunichar character = setter->characters[i];
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), character);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED)
            script = own;
        setter->scripts[i] = script;
        setter->fonts_used[i] = i > 0 && g_unichar_iszerowidth(character)
                                    ? setter->fonts_used[i - 1]
                                    : fonts_choose(setter->fonts, weight, character);
    }
}

static const Order *find_order(Setter *setter)
{
    int length = setter->line.length;
    uint64_t key = XXH3_64bits(setter->characters, (size_t)length * sizeof(gunichar));
    Order *order = g_hash_table_lookup(setter->orders, &key);
    if (order)
        return order;
    if (g_hash_table_size(setter->orders) == MOST_ORDERS_KEPT)
        g_hash_table_remove_all(setter->orders);
    order = g_malloc0(sizeof *order + LINE_CHARACTERS * sizeof *order->levels);
    order->key = key;
    g_hash_table_add(setter->orders, order);
    FriBidiBracketType brackets[LINE_CHARACTERS];
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bracket_types(setter->characters, length, setter->types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(setter->types, brackets, length, &direction,
                                             order->levels))
        memset(order->levels, 0, (size_t)length);
    return order;
}

static void put_in_reading_order(Setter *setter)
{
    int length = setter->line.length;
    bool has_right_to_left = false;
    fribidi_get_bidi_types(setter->characters, length, setter->types);
    for (int i = 0; i < length; i++) {
        has_right_to_left |=
            FRIBIDI_IS_RTL(setter->types[i]) || FRIBIDI_IS_ARABIC(setter->types[i]);
        setter->levels[i] = 0;
        setter->visual[i] = i;
    }
    if (!has_right_to_left)
        return;
    memcpy(setter->levels, find_order(setter)->levels, (size_t)length);
    G_GNUC_UNUSED FriBidiLevel deepest = fribidi_reorder_line(
        0, setter->types, length, 0, FRIBIDI_PAR_LTR, setter->levels, NULL, setter->visual);
}

static bool share_a_run(const Setter *setter, int a, int b)
{
    return abs(a - b) == 1 && setter->levels[a] == setter->levels[b] &&
           setter->fonts_used[a] == setter->fonts_used[b] &&
           setter->scripts[a] == setter->scripts[b];
}

static void shape_run(Setter *setter, int first, int count, const TextStyle *style)
{
    // Inter would make one glyph of "->", which cannot be typed into a letter at a time.
    const bool is_latin = setter->scripts[first] == HB_SCRIPT_LATIN;
    const hb_feature_t features[] = {
        {HB_TAG('t', 'n', 'u', 'm'), style->tabular, 0, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'a', 'l', 't'), !is_latin, 0, HB_FEATURE_GLOBAL_END},
        {HB_TAG('l', 'i', 'g', 'a'), !is_latin, 0, HB_FEATURE_GLOBAL_END}};
    hb_buffer_t *buffer = setter->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_add_codepoints(buffer, setter->characters, setter->line.length, (unsigned)first,
                             count);
    hb_buffer_set_direction(buffer,
                            setter->levels[first] % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, setter->scripts[first]);
    hb_shape(fonts_shaper(setter->fonts, setter->fonts_used[first]), buffer, features,
             G_N_ELEMENTS(features));
}

static void add_run(Setter *setter, int first, int count, const TextStyle *style)
{
    SetLine *line = &setter->line;
    shape_run(setter, first, count, style);
    unsigned glyph_count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(setter->buffer, &glyph_count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(setter->buffer, NULL);
    // Space between letters would break their joins.
    double tracking = setter->levels[first] % 2 ? 0 : style->tracking;
    for (unsigned i = 0; i < glyph_count; i++) {
        double gap = line->glyphs.count > 0 && places[i].x_advance != 0 ? tracking : 0;
        double advance = gap + (double)places[i].x_advance / FONT_UNITS;
        Point at = {line->width + gap + (double)places[i].x_offset / FONT_UNITS,
                    -(double)places[i].y_offset / FONT_UNITS};
        ARRAY_PUSH(&line->glyphs, (Glyph){setter->fonts_used[first], glyphs[i].codepoint, at});
        line->widths[glyphs[i].cluster] += advance;
        line->width += advance;
    }
}

const SetLine *setter_set(Setter *setter, const char *text, const char *end, gunichar suffix,
                          const TextStyle *style)
{
    SetLine *line = &setter->line;
    read_characters(setter, text, end, suffix);
    choose_fonts_and_scripts(setter, style->weight);
    put_in_reading_order(setter);
    line->glyphs.count = 0;
    line->width = 0;
    memset(line->widths, 0, (size_t)line->length * sizeof *line->widths);
    const FriBidiStrIndex *visual = setter->visual;
    for (int from = 0, to = 1; from < line->length; from = to++) {
        while (to < line->length && share_a_run(setter, visual[to - 1], visual[to]))
            to++;
        add_run(setter, MIN(visual[from], visual[to - 1]), to - from, style);
    }
    return line;
}
