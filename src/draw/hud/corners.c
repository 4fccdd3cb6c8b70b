#include "draw/hud/corners.h"

#include "chart/names.h"
#include "draw/theme.h"
#include "formats/titles.h"
#include "play/statistics.h"

#define DETAIL_COLOUR colour_mix(THEME_MUTED, THEME_TEXT, 0.4)

void corners_song(Card *card, const Painter *painter)
{
    const Chart *chart = painter->frame->run->chart;
    if (*chart->title)
        card_print(card, FACE_HEADING, THEME_TEXT, "%.*s", title_shown_length(chart), chart->title);
    card_add(card, FACE_DETAIL, DETAIL_COLOUR, chart->artist);
    card_add(card, FACE_DETAIL, THEME_ACCENT, chart_shown_difficulty(chart));
}

void corners_counts(Card *card, const Painter *painter)
{
    const uint32_t *counts = painter->frame->totals.counts;
    for (Grade grade = GRADE_PERFECT; grade < GRADE_COUNT && painter->frame->judged > 0; grade++)
        if (grade != GRADE_MINE || counts[grade] > 0)
            card_count(card, theme_grade_colour(grade),
                       painter->frame->run->rules.grade_words[grade], counts[grade]);
}

void corners_speed(Card *card, const Painter *painter)
{
    double speed = painter->frame->time.speed, rate = painter->frame->run->setup.rate;
    SpeedUnit unit = painter->scene->appearance.speed_unit;
    if (rate != 1) {
        card_add(card, FACE_LABEL, DETAIL_COLOUR, "RATE");
        card_print(card, FACE_HEADING, THEME_WARNING, "%.2f×", rate);
    }
    card_add(card, FACE_LABEL, DETAIL_COLOUR, "SPEED");
    card_print(card, FACE_HEADING, THEME_TEXT, "%s", speed_text(speed, unit).text);
    if (unit != SPEED_MS)
        card_print(card, FACE_DETAIL, DETAIL_COLOUR, "%s to the line",
                   speed_text(speed, SPEED_MS).text);
}

void corners_score(Card *card, const Painter *painter)
{
    card_print(card, FACE_SCORE, THEME_TEXT, "%07u", painter->frame->score);
}

void corners_accuracy(Card *card, const Painter *painter)
{
    double accuracy = painter->frame->accuracy;
    const char *rank = rules_rank(painter->frame->run->rules.set, accuracy);
    card_print(card, FACE_ACCURACY, theme_rank_colour(rank), "%s", text_percent(accuracy).text);
}

void corners_best(Card *card, const Painter *painter)
{
    const Frame *frame = painter->frame;
    const Run *best = painter->scene->best;
    if (!best || !best->chart || best->rules.set != frame->run->rules.set || frame->judged == 0)
        return;
    int64_t lead =
        frame->score - (int64_t)statistics_score_after(best, totals_notes_judged(&frame->totals));
    card_print(card, FACE_COUNTER, lead >= 0 ? THEME_GOOD : THEME_LATE, "%s%s on best",
               lead >= 0 ? "+" : "-", text_grouped((size_t)ABS(lead)).text);
}

void corners_clock(Card *card, const Painter *painter)
{
    const Frame *frame = painter->frame;
    double length_ms = fmax(frame->run->chart->last_ms, 0);
    card_print(card, FACE_COUNTER, DETAIL_COLOUR, "%s / %s",
               text_clock(CLAMP(frame->time.ms, 0, length_ms)).text, text_clock(length_ms).text);
}
