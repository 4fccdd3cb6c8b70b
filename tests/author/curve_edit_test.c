#include "author/curve_edit.h"

#include "motion/curve.h"
#include "support/testing.h"

#define CURVE(form, ...)                                                                           \
    curve_of(form, (const Point[]){__VA_ARGS__}, sizeof((Point[]){__VA_ARGS__}) / sizeof(Point))

static Curve curve_of(CurveForm form, const Point *points, size_t count)
{
    return (Curve){form, {g_memdup2(points, count * sizeof(Point)), count, count}};
}

static Curve two_segments(void)
{
    return CURVE(CURVE_BEZIER, {0, 1}, {100, 1}, {100, 3}, {200, 3}, {200, 3}, {300, 3}, {350, -1},
                 {400, -1});
}

static void assert_point(const Curve *curve, size_t index, double x, double y)
{
    require(index < curve->points.count);
    assert_near(curve->points.items[index].x, x, 0);
    assert_near(curve->points.items[index].y, y, 0);
}

TEST(a_point_stops_at_its_neighbours)
{
    Curve curve = CURVE(CURVE_LINES, {0, 1}, {100, 2}, {200, 3});
    curve_move_point(&curve, 1, (Point){500, -4});
    assert_point(&curve, 1, 200, -4);
    curve_move_point(&curve, 0, (Point){50, 7});
    assert_point(&curve, 0, 0, 7);
    assert_false(curve_remove_point(&curve, 0));
    ARRAY_FREE(&curve.points);
}

TEST(a_joint_takes_its_twin_and_handles_along)
{
    Curve curve = two_segments();
    curve_move_point(&curve, 4, (Point){100, 4});
    assert_point(&curve, 1, 50, 1);
    assert_point(&curve, 2, 50, 4);
    assert_point(&curve, 3, 100, 4);
    assert_point(&curve, 4, 100, 4);
    assert_point(&curve, 5, 250, 4);
    assert_true(curve_remove_point(&curve, 3));
    assert_int_equal(curve.points.count, 4);
    assert_point(&curve, 3, 400, -1);
    ARRAY_FREE(&curve.points);
}

static void assert_same_shape(const Curve *a, const Curve *b)
{
    ExactCurve exact_a, exact_b;
    exact_curve_build(&exact_a, a);
    exact_curve_build(&exact_b, b);
    for (int x = 0; x < 700; x += 7)
        assert_near(exact_curve_value(&exact_a, x), exact_curve_value(&exact_b, x), 0.002);
    exact_curve_free(&exact_a);
    exact_curve_free(&exact_b);
}

TEST(new_points_and_handles_keep_the_shape)
{
    Curve originals[] = {two_segments(), CURVE(CURVE_LINES, {0, 1}, {200, 2}, {400, -1})};
    for (size_t i = 0; i < G_N_ELEMENTS(originals); i++) {
        Curve curve = curve_copy(&originals[i]);
        for (int x = 130; x < 700; x += 200) {
            size_t index = curve_insert_point(&curve, x);
            assert_near(curve.points.items[index].x, x, 0);
        }
        curve_set_form(&curve, CURVE_BEZIER);
        assert_int_equal(curve_segment_count(&curve), 5);
        assert_same_shape(&curve, &originals[i]);
        ARRAY_FREE(&curve.points);
        ARRAY_FREE(&originals[i].points);
    }
}

static double wild_number(GRand *random)
{
    static const double SCALES[] = {1e-4, 1, 600, 600, 600, 1e17};
    return g_rand_double_range(random, -0.3, 1) * SCALES[g_rand_int_range(random, 0, 6)];
}

static void edit_at_random(Curve *curve, GRand *random)
{
    size_t index = (size_t)g_rand_int_range(random, 0, (int)curve->points.count);
    int choice = g_rand_int_range(random, 0, 12);
    double x = wild_number(random);
    if (choice < 7)
        curve_move_point(curve, index, (Point){x, wild_number(random)});
    else if (choice < 9)
        curve_insert_point(curve, x);
    else if (choice < 11)
        curve_remove_point(curve, index);
    else
        curve_set_form(curve, g_rand_boolean(random) ? CURVE_BEZIER : CURVE_LINES);
}

TEST(no_edit_makes_an_invalid_curve)
{
    for (guint32 seed = 0; seed < 1000; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        // Handles outside their segment are legal, and the hardest to keep so.
        Curve curve =
            seed % 2 ? two_segments() : CURVE(CURVE_BEZIER, {0, 1}, {110, 2}, {50, 0}, {100, 1});
        for (int step = 0; step < 100; step++) {
            edit_at_random(&curve, random);
            Error err = {"no points"};
            if (curve.points.count == 0 || !curve_validate(&curve, &err))
                fail_test("seed %u, step %d: %s", seed, step, err.message);
        }
        ARRAY_FREE(&curve.points);
    }
}

TEST(snapping_gives_short_decimals)
{
    assert_near(snap_to(0.31, 0.1), 0.3, 0);
    assert_near(snap_to(-1.149, 0.05), -1.15, 0);
    assert_near(snap_to(244, 10), 240, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_stops_at_its_neighbours),
        cmocka_unit_test(a_joint_takes_its_twin_and_handles_along),
        cmocka_unit_test(new_points_and_handles_keep_the_shape),
        cmocka_unit_test(no_edit_makes_an_invalid_curve),
        cmocka_unit_test(snapping_gives_short_decimals),
    };
    return cmocka_run_group_tests_name("curve_edit", tests, NULL, NULL);
}
