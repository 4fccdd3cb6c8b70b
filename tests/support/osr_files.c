#include "support/osr_files.h"

#include <lzma.h>
#include <string.h>

static void put_number(GString *out, uint64_t number, int size)
{
    for (int i = 0; i < size; i++)
        g_string_append_c(out, (char)(number >> 8 * i));
}

static void put_text(GString *out, const char *text)
{
    g_string_append_printf(out, "\x0b%c%s", (char)strlen(text), text);
}

static void put_packed(GString *out, const char *text)
{
    lzma_options_lzma options;
    lzma_stream stream = LZMA_STREAM_INIT;
    uint8_t packed[65536];
    lzma_lzma_preset(&options, 0);
    options.dict_size = LZMA_DICT_SIZE_MIN; // Setting up a larger one would slow the fuzzer.
    if (lzma_alone_encoder(&stream, &options) != LZMA_OK)
        g_error("liblzma cannot pack");
    stream.next_in = (const uint8_t *)text;
    stream.avail_in = strlen(text);
    stream.next_out = packed;
    stream.avail_out = sizeof packed;
    if (lzma_code(&stream, LZMA_FINISH) != LZMA_STREAM_END)
        g_error("the text is too long to pack");
    put_number(out, stream.total_out, 4);
    g_string_append_len(out, (const char *)packed, (gssize)stream.total_out);
    lzma_end(&stream);
}

GString *osr_make(OsrRecipe recipe)
{
    GString *out = g_string_new("\3");
    put_number(out, recipe.lazer ? 30000016 : 20240101, 4);
    put_text(out, recipe.md5 ? recipe.md5 : SAMPLE_MD5);
    put_text(out, "Player 試験");
    put_text(out, "digest");
    for (uint64_t count = 1; count <= 6; count++)
        put_number(out, count, 2);
    put_number(out, 777, 4);
    put_number(out, 8, 3);
    put_number(out, recipe.mods, 4);
    put_number(out, 0, 1);
    put_number(out, (uint64_t)(62135596800 + SAMPLE_DATE + recipe.seconds_later) * 10000000, 8);
    put_packed(out, recipe.frames ? recipe.frames : "");
    put_number(out, 0, 8);
    if (recipe.lazer) {
        g_autofree char *json = g_strdelimit(g_strdup(recipe.lazer), "'", '"');
        put_packed(out, json);
    }
    return out;
}
