library_sources += \
	src/kinds/weather/grading/contest.c src/kinds/weather/grading/contest.h \
	src/kinds/weather/grading/grading.c src/kinds/weather/grading/grading.h \
	src/kinds/weather/grading/recipes.c src/kinds/weather/grading/recipes.h \
	src/kinds/weather/grading/shrinking.c src/kinds/weather/grading/shrinking.h \
	src/kinds/weather/grading/trials.c src/kinds/weather/grading/trials.h
