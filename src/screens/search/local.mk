library_sources += \
	src/screens/search/bounds.c src/screens/search/bounds.h \
	src/screens/search/compare.c src/screens/search/compare.h \
	src/screens/search/density.c src/screens/search/grid.c src/screens/search/overview.h \
	src/screens/search/lab.c src/screens/search/lab.h \
	src/screens/search/layout.c src/screens/search/layout.h \
	src/screens/search/outline.c src/screens/search/outline.h \
	src/screens/search/panels.c src/screens/search/panels.h \
	src/screens/search/screen.c src/screens/search/screen.h \
	src/screens/search/snapshot.c src/screens/search/snapshot.h \
	src/screens/search/transcript.c src/screens/search/transcript.h \
	src/screens/search/tree.c src/screens/search/tree.h \
	src/screens/search/words.c src/screens/search/words.h

unit_tests += tests/unit/laboratory.c tests/unit/lessons.c
screen_tests += tests/screen/lessons.c
cli_tests += tests/cli/lessons.test
benchmarks += tests/bench/searching.c
