library_sources += \
	src/jobs/block_array.c src/jobs/block_array.h \
	src/jobs/budget.c src/jobs/budget.h \
	src/jobs/parallel.c src/jobs/parallel.h \
	src/jobs/thread.c src/jobs/thread.h \
	src/jobs/worker.c src/jobs/worker.h

unit_tests += \
	tests/unit/budget.c \
	tests/unit/parallel.c

cli_tests += \
	tests/cli/limits.test
