#include "support/skins.h"

#include <SDL_image.h>

#include "draw/canvas/surface.h"
#include "support/testing.h"

void test_write_picture(const char *folder, const char *name, int width, int height, uint32_t upper,
                        uint32_t lower)
{
    g_autofree char *path = test_write_file(folder, name, "");
    SDL_Surface *surface = surface_new(width, height);
    SDL_FillRect(surface, NULL, lower);
    SDL_FillRect(surface, &(SDL_Rect){0, 0, width, height / 2}, upper);
    require(IMG_SavePNG(surface, path) == 0);
    SDL_FreeSurface(surface);
}

static void write_plain(const char *folder, const char *name, int width, int height,
                        uint32_t colour)
{
    test_write_picture(folder, name, width, height, colour, colour);
}

static void write_lane_type(const char *folder, char type)
{
    static const struct {
        const char *name;
        int width, height;
        uint32_t upper, lower;
    } PICTURES[] = {{"mania-note#.png", 128, 64, 0xffff0000, 0xff800000},
                    {"mania-note#H.png", 128, 64, 0xffffff00, 0xffffff00},
                    {"mania-note#T.png", 128, 64, 0xffff00ff, 0xff00ffff},
                    {"mania-note#L-0.png", 64, 64, 0xff00ff00, 0xff0000ff},
                    {"mania-note#L-1.png", 64, 64, 0xffffffff, 0xffffffff},
                    {"mania-key#@2x.png", 20, 160, 0xff404040, 0xff404040},
                    {"mania-key#D.png", 20, 80, 0xffffffff, 0xffffffff}};
    for (size_t i = 0; i < G_N_ELEMENTS(PICTURES); i++) {
        g_autofree char *name = g_strdelimit(g_strdup(PICTURES[i].name), "#", type);
        test_write_picture(folder, name, PICTURES[i].width, PICTURES[i].height, PICTURES[i].upper,
                           PICTURES[i].lower);
    }
}

void test_write_skin(const char *folder, const char *lines)
{
    g_autofree char *ini = g_strconcat("[General]\nName: Plain\nVersion: latest\n[Mania]\nKeys: 4\n"
                                       "ColumnWidth: 40,40,40,40\nHitPosition: 400\n"
                                       "LightPosition: 400\nJudgementLine: 0\n"
                                       "ColumnLineWidth: 0,0,0,0,0\n",
                                       lines, NULL);
    g_free(test_write_file(folder, "skin.ini", ini));
    for (const char *type = "12S"; *type; type++)
        write_lane_type(folder, *type);
    write_plain(folder, "mania-stage-left.png", 32, 8, 0xff102030);
    write_plain(folder, "mania-stage-right.png", 32, 8, 0xff302010);
    write_plain(folder, "mania-stage-hint.png", 8, 4, 0x80ff8000);
    write_plain(folder, "mania-stage-bottom.png", 100, 10, 0xff008080);
    write_plain(folder, "mania-stage-light.png", 8, 160, 0x20ffffff);
    write_plain(folder, "lightingN-0.png", 40, 40, 0xff000060);
    write_plain(folder, "lightingN-1.png", 80, 80, 0xff006000);
    write_plain(folder, "lightingL.png", 1, 1, 0);
    write_plain(folder, "mania-hit300g.png", 100, 40, 0xff8040ff);
    for (int digit = 0; digit < 10; digit++) {
        g_autofree char *name = g_strdup_printf("score-%d.png", digit);
        write_plain(folder, name, 32, 32, 0xff00ff00 + 16 * (uint32_t)digit);
    }
}
