#include "formats/media.h"

#include <sys/stat.h>

#include "support/disk.h"
#include "support/testing.h"

// What reading the name gives, for a chart in the folder "song": the content or the error.
static void assert_gives(const char *folder, MediaKind kind, const char *name, const char *part)
{
    g_autofree char *chart = g_build_filename(folder, "song", "chart.osu", NULL);
    Bytes content;
    Error err;
    bool read = media_read((MediaRef){kind, chart, NULL, name}, &content, &err);
    assert_contains(read ? content.data : err.message, part);
    bytes_free(&content);
}

static void names_match_as_on_windows(void **state)
{
    disk_write(*state, "song/Art/Ünï 曲.PNG", "\x89PNG one");
    disk_write(*state, "song/a.ogg", "OggS lower");
    disk_write(*state, "song/A.ogg", "OggS upper");
    disk_write(*state, "song/e\xcc\x81.ogg", "OggS from macOS");
    disk_write(*state, "Shared/b.mp3", "ID3 shared");
    assert_gives(*state, MEDIA_PICTURE, "art\\üNÏ 曲.png", "PNG one");
    assert_gives(*state, MEDIA_AUDIO, "a.ogg", "lower");
    assert_gives(*state, MEDIA_AUDIO, "A.ogg", "upper");
    assert_gives(*state, MEDIA_AUDIO, "É.ogg", "from macOS");
    assert_gives(*state, MEDIA_AUDIO, "..\\shared/B.MP3", "ID3 shared");
    assert_gives(*state, MEDIA_AUDIO, "c.ogg", "c.ogg: was not found beside the chart");
}

static void a_sample_may_lack_or_mistake_its_extension(void **state)
{
    disk_write(*state, "song/Kick.OGG", "OggS kick");
    disk_write(*state, "song/c.4.flac", "fLaC note");
    assert_gives(*state, MEDIA_SAMPLE, "kick.wav", "OggS kick");
    assert_gives(*state, MEDIA_SAMPLE, "kick", "OggS kick");
    assert_gives(*state, MEDIA_SAMPLE, "c.4", "fLaC note");
    assert_gives(*state, MEDIA_AUDIO, "kick.wav", "was not found");
}

static void only_audio_or_a_picture_is_ever_read(void **state)
{
    g_autofree char *letter = test_write_file(*state, "letter.ogg", "Dear Sam");
    disk_write(*state, "song/a.png", "\x89PNG");
    disk_write(*state, "song/a.ogg", "OggS");
    g_autofree char *pipe = g_build_filename(*state, "song", "pipe.ogg", NULL);
    require(mkfifo(pipe, 0600) == 0);
    assert_gives(*state, MEDIA_AUDIO, "../letter.ogg", "is not audio");
    assert_gives(*state, MEDIA_PICTURE, letter, "is not a picture");
    assert_gives(*state, MEDIA_AUDIO, "a.png", "is not audio");
    assert_gives(*state, MEDIA_PICTURE, "a.ogg", "is not a picture");
    assert_gives(*state, MEDIA_AUDIO, "pipe.ogg", "is not a regular file");
    assert_gives(*state, MEDIA_AUDIO, "..", "is a folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(names_match_as_on_windows),
        FOLDER_TEST(a_sample_may_lack_or_mistake_its_extension),
        FOLDER_TEST(only_audio_or_a_picture_is_ever_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
