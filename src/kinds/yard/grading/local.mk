library_sources += \
	src/kinds/yard/grading/contest.c src/kinds/yard/grading/contest.h \
	src/kinds/yard/grading/grading.c src/kinds/yard/grading/grading.h \
	src/kinds/yard/grading/recipes.c src/kinds/yard/grading/recipes.h \
	src/kinds/yard/grading/shrinking.c src/kinds/yard/grading/shrinking.h \
	src/kinds/yard/grading/trials.c src/kinds/yard/grading/trials.h
