#include "draw/playfield/perspective.h"

#include <string.h>

// An edge is halved while one end is this much farther from the eye than the other.
#define DEEPEST_PIECE 1.03
// A large picture is cut finer, until its straight lines bend by no more than this.
#define MOST_BEND_PX 0.5
#define MOST_HALVINGS 9
// Each corner that the near plane takes off a twisted quad can leave two.
#define MOST_CLIPPED_CORNERS 8

typedef struct {
    Vec3 at;
    Point uv; // 0 to 1.
    Colour colour;
} Corner;

// Clockwise from the art's top left.
typedef struct {
    Corner corners[4];
    int halvings;
} Piece;

static Corner corner_between(const Corner *from, const Corner *to, double amount)
{
    return (Corner){vec3_lerp(from->at, to->at, amount),
                    {lerp(from->uv.x, to->uv.x, amount), lerp(from->uv.y, to->uv.y, amount)},
                    colour_mix(from->colour, to->colour, amount)};
}

static Piece whole_piece(const Sprite *sprite)
{
    const Edge *top = &sprite->top, *bottom = &sprite->bottom;
    Range u = sprite->u;
    return (Piece){.corners = {{top->left, {u.low, top->v}, top->colour},
                               {top->right, {u.high, top->v}, top->colour},
                               {bottom->right, {u.high, bottom->v}, bottom->colour},
                               {bottom->left, {u.low, bottom->v}, bottom->colour}}};
}

static bool is_too_near(const View *view, const Corner *corner)
{
    return corner->at.z > view_near_plane(view);
}

static Corner on_near_plane(const View *view, const Corner *kept, const Corner *lost)
{
    return corner_between(kept, lost,
                          (view_near_plane(view) - kept->at.z) / (lost->at.z - kept->at.z));
}

// Returns how many corners the part beyond the near plane has.
static int clip_to_near_plane(const View *view, const Piece *piece, Corner *out)
{
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const Corner *corner = &piece->corners[i], *next = &piece->corners[(i + 1) % 4];
        bool lost = is_too_near(view, corner);
        if (!lost)
            out[count++] = *corner;
        if (lost != is_too_near(view, next))
            out[count++] =
                lost ? on_near_plane(view, next, corner) : on_near_plane(view, corner, next);
    }
    return count;
}

static bool is_on_screen(const View *view, const Corner *corners, int count)
{
    Range x = RANGE_EMPTY, y = RANGE_EMPTY;
    for (int i = 0; i < count; i++) {
        Point point = view_project(view, corners[i].at);
        x = range_join(x, range_of(point.x));
        y = range_join(y, range_of(point.y));
    }
    Rect area = view->area;
    return range_meets(x, (Range){area.x, area.x + area.w}) &&
           range_meets(y, (Range){area.y, area.y + area.h});
}

// Of the edge from this corner to the next, and of the edge opposite.
static double depth_ratio(const View *view, const Piece *piece, int first)
{
    double ratio = 1, nearest = view->eye - view_near_plane(view);
    for (int i = first; i < 4; i += 2) {
        double a = view->eye - piece->corners[i].at.z;
        double b = view->eye - piece->corners[(i + 1) % 4].at.z;
        ratio = MAX(ratio, MAX(a, b) / MAX(MIN(a, b), nearest));
    }
    return ratio;
}

// Cuts that same pair of edges.
static void halve(const Piece *piece, int first, Piece halves[2])
{
    int a = first, b = first + 1, c = first + 2, d = (first + 3) % 4;
    halves[0] = halves[1] = *piece;
    halves[0].halvings = halves[1].halvings = piece->halvings + 1;
    halves[0].corners[b] = halves[1].corners[a] =
        corner_between(&piece->corners[a], &piece->corners[b], 0.5);
    halves[0].corners[c] = halves[1].corners[d] =
        corner_between(&piece->corners[d], &piece->corners[c], 0.5);
}

static bool is_solid(const Sprite *sprite)
{
    return sprite->art == ART_SOLID && !sprite->fit.picture;
}

// How many times the picture should be halved, by the side along which it is most squeezed.
static int detail_level(const View *view, const Sprite *sprite, const Corner *corners, int count)
{
    const double squeeze_allowed = 0.55;
    Fit fit = sprite->fit;
    Point size = fit.picture ? (Point){fit.w / view->lane_px, fit.h * fit.copies / view->lane_px}
                             : art_size(sprite->art);
    int levels = fit.picture ? view->page_levels : ART_DETAIL_LEVELS;
    double least = 1;
    for (int i = 0; i + 1 < count && !is_solid(sprite); i++) {
        const Corner *from = &corners[i], *to = &corners[i + 1];
        Point a = view_project(view, from->at), b = view_project(view, to->at);
        double own = fabs(to->uv.x - from->uv.x) * size.x + fabs(to->uv.y - from->uv.y) * size.y;
        double shown = sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
        if (own > 0)
            least = MIN(least, shown / (own * view->lane_width));
    }
    int level = 0;
    while (level + 1 < levels && least * (1 << level) < squeeze_allowed)
        level++;
    return level;
}

// What a sprite samples, and where in that its picture lies.
typedef struct {
    Patch patch;
    const Page *page;
    Rect texels;
    Range rows; // None outside these is read.
} Texture;

static Texture texture_of(Canvas *canvas, const View *view, const Sprite *sprite, int halvings)
{
    if (!sprite->fit.picture) {
        ArtPatch art = art_patch(canvas, sprite->art, view->lane_px, halvings);
        // The last row is not blended with the clear border, so that a body can continue it.
        return (Texture){
            art.patch, NULL, {1, 1, art.extent.x, art.extent.y}, {0, art.patch.h - 1.5}};
    }
    Fit fit = fit_halved(sprite->fit, halvings);
    Rect texels = {PAGE_BORDER, PAGE_BORDER, fit.w, fit.h * fit.copies};
    double inset = sprite->is_band ? 0.5 : -PAGE_BORDER;
    return (Texture){.page = canvas_page(canvas, fit),
                     .texels = texels,
                     .rows = {texels.y + inset, texels.y + texels.h - inset}};
}

static void draw_polygon(Canvas *canvas, const View *view, const Sprite *sprite,
                         const Corner *corners, int count)
{
    double scale = canvas_scale(canvas);
    Texture texture = texture_of(canvas, view, sprite, detail_level(view, sprite, corners, count));
    if (sprite->fit.picture && !texture.page)
        return;
    Vertex vertices[MOST_CLIPPED_CORNERS];
    for (int i = 0; i < count; i++) {
        const Corner *corner = &corners[i];
        Point point = view_project(view, corner->at);
        double u = texture.texels.x + corner->uv.x * texture.texels.w;
        double v = texture.texels.y + corner->uv.y * texture.texels.h;
        v = fmin(fmax(v, texture.rows.low), texture.rows.high);
        vertices[i] = (Vertex){(float)(point.x * scale), (float)(point.y * scale), (float)u,
                               (float)v, corner->colour};
    }
    for (int i = 1; i + 1 < count; i += 2) {
        Quad quad = {
            .corners = {vertices[0], vertices[i], vertices[i + 1], vertices[MIN(i + 2, count - 1)]},
            .patch = texture.patch,
            .page = texture.page,
            .additive = sprite->additive};
        canvas_quad(canvas, &quad);
    }
}

static double deepest_piece(const View *view, const Sprite *sprite, const Piece *piece)
{
    if (!sprite->fit.picture)
        return DEEPEST_PIECE;
    Vec3 a = piece->corners[0].at, b = piece->corners[2].at;
    double diagonal_px = (fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z)) * view->lane_px;
    return fmin(DEEPEST_PIECE, 1 + 4 * MOST_BEND_PX / diagonal_px);
}

static void draw_face(Canvas *canvas, const View *view, const Sprite *sprite)
{
    bool is_plain = is_solid(sprite) &&
                    memcmp(&sprite->top.colour, &sprite->bottom.colour, sizeof(Colour)) == 0;
    Piece waiting[MOST_HALVINGS + 1];
    waiting[0] = whole_piece(sprite);
    for (int waiting_count = 1; waiting_count > 0;) {
        Piece piece = waiting[--waiting_count];
        Corner clipped[MOST_CLIPPED_CORNERS];
        int count = clip_to_near_plane(view, &piece, clipped);
        if (!is_on_screen(view, clipped, count))
            continue;
        // An untextured sprite changes only along its length.
        double across = is_solid(sprite) ? 1 : depth_ratio(view, &piece, 0);
        double along = is_plain ? 1 : depth_ratio(view, &piece, 1);
        if (MAX(across, along) > deepest_piece(view, sprite, &piece) &&
            piece.halvings < MOST_HALVINGS) {
            halve(&piece, along > across, &waiting[waiting_count]);
            waiting_count += 2;
        } else {
            draw_polygon(canvas, view, sprite, clipped, count);
        }
    }
}

static LineEnd line_end(const View *view, const Sprite *sprite, const Corner *corner)
{
    return (LineEnd){view_project(view, corner->at),
                     sprite->line_width * view->lane_width * view_magnification(view, corner->at),
                     corner->colour};
}

static void draw_line(Canvas *canvas, const View *view, const Sprite *sprite)
{
    Corner from = {.at = sprite->top.left, .colour = sprite->top.colour};
    Corner to = {.at = sprite->bottom.left, .colour = sprite->bottom.colour};
    if (is_too_near(view, &from) && is_too_near(view, &to))
        return;
    if (is_too_near(view, &from))
        from = on_near_plane(view, &to, &from);
    else if (is_too_near(view, &to))
        to = on_near_plane(view, &from, &to);
    canvas_tapered_line(canvas, line_end(view, sprite, &from), line_end(view, sprite, &to));
}

void perspective_draw(Canvas *canvas, const View *view, const Sprite *sprite)
{
    if (sprite->line_width > 0)
        draw_line(canvas, view, sprite);
    else
        draw_face(canvas, view, sprite);
}

bool perspective_covers(const View *view, const Sprite *sprite, Point point)
{
    Piece piece = whole_piece(sprite);
    Corner corners[MOST_CLIPPED_CORNERS];
    int count = clip_to_near_plane(view, &piece, corners);
    bool inside = false; // It flips at each edge that lies to the point's right.
    for (int i = 0; i < count; i++) {
        Point a = view_project(view, corners[i].at);
        Point b = view_project(view, corners[(i + 1) % count].at);
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
    }
    return inside;
}
