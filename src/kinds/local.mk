library_sources += \
	src/kinds/kinds.c src/kinds/kinds.h \
	src/kinds/list.c

screen_tests += tests/screen/third_kind.c
cli_tests += tests/cli/third_kind.test
