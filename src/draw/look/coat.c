#include "draw/look/coat.h"

// For all the frames of one reel, at one size.
#define MOST_TEXELS 12e6

Colour tint_colour(Tint tint, Colour own)
{
    Colour colour = colour_mix(tint.colour, own, tint.own);
    colour.a = tint.colour.a;
    return colour;
}

Point reel_natural_size(const Reel *reel, size_t frame)
{
    const ReelFrame *at = &reel->items[frame];
    return (Point){at->picture->whole.x / at->density, at->picture->whole.y / at->density};
}

size_t reel_frame_at(const Reel *reel, double clock_ms, double frame_ms, bool plays_once)
{
    double count = (double)reel->count, frame = frame_ms > 0 ? floor(clock_ms / frame_ms) : 0;
    frame = plays_once ? frame : frame - count * floor(frame / count);
    return (size_t)fmin(fmax(frame, 0), count - 1);
}

// From 0 for `faded` to 1 for `full`.
static double fullness(const Coat *coat, Cue cue)
{
    if (cue.is_on)
        return 1;
    if (cue.age_ms < coat->rise_ms)
        return clamp_unit(cue.age_ms / coat->rise_ms);
    double left = life_left(cue.age_ms - coat->rise_ms, coat->fade_ms);
    return left > 0 ? pow(left, coat->fade_power) : 0;
}

static Rect rect_between(Rect from, Rect to, double amount)
{
    return (Rect){lerp(from.x, to.x, amount), lerp(from.y, to.y, amount),
                  lerp(from.w, to.w, amount), lerp(from.h, to.h, amount)};
}

static Colour colour_between(Tint from, Tint to, Colour own, double amount)
{
    return colour_mix(tint_colour(from, own), tint_colour(to, own), amount);
}

// Where what was kept of a frame lies when the coat is full: in whole pixels from the lane's left
// edge on the line, so that texels fall on pixels.
static Rect inked_pixels(const Coat *coat, const View *view, const Hanger *hanger, size_t frame,
                         bool flipped)
{
    const Picture *picture = coat->reel->items[frame].picture;
    Rect box = coat->full.box;
    if (coat->frames_keep_size) {
        Point first = reel_natural_size(coat->reel, 0), own = reel_natural_size(coat->reel, frame);
        box = rect_around(rect_centre(box), box.w * own.x / first.x, box.h * own.y / first.y);
    }
    Point texel = {box.w * view->lane_px / picture->whole.x,
                   box.h * view->lane_px / picture->whole.y};
    int below = picture->whole.y - picture->corner.y - picture->surface->h;
    return (Rect){round((box.x + hanger->width / 2) * view->lane_px + picture->corner.x * texel.x),
                  round(box.y * view->lane_px + (flipped ? picture->corner.y : below) * texel.y),
                  fmax(1, round(picture->surface->w * texel.x)),
                  fmax(1, round(picture->surface->h * texel.y))};
}

Fit reel_limit_fit(const Reel *reel, Fit fit)
{
    double texels = (double)fit.w * fit.h * fit.copies * (double)reel->count;
    double shrink = fmin(1, sqrt(MOST_TEXELS / texels));
    fit.w = (int)ceil(fit.w * shrink);
    fit.h = (int)ceil(fit.h * shrink);
    return fit;
}

Fit coat_fit(const Coat *coat, const View *view, const Hanger *hanger, size_t frame)
{
    Picture *picture = coat->reel->items[frame].picture;
    if (picture_is_clear(picture))
        return (Fit){0};
    Rect inked = inked_pixels(coat, view, hanger, frame, false);
    Fit fit = {picture, (int)fmin(inked.w, PAGE_LONGEST_SIDE),
               (int)fmin(inked.h, PAGE_LONGEST_SIDE), 1, coat->grey ? FIT_GREY : FIT_STRETCH};
    return reel_limit_fit(coat->reel, fit);
}

// Narrows the sprite's box from the coat's to its frame's ink, with a texel of the page's border.
static bool choose_frame(const Coat *coat, const View *view, const Hanger *hanger, Cue cue,
                         Rect *box, Sprite *out)
{
    size_t frame = reel_frame_at(coat->reel, cue.clock_ms, coat->frame_ms, coat->plays_once);
    Fit fit = out->fit = coat_fit(coat, view, hanger, frame);
    if (!fit.picture)
        return false;
    bool flipped = coat->flipped != cue.flipped;
    Rect ink = inked_pixels(coat, view, hanger, frame, flipped), full = coat->full.box;
    ink = rect_inset(ink, -ink.w / fit.w, -ink.h / fit.h);
    Point zoom = {box->w / full.w, box->h / full.h};
    *box = (Rect){box->x + (ink.x / view->lane_px - hanger->width / 2 - full.x) * zoom.x,
                  box->y + (ink.y / view->lane_px - full.y) * zoom.y,
                  ink.w / view->lane_px * zoom.x, ink.h / view->lane_px * zoom.y};
    out->u = (Range){-1.0 / fit.w, 1 + 1.0 / fit.w};
    (flipped ? &out->bottom : &out->top)->v = -1.0 / fit.h;
    (flipped ? &out->top : &out->bottom)->v = 1 + 1.0 / fit.h;
    return true;
}

static void keep_slice(Range slice, Rect *box, Range *u)
{
    double left = fmax(box->x, slice.low), right = fmin(box->x + box->w, slice.high);
    *u = (Range){lerp(u->low, u->high, (left - box->x) / box->w),
                 lerp(u->low, u->high, (right - box->x) / box->w)};
    *box = (Rect){left, box->y, right - left, box->h};
}

bool coat_sprite(const Coat *coat, const View *view, const Hanger *hanger, const Transform *place,
                 Cue cue, Sprite *out)
{
    double amount = fullness(coat, cue);
    const CoatState *faded = &coat->faded, *full = &coat->full;
    *out = (Sprite){
        .top = {.v = 0, .colour = colour_between(faded->top, full->top, cue.colour, amount)},
        .bottom = {.v = 1,
                   .colour = colour_between(faded->bottom, full->bottom, cue.colour, amount)},
        .u = {0, 1},
        .art = coat->art,
        .layer = coat->layer,
        .z = place->origin.z,
        .additive = coat->additive};
    Rect box = rect_between(faded->box, full->box, amount);
    if (coat->reel && !choose_frame(coat, view, hanger, cue, &box, out))
        return false;
    if (coat->slice.low < coat->slice.high)
        keep_slice(coat->slice, &box, &out->u);

    Transform middle = transform_moved(place, rect_centre(box));
    if (coat->turned)
        middle = transform_compose(&middle, &hanger->turn);
    sprite_spread(out, &middle, (Point){box.w, box.h});
    if (coat->line_width > 0) {
        out->line_width = coat->line_width;
        out->bottom.left = out->top.right;
    }
    return box.w > 0 && (out->top.colour.a | out->bottom.colour.a) > 0;
}
