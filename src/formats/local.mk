library_sources += \
	src/formats/code.c src/formats/code.h \
	src/formats/heading.c src/formats/heading.h \
	src/formats/reader.c src/formats/reader.h \
	src/formats/saved.c src/formats/saved.h \
	src/formats/trace.c src/formats/trace.h

unit_tests += \
	tests/fuzz/codes.c \
	tests/unit/codes.c \
	tests/unit/reading.c

cli_tests += \
	tests/cli/reading.test \
	tests/cli/solve.test \
	tests/cli/time.test
