/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/append_log.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "store/lock.h"

enum { GUESSED_LINES_MAX = 1 << 20 };

bool append_log_read(AppendLog *log, LineTaker *take, void *context, Error *error)
{
    char *path = file_state_path(log->name);
    Text text = {};
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    bool sound = descriptor >= 0 || errno == ENOENT || errno == ENOTDIR || FAIL_ERRNO(error, path);
    if (descriptor >= 0) {
        sound = (lseek(descriptor, log->read_to, SEEK_SET) >= 0 && file_read(descriptor, &text)) ||
                FAIL_ERRNO(error, path);
        close(descriptor);
    }
    for (size_t at = 0; at < text.length;) {
        char *line = text.bytes + at;
        const char *end = memchr(line, '\n', text.length - at);
        const size_t length = end ? (size_t)(end - line) : text.length - at;
        at += length + 1;
        line[length > 0 && line[length - 1] == '\r' ? length - 1 : length] = '\0';
        const bool taken = !*line || take(context, line);
        /* A line with no end may still be on its way, so it is read again the next time. */
        if (!end)
            break;
        log->line++;
        log->read_to += (off_t)length + 1;
        if (!taken && sound)
            sound = FAIL(error, "%s:%ld: a damaged line is passed over", path, log->line);
    }
    text_free(&text);
    free(path);
    return sound;
}

size_t append_log_guess_lines(const AppendLog *log, size_t usual_length)
{
    char *path = file_state_path(log->name);
    struct stat status;
    const bool found = stat(path, &status) == 0;
    free(path);
    const size_t lines = found ? (size_t)status.st_size / usual_length : 0;
    return lines < GUESSED_LINES_MAX ? lines : GUESSED_LINES_MAX;
}

void append_log_add(AppendLog *log, const char *format, ...)
{
    if (log->unsaved.length > 0)
        text_add(&log->unsaved, "\n");
    va_list values;
    va_start(values, format);
    text_vprintf(&log->unsaved, format, values);
    va_end(values);
}

bool append_log_save(AppendLog *log, Error *error)
{
    if (log->unsaved.length == 0)
        return true;
    char *path = file_state_path(log->name);
    StateLock lock;
    const bool saved =
        state_lock(&lock, error) && file_append_line(path, text_string(&log->unsaved), error);
    state_unlock(&lock);
    if (saved)
        text_free(&log->unsaved);
    free(path);
    return saved;
}

void append_log_free(AppendLog *log)
{
    text_free(&log->unsaved);
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

const char *line_word(char **line)
{
    char *word = *line;
    while (is_blank(*word))
        word++;
    char *end = word;
    while (*end && !is_blank(*end))
        end++;
    *line = *end ? end + 1 : end;
    *end = '\0';
    return word;
}
