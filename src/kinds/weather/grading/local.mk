library_sources += \
	src/kinds/weather/grading/contest.c src/kinds/weather/grading/contest.h \
	src/kinds/weather/grading/trials.c src/kinds/weather/grading/trials.h
