library_sources += \
	src/kinds/weather/grading/trials.c src/kinds/weather/grading/trials.h
