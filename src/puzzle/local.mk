library_sources += \
	src/puzzle/controls.c src/puzzle/controls.h \
	src/puzzle/format.c src/puzzle/format.h \
	src/puzzle/generator.h \
	src/puzzle/grading.c src/puzzle/grading.h \
	src/puzzle/inspection.c src/puzzle/inspection.h \
	src/puzzle/packing.c src/puzzle/packing.h \
	src/puzzle/puzzle.c src/puzzle/puzzle.h \
	src/puzzle/repair.h \
	src/puzzle/solver.c src/puzzle/solver.h \
	src/puzzle/view.c src/puzzle/view.h
