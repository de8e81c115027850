/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/draft.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

static char *draft_path(uint64_t fingerprint)
{
    return file_state_path(label_printf("drafts/%016" PRIx64 ".txt", fingerprint).text);
}

static char *path_if(char *path, bool wanted)
{
    if (wanted)
        return path;
    free(path);
    return nullptr;
}

char *draft_find(uint64_t fingerprint)
{
    char *path = draft_path(fingerprint);
    return path_if(path, access(path, F_OK) == 0);
}

char *draft_create(uint64_t fingerprint, const Text *text, Error *error)
{
    char *path = draft_path(fingerprint);
    return path_if(path,
                   file_make_parents(path, error) && file_write(path, text, WRITE_NEW, error));
}

char *draft_create_temporary(const Text *text, Error *error)
{
    char *path = file_temporary_path("rainyard-XXXXXX");
    const int descriptor = mkstemp(path);
    const bool written =
        (descriptor >= 0 && file_append(descriptor, text)) || FAIL_ERRNO(error, path);
    if (descriptor >= 0)
        close(descriptor);
    return path_if(path, written);
}
