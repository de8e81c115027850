library_sources += \
	src/kinds/weather/view/amend.c src/kinds/weather/view/amend.h \
	src/kinds/weather/view/course.c src/kinds/weather/view/course.h \
	src/kinds/weather/view/forecast.c src/kinds/weather/view/forecast.h \
	src/kinds/weather/view/grid.c src/kinds/weather/view/grid.h \
	src/kinds/weather/view/input.c src/kinds/weather/view/input.h \
	src/kinds/weather/view/map.c src/kinds/weather/view/map.h \
	src/kinds/weather/view/marks.c src/kinds/weather/view/marks.h \
	src/kinds/weather/view/mode.h \
	src/kinds/weather/view/panel.c src/kinds/weather/view/panel.h \
	src/kinds/weather/view/pencil.c src/kinds/weather/view/pencil.h \
	src/kinds/weather/view/planner.c src/kinds/weather/view/planner.h \
	src/kinds/weather/view/scene.c src/kinds/weather/view/scene.h \
	src/kinds/weather/view/stored.c src/kinds/weather/view/stored.h \
	src/kinds/weather/view/view.c src/kinds/weather/view/view.h

unit_tests += \
	tests/unit/weather_view.c

screen_tests += \
	tests/screen/planning.c
