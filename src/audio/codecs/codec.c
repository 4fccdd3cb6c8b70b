#include "audio/codecs/codec.h"

#include <string.h>

#include "formats/mp3.h"

void input_open(Input *input, FILE *file)
{
    *input = (Input){.file = file};
    int64_t end = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : 0;
    for (int64_t tag_size = 0; input->start + tag_size < end;) {
        input->start += tag_size;
        input->size = end - input->start;
        memset(input->head, 0, sizeof input->head);
        input_seek(input, 0, SEEK_SET);
        size_t size = input_read(input, input->head, sizeof input->head);
        tag_size = (int64_t)mp3_id3_size((Bytes){input->head, size});
        if (tag_size == 0)
            break;
    }
}

bool input_holds(const Input *input, size_t at, const char *magic)
{
    return memcmp(input->head + at, magic, strlen(magic)) == 0;
}

bool input_is_container(const Input *input)
{
    bool is_adts = input_holds(input, 0, "\xff") && (input->head[1] & 0xf6) == 0xf0;
    return is_adts || input_holds(input, 0, "OggS") || input_holds(input, 4, "ftyp") ||
           input_holds(input, 0, "\x1a\x45\xdf\xa3") || input_holds(input, 0, "\x30\x26\xb2\x75");
}

size_t input_read(void *data, void *buffer, size_t size)
{
    return fread(buffer, 1, size, ((Input *)data)->file);
}

int input_seek(void *data, int64_t offset, int whence)
{
    const Input *input = data;
    return fseeko(input->file, whence == SEEK_SET ? input->start + offset : offset, whence);
}

int64_t input_tell(void *data)
{
    const Input *input = data;
    return ftello(input->file) - input->start;
}
