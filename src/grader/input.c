/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/input.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"

enum { INPUT_BYTES_MAX = 256 << 20 };

bool input_read(Input *input, const char *path, Error *error)
{
    const bool standard = strcmp(path, "-") == 0;
    *input = (Input){.name = standard ? "<stdin>" : path};
    const int descriptor = standard ? STDIN_FILENO : file_open(path, error);
    if (descriptor < 0)
        return false;
    text_add(&input->bytes, "");
    ssize_t count = 1;
    /* A zero byte ends it early: the reader will refuse that. */
    for (bool text = true; count > 0 && text && input->bytes.length <= INPUT_BYTES_MAX;) {
        char block[1 << 16];
        RETRY(count, read(descriptor, block, sizeof block));
        text_add_bytes(&input->bytes, block, count > 0 ? (size_t)count : 0);
        text = count <= 0 || !memchr(block, '\0', (size_t)count);
    }
    const bool whole = count >= 0 || FAIL_ERRNO(error, input->name);
    if (!standard)
        close(descriptor);
    return whole &&
           (input->bytes.length <= INPUT_BYTES_MAX ||
            FAIL(error, "%s is larger than %s", input->name, label_bytes(INPUT_BYTES_MAX).text));
}
