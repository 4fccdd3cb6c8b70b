#include "draw/skin.h"

#include "draw/picture_header.h"
#include "formats/skin/files.h"

#define LIMIT_SKIN_FILE (64 * MIB)
#define LIMIT_INI_FILE (4 * MIB)

typedef struct {
    Skin *skin;
    TreeEntry *folder;
    uint64_t pixels;
    size_t pictures;
    bool is_full; // A limit has been met, and said.
} Loader;

static bool read_file(TreeEntry *file, size_t limit, Bytes *out, Error *err)
{
    size_t size;
    if (!tree_size(file, &size, err))
        return false;
    if (size > limit)
        return error_set(err, "the file is over the limit of %zu MiB", limit / MIB);
    return tree_read(file, limit, out, err);
}

// Names the file by its path within the skin.
static void warn(Loader *loader, const char *code, const TreeEntry *file, const char *problem)
{
    g_autoptr(GString) name = g_string_new(tree_name(file));
    for (TreeEntry *up = tree_parent(file); up && up != loader->folder; up = tree_parent(up))
        g_string_prepend(g_string_prepend_c(name, '/'), tree_name(up));
    g_autofree char *valid = g_utf8_make_valid(name->str, -1);
    warnings_add(&loader->skin->warnings, code, NO_NOTE, "%s: %s", valid, problem);
}

static bool has_room_for(Loader *loader, TreeEntry *file, Bytes bytes, Cut cut)
{
    PictureSize size = {0};
    picture_header_size(bytes, &size);
    uint64_t width = size.width;
    uint64_t rows = cut == CUT_LOWER_ROWS ? MIN(size.height, PICTURE_KEPT_ROWS) : size.height;
    // One that is too large by itself is refused by its decoder, and costs the others nothing.
    loader->pixels += width * size.height <= LIMIT_PICTURE_PIXELS ? width * rows : 0;
    loader->is_full =
        loader->pixels > LIMIT_SKIN_PIXELS || ++loader->pictures > LIMIT_SKIN_PICTURES;
    if (loader->is_full) {
        g_autofree char *problem = g_strdup_printf(
            "this and the rest are left out: a skin's limit is %d million pixels in %d pictures",
            LIMIT_SKIN_PIXELS / 1000000, LIMIT_SKIN_PICTURES);
        warn(loader, "limit", file, problem);
    }
    return !loader->is_full;
}

static Picture *load_picture(Loader *loader, TreeEntry *file, Cut cut)
{
    Bytes bytes = {0};
    Error err;
    Picture *picture = NULL;
    if (read_file(file, LIMIT_SKIN_FILE, &bytes, &err) && has_room_for(loader, file, bytes, cut))
        picture = picture_decode_cutout(bytes, cut, &err);
    if (!picture && !loader->is_full)
        warn(loader, "bad-picture", file, err.message);
    bytes_free(&bytes);
    return picture;
}

static void reel_free(gpointer data)
{
    Reel *reel = data;
    ARRAY_EACH (frame, reel)
        picture_release(frame->picture);
    ARRAY_FREE(reel);
    g_free(reel);
}

// Each is read once, however many lanes use it.
static const Reel *load_reel(Loader *loader, const char *name, Cut cut, bool is_named)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_autofree char *key = g_strdup_printf("%d%s", cut, g_strdelimit(folded, "\\", '/'));
    Reel *reel = g_hash_table_lookup(loader->skin->reels, key);
    if (!reel) {
        reel = g_new0(Reel, 1);
        g_hash_table_insert(loader->skin->reels, g_steal_pointer(&key), reel);
        SkinFiles files = skin_find_frames(loader->folder, name);
        if (files.count == 0 && is_named)
            warnings_add(&loader->skin->warnings, "missing-picture", NO_NOTE,
                         "skin.ini names \"%s\", which is not in the skin", name);
        for (size_t i = 0; i < files.count && !loader->is_full; i++) {
            Picture *picture = load_picture(loader, files.items[i].file, cut);
            if (picture)
                ARRAY_PUSH(reel, (ReelFrame){picture, files.items[i].density});
        }
        ARRAY_FREE(&files);
    }
    return reel->count > 0 ? reel : NULL;
}

static Cut cut_for(LanePicture picture)
{
    return picture == LANE_BODY ? CUT_LOWER_ROWS : CUT_CLEAR_EDGES;
}

static void load_usual(Loader *loader)
{
    Skin *skin = loader->skin;
    for (LaneType type = 0; type < LANE_TYPE_COUNT; type++) {
        for (LanePicture picture = 0; picture < LANE_PICTURE_COUNT; picture++) {
            g_autofree char *name = skin_usual_lane_name(type, picture);
            skin->usual[type][picture] = load_reel(loader, name, cut_for(picture), false);
        }
    }
    for (int digit = 0; digit < 10; digit++) {
        const char *prefix = skin->ini.combo_prefix;
        g_autofree char *name = g_strdup_printf("%s-%d", prefix ? prefix : "score", digit);
        skin->digits[digit] = load_reel(loader, name, CUT_CLEAR_EDGES, prefix && digit == 0);
    }
}

static void load_for_lanes(Loader *loader, int lanes)
{
    const Mania *mania = &loader->skin->ini.by_lanes[lanes];
    SkinReels *reels = &loader->skin->by_lanes[lanes];
    for (int lane = 0; lane < lanes; lane++) {
        for (LanePicture picture = 0; picture < LANE_PICTURE_COUNT; picture++) {
            const char *name = mania->lanes[lane].pictures[picture];
            if (name)
                reels->named[lane][picture] = load_reel(loader, name, cut_for(picture), true);
        }
    }
    for (StagePicture picture = 0; picture < STAGE_PICTURE_COUNT; picture++) {
        const char *name = mania->pictures[picture];
        reels->stage[picture] =
            load_reel(loader, name ? name : skin_usual_stage_name(picture), CUT_CLEAR_EDGES, name);
    }
}

static Bytes read_optional(Loader *loader, TreeEntry *file, size_t limit)
{
    Bytes bytes = {0};
    Error err;
    if (file && !read_file(file, limit, &bytes, &err))
        warn(loader, "bad-file", file, err.message);
    return bytes;
}

Skin *skin_load(const char *path, Error *err)
{
    TreeEntry *folder = skin_files_open(path, err);
    if (!folder)
        return NULL;
    Skin *skin = g_new0(Skin, 1);
    skin->reels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, reel_free);
    Loader loader = {.skin = skin, .folder = folder};
    Bytes ini = read_optional(&loader, tree_child(folder, "skin.ini"), LIMIT_INI_FILE);
    skin_ini_read(&skin->ini, ini, &skin->warnings);
    bytes_free(&ini);
    const char *name = skin->ini.name;
    skin->name = name ? g_strdup(name) : skin_name_of_path(path);
    skin->hit_sound = read_optional(&loader, skin_find_hit_sound(folder), LIMIT_SKIN_FILE);

    // The most played come first, in case a limit is met.
    load_for_lanes(&loader, 4);
    load_for_lanes(&loader, 7);
    load_usual(&loader);
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
        load_for_lanes(&loader, lanes);
    tree_close(folder);
    return skin;
}

void skin_free(Skin *skin)
{
    if (!skin)
        return;
    g_hash_table_destroy(skin->reels);
    skin_ini_free(&skin->ini);
    warnings_free(&skin->warnings);
    bytes_free(&skin->hit_sound);
    g_free(skin->name);
    g_free(skin);
}
