#include "library/shorten.h"

#include <string.h>

#define NAMES_COMPARED 100 // Of a song with more charts, the first.

typedef struct {
    const char *text;
    size_t length;      // Of its letters,
    size_t full_length; // and with the spaces and marks after them.
    size_t sharers;
    bool left_out;
} Word;

typedef ARRAY(Word) Words;

static bool is_letter(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at));
}

// Chinese and Japanese have no spaces, so each of their characters is a word.
static bool stands_alone(const char *at)
{
    return g_unichar_iswide(g_utf8_get_char(at));
}

static Word word_at(const char *text)
{
    const char *end = g_utf8_next_char(text);
    while (!stands_alone(text) && is_letter(end) && !stands_alone(end))
        end = g_utf8_next_char(end);
    Word word = {.text = text, .length = (size_t)(end - text)};
    // An opening bracket belongs to the word after it.
    while (*end && !is_letter(end) && !strchr("([", *end))
        end = g_utf8_next_char(end);
    word.full_length = (size_t)(end - text);
    return word;
}

static bool has_word(const char *name, const Word *wanted)
{
    for (Word word; *name; name += word.full_length) {
        word = word_at(name);
        if (word.length == wanted->length && memcmp(word.text, wanted->text, word.length) == 0)
            return true;
    }
    return false;
}

// The later of two that are as common.
static void leave_out_commonest(Words *words)
{
    Word *commonest = NULL;
    ARRAY_EACH (word, words)
        if (!word->left_out && (!commonest || word->sharers >= commonest->sharers))
            commonest = word;
    if (commonest)
        commonest->left_out = true;
}

static void join(const Words *words, GString *out)
{
    g_string_truncate(out, 0);
    ARRAY_EACH (word, words) {
        if (!word->left_out)
            g_string_append_len(out, word->text, (gssize)word->full_length);
        else if (word == words->items || !word[-1].left_out)
            g_string_append(out, "…");
    }
}

char *shorten_name(const char *name, const Song *song, TextFits *fits, void *context)
{
    if (fits(name, context))
        return g_strdup(name);
    Words words = {0};
    for (const char *rest = name; *rest; rest += ARRAY_LAST(&words).full_length)
        ARRAY_PUSH(&words, word_at(rest));
    ARRAY_EACH (word, &words)
        for (size_t i = 0; i < MIN(song->count, NAMES_COMPARED); i++)
            word->sharers += has_word(song->cards[i].chart->difficulty, word);

    GString *out = g_string_new(name);
    for (size_t kept = words.count; kept > 1 && !fits(out->str, context); kept--) {
        leave_out_commonest(&words);
        join(&words, out);
    }
    ARRAY_FREE(&words);
    return g_string_free(out, FALSE);
}
