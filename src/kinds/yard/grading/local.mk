library_sources += \
	src/kinds/yard/grading/contest.c src/kinds/yard/grading/contest.h \
	src/kinds/yard/grading/recipes.c src/kinds/yard/grading/recipes.h \
	src/kinds/yard/grading/trials.c src/kinds/yard/grading/trials.h
