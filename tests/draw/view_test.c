// The figures are worked by hand. The line's middle is at (640, 600), a lane is 88 wide, the track
// 600 long, and the eye 1200 away. The point followed lies in lane 3, half way up: (132, 300, 0).
#include "draw/playfield/view.h"

#include "draw/look/dress.h"
#include "support/testing.h"

#define AREA ((Rect){0, 0, 1280, 720})
#define ALL_LANES 15
// clang-format off
#define POSE(...) {.axis = {__VA_ARGS__}}
// clang-format on

typedef struct {
    Pose pose;
    Point expected;
} Case;

static Appearance plain_appearance(void)
{
    Appearance appearance = appearance_default();
    appearance.hit_position = 1.0 / 6;
    return appearance;
}

static View view_of(Rect area, const Frame *frame, const Appearance *appearance)
{
    TrackPlan plan = look_plan(NULL, appearance, frame->lanes, 0);
    View view = view_layout(area, &plan, appearance, 1);
    view_stage(&view, frame, appearance);
    return view;
}

static void assert_seen_at(const Frame *frame, Appearance appearance, Point expected)
{
    View view = view_of(AREA, frame, &appearance);
    Point seen =
        view_project(&view, transform_point(&view.lanes[3], (Vec3){0, view.length / 2, 0}));
    assert_near(seen.x, expected.x, 0.01);
    assert_near(seen.y, expected.y, 0.01);
}

static Frame staged(Pose camera, uint32_t track_lanes, Pose track)
{
    return (Frame){.lanes = 4,
                   .has_stage = true,
                   .camera = camera,
                   .tracks = {{track_lanes, track}},
                   .track_count = 1};
}

TEST(a_track_turns_by_the_right_hand_rule_roll_then_pitch_then_yaw_then_moves)
{
    const Case cases[] = {
        {POSE(0), {772, 300}},
        {POSE([AXIS_ROLL] = 90), {340, 468}},                       // (-300, 132, 0)
        {POSE([AXIS_PITCH] = 90), {816, 600}},                      // (132, 0, 300)
        {POSE([AXIS_YAW] = 90), {640, 329.73}},                     // (0, 300, -132)
        {POSE([AXIS_ROLL] = 90, [AXIS_PITCH] = 90), {302.92, 600}}, // (-300, 0, 132)
        {POSE([AXIS_PITCH] = 90, [AXIS_YAW] = 90), {910.27, 600}},  // (300, 0, -132)
        {POSE([AXIS_ROLL] = 90, [AXIS_YAW] = 90), {640, 424}},      // (0, 132, 300)
        {POSE(1, 0.1, 1, [AXIS_YAW] = 90 + 720), {724.89, 252.73}}, // (88, 360, -44)
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Frame frame = staged((Pose){0}, ALL_LANES, cases[i].pose);
        assert_seen_at(&frame, plain_appearance(), cases[i].expected);
    }
}

TEST(the_scene_goes_the_other_way_when_the_camera_moves)
{
    const Case cases[] = {
        {POSE([AXIS_X] = 1), {684, 300}},
        {POSE([AXIS_Y] = 0.5), {772, 600}},
        {POSE([AXIS_Z] = 1), {762.98, 320.50}},                    // (132, 300, -88)
        {POSE([AXIS_ROLL] = 90), {940, 732}},                      // (300, -132, 0)
        {POSE([AXIS_PITCH] = 90), {745.6, 600}},                   // (132, 0, -300)
        {POSE([AXIS_YAW] = 90), {640, 262.92}},                    // (0, 300, 132)
        {POSE([AXIS_ROLL] = 90, [AXIS_PITCH] = 90), {640, 705.6}}, // (0, -132, -300)
        {POSE([AXIS_X] = 1, [AXIS_ROLL] = 90), {940, 644}},        // (300, -44, 0)
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Frame frame = staged(cases[i].pose, ALL_LANES, (Pose){0});
        assert_seen_at(&frame, plain_appearance(), cases[i].expected);
    }
}

TEST(a_track_turns_about_the_middle_of_its_own_lanes)
{
    const Pose rolled = POSE([AXIS_ROLL] = 90);
    Frame right_half = staged((Pose){0}, 12, rolled), left_half = staged((Pose){0}, 3, rolled);
    assert_seen_at(&right_half, plain_appearance(), (Point){640 + 88 - 300, 600 - 44});
    assert_seen_at(&left_half, plain_appearance(), (Point){772, 300});
}

TEST(upscroll_mirrors_the_stage_and_reduce_motion_stills_it)
{
    Frame frame = staged((Pose)POSE([AXIS_X] = 1), ALL_LANES, (Pose)POSE([AXIS_ROLL] = 90));
    Appearance upscroll = plain_appearance(), still = plain_appearance();
    upscroll.upscroll = still.reduce_motion = true;
    assert_seen_at(&frame, upscroll, (Point){252, 120 + 132});
    assert_seen_at(&frame, still, (Point){772, 300});
}

TEST(tilt_leans_the_far_end_away_and_keeps_it_in_view)
{
    Appearance appearance = plain_appearance();
    appearance.tilt_degrees = 30;
    View view = view_of(AREA, &(Frame){.lanes = 4}, &appearance);
    Point line = view_project(&view, view.lanes[3].origin);
    Point end = view_project(&view, transform_point(&view.lanes[3], (Vec3){0, view.length, 0}));
    assert_near(line.x, 772, 1e-9);
    assert_near(line.y, 600, 1e-9);
    assert_near(end.y, 600 - 0.85 * 600, 1e-9);
    assert_true(end.x > 640 && end.x < 750);
}

TEST(tilt_gives_way_to_a_stage_that_leans_further)
{
    Appearance appearance = plain_appearance();
    appearance.tilt_degrees = 50;
    Frame frame = staged((Pose)POSE([AXIS_PITCH] = 30), ALL_LANES, (Pose)POSE([AXIS_PITCH] = -30));
    assert_seen_at(&frame, appearance, (Point){748.51, 476.70}); // (132, 150, -259.81)
}

TEST(every_lane_count_fits_at_every_width)
{
    const Rect areas[] = {{0, 0, 960, 720}, {0, 0, 1720, 720}, {600, 100, 280, 500}};
    Appearance appearance = plain_appearance();
    appearance.lane_width = 1.5;
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++) {
        for (int lanes = 1; lanes <= LIMIT_LANES; lanes++) {
            View view = view_of(areas[i], &(Frame){.lanes = lanes}, &appearance);
            assert_near(view.line.x, rect_centre(areas[i]).x, 0.5);
            assert_true(view.lane_width * lanes < 0.85 * areas[i].w);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_turns_by_the_right_hand_rule_roll_then_pitch_then_yaw_then_moves),
        cmocka_unit_test(the_scene_goes_the_other_way_when_the_camera_moves),
        cmocka_unit_test(a_track_turns_about_the_middle_of_its_own_lanes),
        cmocka_unit_test(upscroll_mirrors_the_stage_and_reduce_motion_stills_it),
        cmocka_unit_test(tilt_leans_the_far_end_away_and_keeps_it_in_view),
        cmocka_unit_test(tilt_gives_way_to_a_stage_that_leans_further),
        cmocka_unit_test(every_lane_count_fits_at_every_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
