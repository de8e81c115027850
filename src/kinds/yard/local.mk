library_sources += \
	src/kinds/yard/difficulty.c src/kinds/yard/difficulty.h \
	src/kinds/yard/edit.c src/kinds/yard/edit.h \
	src/kinds/yard/explain.c src/kinds/yard/explain.h \
	src/kinds/yard/format.c src/kinds/yard/format.h \
	src/kinds/yard/generator.c src/kinds/yard/generator.h \
	src/kinds/yard/goal_list.c src/kinds/yard/goal_list.h \
	src/kinds/yard/groups.c src/kinds/yard/groups.h \
	src/kinds/yard/inglenook.c src/kinds/yard/inglenook.h \
	src/kinds/yard/kind.c \
	src/kinds/yard/lettering.c src/kinds/yard/lettering.h \
	src/kinds/yard/notation.c \
	src/kinds/yard/nudge.c src/kinds/yard/nudge.h \
	src/kinds/yard/packing.c src/kinds/yard/packing.h \
	src/kinds/yard/progress.c src/kinds/yard/progress.h \
	src/kinds/yard/reasons.h \
	src/kinds/yard/repair.c src/kinds/yard/repair.h \
	src/kinds/yard/rules.c src/kinds/yard/rules.h \
	src/kinds/yard/series.c src/kinds/yard/series.h \
	src/kinds/yard/solving.c src/kinds/yard/solving.h \
	src/kinds/yard/space.c src/kinds/yard/space.h \
	src/kinds/yard/train.h

unit_tests += \
	tests/unit/inglenook.c \
	tests/unit/making.c \
	tests/unit/rooms.c \
	tests/unit/rules.c \
	tests/unit/shrinking.c \
	tests/unit/yard_help.c \
	tests/unit/yard_series.c

cli_tests += \
	tests/cli/seeds.test

benchmarks += \
	tests/bench/shunting.c
