library_sources += \
	src/kinds/weather/difficulty.c src/kinds/weather/difficulty.h \
	src/kinds/weather/edit.c src/kinds/weather/edit.h \
	src/kinds/weather/explain.c src/kinds/weather/explain.h \
	src/kinds/weather/format.c src/kinds/weather/format.h \
	src/kinds/weather/generator.c src/kinds/weather/generator.h \
	src/kinds/weather/kind.c \
	src/kinds/weather/notation.c \
	src/kinds/weather/nudge.c src/kinds/weather/nudge.h \
	src/kinds/weather/packing.c src/kinds/weather/packing.h \
	src/kinds/weather/random_schedule.c src/kinds/weather/random_schedule.h \
	src/kinds/weather/reasons.h \
	src/kinds/weather/repair.c src/kinds/weather/repair.h \
	src/kinds/weather/rules.c src/kinds/weather/rules.h \
	src/kinds/weather/series.c src/kinds/weather/series.h \
	src/kinds/weather/solving.c src/kinds/weather/solving.h \
	src/kinds/weather/space.c src/kinds/weather/space.h

unit_tests += \
	tests/unit/explanations.c \
	tests/unit/weather_series.c \
	tests/unit/weather_solver.c
