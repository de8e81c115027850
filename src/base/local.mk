library_sources += \
	src/base/child.c src/base/child.h \
	src/base/clock.h \
	src/base/date.c src/base/date.h \
	src/base/editor.c src/base/editor.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/file_write.c \
	src/base/map.c src/base/map.h \
	src/base/memory.c src/base/memory.h \
	src/base/number.c src/base/number.h \
	src/base/options.c src/base/options.h \
	src/base/plain.c src/base/plain.h \
	src/base/platform.c src/base/platform.h \
	src/base/process.c src/base/process.h \
	src/base/random.c src/base/random.h \
	src/base/rows.c src/base/rows.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h
