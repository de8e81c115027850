library_sources += \
	src/kinds/yard/grading/trials.c src/kinds/yard/grading/trials.h
