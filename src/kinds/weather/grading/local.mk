library_sources += \
	src/kinds/weather/grading/contest.c src/kinds/weather/grading/contest.h \
	src/kinds/weather/grading/recipes.c src/kinds/weather/grading/recipes.h \
	src/kinds/weather/grading/trials.c src/kinds/weather/grading/trials.h
