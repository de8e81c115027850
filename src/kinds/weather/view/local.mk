library_sources += \
	src/kinds/weather/view/forecast.c src/kinds/weather/view/forecast.h \
	src/kinds/weather/view/grid.c src/kinds/weather/view/grid.h \
	src/kinds/weather/view/map.c src/kinds/weather/view/map.h \
	src/kinds/weather/view/stored.c src/kinds/weather/view/stored.h \
	src/kinds/weather/view/view.c src/kinds/weather/view/view.h
