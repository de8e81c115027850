library_sources += \
	src/kinds/weather/view/forecast.c src/kinds/weather/view/forecast.h \
	src/kinds/weather/view/map.c src/kinds/weather/view/map.h \
	src/kinds/weather/view/view.c src/kinds/weather/view/view.h
