#include "play/calibration.h"

#include <math.h>

#include "support/testing.h"

// A player who is this late, give or take 12 ms, sits out some beats, and slips on every seventh.
static CalibrationResult tap_along(double offset_ms, GRand *random)
{
    Calibration calibration = {0};
    for (int beat = 0; !calibration_is_done(&calibration); beat++) {
        double slip_ms = calibration.count % 7 == 0 ? 180 : 0;
        if (beat % 5 != 4)
            calibration_tap(&calibration, beat * CALIBRATION_BEAT_MS + offset_ms + slip_ms +
                                              g_rand_double_range(random, -12, 12));
    }
    return calibration_result(&calibration);
}

TEST(finds_offsets_from_early_to_wireless_and_leaves_slips_out)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int offset_ms = -160; offset_ms <= 360; offset_ms += 10) {
        CalibrationResult result = tap_along(offset_ms, random);
        require(result.steady);
        assert_near(result.offset_ms, offset_ms, 5);
        for (size_t i = 0; i < CALIBRATION_TAPS; i += 7)
            assert_false(result.kept[i]);
    }
}

TEST(tapping_at_random_is_not_believed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 200; round++) {
        Calibration calibration = {0};
        double ms = 0;
        while (!calibration_is_done(&calibration)) {
            ms += g_rand_double_range(random, 200, 800);
            calibration_tap(&calibration, ms);
        }
        assert_false(calibration_result(&calibration).steady);
    }
}

TEST(a_chord_counts_once_and_extra_taps_not_at_all)
{
    Calibration calibration = {0};
    for (int beat = 0; beat < 2 * CALIBRATION_TAPS; beat++) {
        calibration_tap(&calibration, beat * CALIBRATION_BEAT_MS + 30);
        calibration_tap(&calibration, beat * CALIBRATION_BEAT_MS + 45);
    }
    CalibrationResult result = calibration_result(&calibration);
    assert_int_equal(result.kept_count, CALIBRATION_TAPS);
    assert_near(result.offset_ms, 30, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_offsets_from_early_to_wireless_and_leaves_slips_out),
        cmocka_unit_test(tapping_at_random_is_not_believed),
        cmocka_unit_test(a_chord_counts_once_and_extra_taps_not_at_all),
    };
    return cmocka_run_group_tests_name("calibration", tests, NULL, NULL);
}
