#include "draw/hud/pictures.h"

#include "draw/playfield/perspective.h"

static void draw_coat(Canvas *canvas, const View *view, const Coat *coat, Point at, Point zoom,
                      Cue cue)
{
    double scale = canvas_scale(canvas);
    at = (Point){round(at.x * scale) / scale, round(at.y * scale) / scale};
    Transform place = {.x.x = zoom.x,
                       .y.y = -view->up * zoom.y,
                       .origin = {(at.x - view->line.x) / view->lane_width,
                                  (at.y - view->line.y) / view->lane_width * view->up, 0}};
    Sprite sprite;
    if (coat_sprite(coat, view, &(Hanger){0}, &place, cue, &sprite))
        perspective_draw(canvas, view, &sprite);
}

void hud_picture_grade(Canvas *canvas, const Painter *painter, Grade grade, Point at, double age_ms)
{
    double pop = life_left(age_ms, 80), zoom = 1 + 0.25 * pop * pop;
    draw_coat(canvas, painter->view, &painter->look->grades[grade], at, (Point){zoom, zoom},
              (Cue){.age_ms = age_ms, .clock_ms = age_ms});
}

static double advance(const Painter *painter, char digit)
{
    const Look *look = painter->look;
    return (look->digits[digit - '0'].full.box.w - look->digit_overlap) * painter->view->lane_width;
}

void hud_picture_number(Canvas *canvas, const Painter *painter, const char *digits, Point at,
                        double swell)
{
    for (const char *digit = digits; *digit; digit++)
        at.x -= advance(painter, *digit) / 2;
    for (const char *digit = digits; *digit; digit++) {
        double width = advance(painter, *digit);
        draw_coat(canvas, painter->view, &painter->look->digits[*digit - '0'],
                  (Point){at.x + width / 2, at.y}, (Point){1, 1 + swell}, (Cue){.is_on = true});
        at.x += width;
    }
}
