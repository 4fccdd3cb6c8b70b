#include "motion/buckets.h"

#include <assert.h>
#include <glib.h>

#include "motion/bounds.h"

#define BUCKET_SIZE 8
// With fewer groups than this, it costs less to open them all than to bound their times.
#define FEW_GROUPS 8
#define EARLIEST_MS (-2 * LIMIT_TIME_MS)

// A note comes into view later at a higher scale, so that time is kept for a few of them.
enum { SCALE_STEPS = 3 };
static const double STEP_SCALES[SCALE_STEPS] = {0.125, 0.5, 2};

typedef struct {
    double first_ms;
    Ride ride;
    uint32_t *notes; // In time order.
    size_t count;
    Bounds *tree; // NULL for a single note: it is quicker to look at than to bound.
} Group;

typedef struct {
    Range ms;
    double unseen_until_ms[SCALE_STEPS];
} GroupTimes;

struct Buckets {
    uint32_t *notes; // Group by group.
    ARRAY(Group) groups;
    GroupTimes *group_tree;
};

// Both trees lie in preorder in an array of 2n - 1 nodes for n leaves.
typedef struct {
    size_t node;
    size_t first_leaf, leaf_count;
} Branch;

static Branch left_of(Branch branch)
{
    return (Branch){branch.node + 1, branch.first_leaf, branch.leaf_count / 2};
}

static Branch right_of(Branch branch)
{
    size_t half = branch.leaf_count / 2;
    return (Branch){branch.node + 2 * half, branch.first_leaf + half, branch.leaf_count - half};
}

static Branch bucket_root(const Group *group)
{
    return (Branch){0, 0, (group->count + BUCKET_SIZE - 1) / BUCKET_SIZE};
}

static size_t bucket_end(const Group *group, size_t bucket)
{
    return MIN((bucket + 1) * BUCKET_SIZE, group->count);
}

static unsigned hash_ride(const void *note)
{
    Ride ride = ride_of(note);
    return ((unsigned)ride.scroll_index * 100003 + (unsigned)ride.template_index[END_HEAD]) * 31 +
           (unsigned)ride.template_index[END_TAIL];
}

static gboolean ride_alike(const void *a, const void *b)
{
    const Note *first = a, *second = b;
    return first->scroll_index == second->scroll_index &&
           first->head.template_index == second->head.template_index &&
           first->tail.template_index == second->tail.template_index;
}

// A drifting note is a group of its own, since it would widen its neighbours' bounds for good.
static size_t group_for(Buckets *buckets, GHashTable *known, const Note *note)
{
    void *found = NULL;
    if (note->drift_count == 0 && g_hash_table_lookup_extended(known, note, NULL, &found))
        return GPOINTER_TO_SIZE(found);
    if (note->drift_count == 0)
        g_hash_table_insert(known, (void *)note, GSIZE_TO_POINTER(buckets->groups.count));
    ARRAY_PUSH(&buckets->groups, (Group){.ride = ride_of(note), .first_ms = note->head.ms});
    return buckets->groups.count - 1;
}

// The groups come out in the order of their first notes.
static void form_groups(Buckets *buckets, const Chart *chart)
{
    size_t count = chart->notes.count, group = 0;
    g_autoptr(GHashTable) known = g_hash_table_new(hash_ride, ride_alike);
    uint32_t *groups = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        const Note *before = &chart->notes.items[chart->time_order[i - (i > 0)]];
        if (i == 0 || note->drift_count + before->drift_count > 0 || !ride_alike(note, before))
            group = group_for(buckets, known, note);
        assert(group < buckets->groups.count);
        groups[i] = (uint32_t)group;
        buckets->groups.items[group].count++;
    }
    uint32_t *end = buckets->notes = g_new(uint32_t, count);
    ARRAY_EACH (each, &buckets->groups)
        each->notes = end += each->count;
    for (size_t i = count; i-- > 0;)
        *--buckets->groups.items[groups[i]].notes = chart->time_order[i];
    g_free(groups);
}

static const Bounds *build_bucket_tree(const Motion *motion, Group *group, Branch branch)
{
    Bounds *bounds = &group->tree[branch.node];
    if (branch.leaf_count > 1) {
        const Bounds *left = build_bucket_tree(motion, group, left_of(branch));
        *bounds = bounds_join(left, build_bucket_tree(motion, group, right_of(branch)));
        return bounds;
    }
    size_t first = branch.first_leaf * BUCKET_SIZE;
    *bounds = bounds_of_notes(motion, group->notes + first,
                              bucket_end(group, branch.first_leaf) - first, INFINITY);
    return bounds;
}

static Bounds group_bounds(const Motion *motion, const Group *group, double until_ms)
{
    return group->tree ? group->tree[0] : bounds_of_notes(motion, group->notes, 1, until_ms);
}

static bool may_be_seen_by(const Motion *motion, const Group *group, double ms, double scale)
{
    const Tape *tape = motion_tape(motion, group->ride.scroll_index);
    Bounds bounds = group_bounds(motion, group, ms);
    Range past = {EARLIEST_MS, ms};
    TapeState state = {tape_position_range(tape, past), tape_zoom_range(tape, past)};
    return ms >= bounds.appear_ms && bounds_meet_window(motion, group->ride, &bounds, state, scale);
}

// Backs away from the group's first note in doubling steps, then closes in again a little.
static double unseen_until(const Motion *motion, const Group *group, double scale)
{
    double seen_ms = group->first_ms;
    double unseen_ms = seen_ms - 1.25 * TAPE_PER_TRACK / scale;
    while (may_be_seen_by(motion, group, unseen_ms, scale)) {
        seen_ms = unseen_ms;
        unseen_ms -= group->first_ms - unseen_ms;
        if (unseen_ms < EARLIEST_MS)
            return -INFINITY;
    }
    for (int step = 0; step < 2; step++) {
        double middle = (seen_ms + unseen_ms) / 2;
        *(may_be_seen_by(motion, group, middle, scale) ? &seen_ms : &unseen_ms) = middle;
    }
    return unseen_ms;
}

static const GroupTimes *build_group_tree(const Motion *motion, Buckets *buckets, Branch branch)
{
    GroupTimes *times = &buckets->group_tree[branch.node];
    if (branch.leaf_count > 1) {
        const GroupTimes *left = build_group_tree(motion, buckets, left_of(branch));
        const GroupTimes *right = build_group_tree(motion, buckets, right_of(branch));
        times->ms = range_join(left->ms, right->ms);
        for (int step = 0; step < SCALE_STEPS; step++)
            times->unseen_until_ms[step] =
                MIN(left->unseen_until_ms[step], right->unseen_until_ms[step]);
        return times;
    }
    Group *group = &buckets->groups.items[branch.first_leaf];
    if (group->count > 1) {
        group->tree = g_new0(Bounds, 2 * bucket_root(group).leaf_count - 1);
        build_bucket_tree(motion, group, bucket_root(group));
    }
    times->ms = group_bounds(motion, group, INFINITY).ms;
    for (int step = 0; step < SCALE_STEPS; step++)
        times->unseen_until_ms[step] = buckets->groups.count < FEW_GROUPS
                                           ? -INFINITY
                                           : unseen_until(motion, group, STEP_SCALES[step]);
    return times;
}

Buckets *buckets_new(const Motion *motion)
{
    Buckets *buckets = g_new0(Buckets, 1);
    if (motion->chart->notes.count == 0)
        return buckets;
    form_groups(buckets, motion->chart);
    buckets->group_tree = g_new0(GroupTimes, 2 * buckets->groups.count - 1);
    build_group_tree(motion, buckets, (Branch){0, 0, buckets->groups.count});
    return buckets;
}

void buckets_free(Buckets *buckets)
{
    if (!buckets)
        return;
    ARRAY_EACH (group, &buckets->groups)
        g_free(group->tree);
    ARRAY_FREE(&buckets->groups);
    g_free(buckets->group_tree);
    g_free(buckets->notes);
    g_free(buckets);
}

typedef struct {
    const Motion *motion;
    const BucketQuery *query;
    int scale_step; // -1 if the groups' times say nothing about this query.
    Candidates *found;
} Search;

static void search_buckets(const Search *search, const Group *group, const TapeState *tape,
                           Branch branch)
{
    const BucketQuery *query = search->query;
    const Bounds *bounds = &group->tree[branch.node];
    search->found->nodes_examined++;
    bool gone_once_unpinned = query->all_are_hit && bounds->all_judged;
    if (bounds->ms.high < (gone_once_unpinned ? query->pinned_ms.low : query->gone_ms))
        return;
    if (!range_meets(bounds->ms, query->pinned_ms) &&
        (query->ms < bounds->appear_ms ||
         !bounds_meet_window(search->motion, group->ride, bounds, *tape, query->scale)))
        return;
    if (branch.leaf_count > 1) {
        search_buckets(search, group, tape, left_of(branch));
        search_buckets(search, group, tape, right_of(branch));
        return;
    }
    search->found->buckets_opened++;
    for (size_t i = branch.first_leaf * BUCKET_SIZE; i < bucket_end(group, branch.first_leaf); i++)
        ARRAY_PUSH(&search->found->notes, group->notes[i]);
}

static void search_group(const Search *search, const Group *group)
{
    if (!group->tree) {
        search->found->buckets_opened++;
        ARRAY_PUSH(&search->found->notes, group->notes[0]);
        return;
    }
    const Tape *tape = motion_tape(search->motion, group->ride.scroll_index);
    double ms = search->query->ms;
    TapeState state = {range_of(tape_position(tape, ms)), range_of(tape_zoom(tape, ms))};
    search_buckets(search, group, &state, bucket_root(group));
}

static void search_groups(const Search *search, Branch branch)
{
    const Buckets *buckets = search->motion->buckets;
    const BucketQuery *query = search->query;
    const GroupTimes *times = &buckets->group_tree[branch.node];
    search->found->nodes_examined++;
    if (times->ms.high < query->gone_ms)
        return;
    if (search->scale_step >= 0 && query->ms <= times->unseen_until_ms[search->scale_step] &&
        !range_meets(times->ms, query->pinned_ms))
        return;
    if (branch.leaf_count == 1) {
        search_group(search, &buckets->groups.items[branch.first_leaf]);
        return;
    }
    search_groups(search, left_of(branch));
    search_groups(search, right_of(branch));
}

void buckets_find(const Motion *motion, const BucketQuery *query, Candidates *found)
{
    found->notes.count = found->nodes_examined = found->buckets_opened = 0;
    Search search = {motion, query, -1, found};
    for (int step = 0; step < SCALE_STEPS; step++)
        if (query->scale >= STEP_SCALES[step] && query->ms >= EARLIEST_MS)
            search.scale_step = step;
    if (motion->buckets->groups.count > 0)
        search_groups(&search, (Branch){0, 0, motion->buckets->groups.count});
}
