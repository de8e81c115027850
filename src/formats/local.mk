library_sources += \
	src/formats/reader.c src/formats/reader.h \
	src/formats/saved.c src/formats/saved.h

unit_tests += \
	tests/unit/reading.c

cli_tests += \
	tests/cli/solve.test
