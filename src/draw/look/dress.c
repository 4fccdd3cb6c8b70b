#include "draw/look/dress.h"

#include "draw/look/osu.h"
#include "draw/look/own.h"

// A body's picture may be a single row, and each time that it starts again costs a sprite.
#define LEAST_REPEAT_PX 256

TrackPlan look_plan(const Skin *skin, const Appearance *appearance, int lanes, uint32_t scratch)
{
    Columns columns = columns_arrange(lanes, scratch, appearance->scratch_right);
    return skin ? osu_plan(skin, columns, appearance) : own_plan(columns, appearance);
}

void look_dress(Look *look, const TrackPlan *plan, const View *view, const Skin *skin,
                const Appearance *appearance)
{
    Layout layout = plan->columns.layout;
    look->columns = plan->columns;
    own_dress_stage(look, view);
    if (skin)
        osu_dress_stage(look, view, skin);
    for (int lane = 0; lane < layout.lanes; lane++) {
        Seat seat = {view, appearance, skin, layout, lane, plan->columns.of_lane[lane]};
        own_dress_lane(&look->lanes[lane], &seat);
        if (skin)
            osu_dress_lane(&look->lanes[lane], &seat);
    }
}

static int page_side(const View *view, double length)
{
    return (int)CLAMP(round(length * view->lane_px), 1, PAGE_LONGEST_SIDE);
}

Fit look_body_fit(const BodyLook *body, const View *view, size_t frame)
{
    Picture *picture = body->reel->items[frame].picture;
    int height = page_side(view, body->length);
    // One that is stretched keeps its rows, as it is mostly longer than it would be by nature.
    if (body->stretch > 0)
        height = MIN(picture->surface->h, PAGE_LONGEST_SIDE);
    Fit fit = {picture_is_clear(picture) ? NULL : picture, page_side(view, body->width), height,
               body->repeats ? (LEAST_REPEAT_PX + height - 1) / height : 1,
               body->grey ? FIT_GREY : FIT_STRETCH};
    return reel_limit_fit(body->reel, fit);
}

void look_stock_art(const Look *look, const View *view, Canvas *canvas)
{
    uint32_t used = 1U << ART_SPARK | 1U << ART_GLOW;
    static_assert(ART_COUNT <= 32, "each needs a bit");
    for (int i = 0; i < look->columns.layout.lanes; i++) {
        const LaneLook *lane = &look->lanes[i];
        used |= 1U << lane->body.art | 1U << lane->mine_body.art;
        for (const Outfit *outfit = lane->outfits; outfit < lane->outfits + ROLE_COUNT; outfit++)
            for (int coat = 0; coat < outfit->count; coat++)
                used |= 1U << outfit->coats[coat].art;
    }
    // Patches of like height come together, and so fill the atlas's shelves.
    for (int halvings = 0; halvings < ART_DETAIL_LEVELS; halvings++)
        for (Art art = 0; art < ART_COUNT; art++)
            if (used >> art & 1)
                art_patch(canvas, art, view->lane_px, halvings);
}

static void stock_fit(Canvas *canvas, Fit fit, int levels)
{
    for (int halvings = 0; fit.picture && halvings < levels; halvings++)
        canvas_page(canvas, fit_halved(fit, halvings));
}

static void stock_coat(Canvas *canvas, const View *view, const Hanger *hanger, const Coat *coat,
                       int levels)
{
    size_t frames = !coat->reel ? 0 : coat->frame_ms > 0 ? coat->reel->count : 1;
    for (size_t frame = 0; frame < frames; frame++)
        stock_fit(canvas, coat_fit(coat, view, hanger, frame), levels);
}

void look_stock_pages(const Look *look, const View *view, Canvas *canvas)
{
    for (int i = 0; i < look->columns.layout.lanes; i++) {
        const LaneLook *lane = &look->lanes[i];
        for (const Outfit *outfit = lane->outfits; outfit < lane->outfits + ROLE_COUNT; outfit++)
            for (int coat = 0; coat < outfit->count; coat++)
                stock_coat(canvas, view, &lane->hanger, &outfit->coats[coat], view->page_levels);
        for (size_t frame = 0; lane->body.reel && frame < lane->body.reel->count; frame++)
            stock_fit(canvas, look_body_fit(&lane->body, view, frame), view->page_levels);
    }
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        stock_coat(canvas, view, &(Hanger){0}, &look->grades[grade], 1);
    for (int digit = 0; digit < 10; digit++)
        stock_coat(canvas, view, &(Hanger){0}, &look->digits[digit], 1);
}
