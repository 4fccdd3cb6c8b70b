#include "library/query.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "library/fold.h"
#include "store/scores.h"

typedef enum {
    FIGURE_KEYS,
    FIGURE_SCRATCHES,
    FIGURE_LANES,
    FIGURE_STARS,
    FIGURE_BPM,
    FIGURE_LENGTH,
    FIGURE_HOLDS,
    FIGURE_GAME
} Figure;

static const struct {
    const char *name;
    Figure figure;
} FIGURE_NAMES[] = {
    {"keys", FIGURE_KEYS},   {"lanes", FIGURE_LANES}, {"stars", FIGURE_STARS},
    {"star", FIGURE_STARS},  {"bpm", FIGURE_BPM},     {"length", FIGURE_LENGTH},
    {"holds", FIGURE_HOLDS}, {"game", FIGURE_GAME},
};

typedef struct {
    Figure figure;
    bool below, equal, above; // Which of these the figure may be, against the value.
    double value;
} Condition;

// A table by charts' hashes, behind a bit for each way that one can start. Most charts are not in
// it, and are told so without a look at their listing or the table.
typedef struct {
    GHashTable *table;
    uint8_t starts[(UINT16_MAX + 1) / 8];
} Sieve;

static void sieve_fill(Sieve *sieve, GHashTable *table)
{
    sieve->table = table;
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, table);
    for (void *hex; g_hash_table_iter_next(&iterator, &hex, NULL);) {
        uint16_t start = hash_start_of(hex);
        sieve->starts[start / 8] |= (uint8_t)(1 << start % 8);
    }
}

static const void *sieve_find(const Sieve *sieve, const Card *card)
{
    bool may_have = sieve->starts[card->hash_start / 8] >> card->hash_start % 8 & 1;
    return may_have ? g_hash_table_lookup(sieve->table, card->chart->hash.hex) : NULL;
}

typedef struct {
    GStrv tokens;
    ARRAY(const char *) words;
    ARRAY(Condition) conditions;
    double rate;
    int rate_step;
    Sieve played, collected; // Empty unless the query needs them.
} Terms;

// As song select shows it, so that what looks equal is equal.
static double figure_of(const Terms *terms, const Card *chart, Figure figure)
{
    switch (figure) {
    case FIGURE_KEYS:
        return key_mode_keys(chart->key_mode);
    case FIGURE_SCRATCHES:
        return key_mode_scratches(chart->key_mode);
    case FIGURE_LANES:
        return key_mode_keys(chart->key_mode) + key_mode_scratches(chart->key_mode);
    case FIGURE_STARS:
        return chart->stars[terms->rate_step] / 100.0;
    case FIGURE_BPM:
        return round(chart->bpm * terms->rate);
    case FIGURE_LENGTH:
        return floor(chart->length_ms / terms->rate / 1000);
    case FIGURE_HOLDS:
        return chart->hold_percent;
    default:
        return chart->game;
    }
}

// The start of its name will do. One that there is not matches no chart.
static bool parse_game(const char *text, double *value)
{
    *value = GAME_COUNT;
    for (int game = GAME_COUNT; game-- > 0;)
        if (g_ascii_strncasecmp(GAME_TITLES[game], text, strlen(text)) == 0)
            *value = game;
    return *text;
}

// A number, with or without a percent sign, or "m:ss" as seconds.
static bool parse_value(char *text, double *value)
{
    text[strcspn(text, "%")] = '\0';
    g_strdelimit(text, ",", '.');
    if (!strchr(text, ':'))
        return text_parse_number(text, value);
    bool parsed = tempo_parse_time(&(Tempo){0}, text, value, &(Error){0});
    *value /= 1000;
    return parsed;
}

// Keys may be typed as they are shown: "4K", or "7+1".
static void take_scratches(Terms *terms, char *keys)
{
    char *rest = keys + strcspn(keys, "+k");
    Condition condition = {FIGURE_SCRATCHES, .equal = true};
    if (*rest == '+' && text_parse_number(rest + 1, &condition.value))
        ARRAY_PUSH(&terms->conditions, condition);
    *rest = '\0';
}

// A condition whose value is yet to be typed is dropped, so that the list does not flash empty.
static bool add_condition(Terms *terms, char *token)
{
    size_t name_length = strcspn(token, "<=>");
    char *signs = token + name_length;
    size_t sign_count = strspn(signs, "<=>");
    for (size_t i = 0; i < G_N_ELEMENTS(FIGURE_NAMES) && sign_count > 0; i++) {
        const char *name = FIGURE_NAMES[i].name;
        if (strlen(name) != name_length || strncmp(name, token, name_length) != 0)
            continue;
        Condition condition = {.figure = FIGURE_NAMES[i].figure,
                               .below = memchr(signs, '<', sign_count) != NULL,
                               .equal = memchr(signs, '=', sign_count) != NULL,
                               .above = memchr(signs, '>', sign_count) != NULL};
        char *value = signs + sign_count;
        if (condition.figure == FIGURE_KEYS)
            take_scratches(terms, value);
        if (condition.figure == FIGURE_GAME ? parse_game(value, &condition.value)
                                            : parse_value(value, &condition.value))
            ARRAY_PUSH(&terms->conditions, condition);
        return true;
    }
    return false;
}

static Terms terms_parse(const Query *query)
{
    g_autofree char *folded = fold_text(query->text);
    Terms terms = {.tokens = g_strsplit(folded, " ", -1),
                   .rate = query->rate,
                   .rate_step = rate_step_nearest(query->rate)};
    for (char **token = terms.tokens; *token; token++)
        if (**token && !add_condition(&terms, *token))
            ARRAY_PUSH(&terms.words, *token);
    if (query->sort == SORT_PLAYED || query->filter == SHOW_PLAYED ||
        query->filter == SHOW_UNPLAYED)
        sieve_fill(&terms.played, query->scores);
    if (query->filter == SHOW_COLLECTION)
        sieve_fill(&terms.collected, query->collection);
    return terms;
}

static void terms_free(Terms *terms)
{
    g_strfreev(terms->tokens);
    ARRAY_FREE(&terms->words);
    ARRAY_FREE(&terms->conditions);
}

static bool has_words(const Terms *terms, const char *words, const char *pack_words)
{
    ARRAY_EACH (word, &terms->words)
        if (!strstr(words, *word) && !strstr(pack_words, *word))
            return false;
    return true;
}

static bool meets_conditions(const Terms *terms, const Card *chart)
{
    ARRAY_EACH (condition, &terms->conditions) {
        double figure = figure_of(terms, chart, condition->figure);
        if (!(figure < condition->value   ? condition->below
              : figure > condition->value ? condition->above
                                          : condition->equal))
            return false;
    }
    return true;
}

static bool passes_filters(const Query *query, const Terms *terms, const Card *chart)
{
    if (query->key_mode != 0 && chart->key_mode != query->key_mode)
        return false;
    if (query->filter == SHOW_COLLECTION)
        return sieve_find(&terms->collected, chart);
    return query->filter == SHOW_ALL ||
           (sieve_find(&terms->played, chart) != NULL) == (query->filter == SHOW_PLAYED);
}

static uint32_t as_key(double value)
{
    return value > 0 ? (uint32_t)MIN(value, UINT32_MAX) : 0;
}

// A song goes where the first of its matching charts would.
static uint32_t sort_key(const Query *query, const Terms *terms, const Song *song,
                         const Card *chart)
{
    switch (query->sort) {
    case SORT_ARTIST:
        return song->artist_order;
    case SORT_PACK:
        return song->pack->order;
    case SORT_DIFFICULTY:
        return chart->stars[terms->rate_step];
    case SORT_LENGTH:
        return as_key(chart->length_ms);
    case SORT_BPM:
        return as_key(1000 * chart->bpm);
    case SORT_NEWEST:
        return UINT32_MAX - chart->modified_s;
    case SORT_PLAYED: {
        const ChartScores *scores = sieve_find(&terms->played, chart);
        return UINT32_MAX - (scores ? as_key((double)scores->last_played) : 0);
    }
    default:
        return 0;
    }
}

// One pass of a radix sort, which is several times faster here than comparing.
static void deal_by_byte(const Match *from, Match *to, size_t count, int shift)
{
    size_t places[256 + 1] = {0};
    for (size_t i = 0; i < count; i++)
        places[(from[i].key >> shift & 255) + 1]++;
    for (size_t byte = 1; byte < 256; byte++)
        places[byte] += places[byte - 1];
    for (size_t i = 0; i < count; i++)
        to[places[from[i].key >> shift & 255]++] = from[i];
}

// Equal keys stay in order of title.
static void sort_matches(Match *matches, size_t count)
{
    g_autofree Match *spare = g_new(Match, count);
    for (int shift = 0; shift < 32; shift += 16) {
        deal_by_byte(matches, spare, count, shift);
        deal_by_byte(spare, matches, count, shift + 8);
    }
}

static void add_match(Matches *matches, const Song *song, const Listing *chart, uint32_t key,
                      bool joins_last)
{
    if (!joins_last)
        ARRAY_PUSH(&matches->songs,
                   (Match){.song = song, .key = key, .first = (uint32_t)matches->charts.count});
    Match *match = &ARRAY_LAST(&matches->songs);
    match->key = MIN(match->key, key);
    match->count++;
    ARRAY_PUSH(&matches->charts, chart);
}

static void match_song(const Query *query, const Terms *terms, const Song *song, Matches *matches)
{
    bool joins_last = false;
    for (size_t i = 0; i < song->count; i++) {
        const Card *card = &song->cards[i];
        if (!meets_conditions(terms, card) || !has_words(terms, card->words, song->pack->words) ||
            !passes_filters(query, terms, card))
            continue;
        add_match(matches, song, card->chart, sort_key(query, terms, song, card), joins_last);
        joins_last = query->sort != SORT_DIFFICULTY;
    }
}

static void group_by_pack(Matches *matches)
{
    ARRAY_EACH (match, &matches->songs) {
        const Pack *pack = match->song ? match->song->pack : NULL;
        if (matches->groups.count == 0 || ARRAY_LAST(&matches->groups).pack != pack)
            ARRAY_PUSH(&matches->groups,
                       (Group){.pack = pack, .first = (uint32_t)(match - matches->songs.items)});
        ARRAY_LAST(&matches->groups).count++;
    }
}

void query_run(const Query *query, const Catalog *catalog, Matches *matches)
{
    matches->songs.count = matches->groups.count = matches->charts.count = 0;
    Terms terms = terms_parse(query);
    if (query->filter != SHOW_PROBLEMS)
        ARRAY_EACH (song, &catalog->songs)
            match_song(query, &terms, song, matches);
    sort_matches(matches->songs.items, matches->songs.count);

    size_t song_count = matches->songs.count;
    bool unfiltered =
        query->filter == SHOW_ALL && query->key_mode == 0 && terms.conditions.count == 0;
    if (unfiltered || query->filter == SHOW_PROBLEMS)
        ARRAY_EACH (problem, &catalog->problems)
            if (has_words(&terms, (*problem)->words, ""))
                add_match(matches, NULL, *problem, 0, false);
    matches->problem_count = matches->songs.count - song_count;
    if (query->sort == SORT_PACK)
        group_by_pack(matches);
    terms_free(&terms);
}

void matches_free(Matches *matches)
{
    ARRAY_FREE(&matches->songs);
    ARRAY_FREE(&matches->groups);
    ARRAY_FREE(&matches->charts);
}
