program_sources += \
	src/cli/answers.c src/cli/answers.h \
	src/cli/census.c \
	src/cli/check.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/explore.c \
	src/cli/inputs.c src/cli/inputs.h \
	src/cli/lessons.c \
	src/cli/main.c \
	src/cli/new.c \
	src/cli/run.c \
	src/cli/solve.c \
	src/cli/stress.c \
	src/cli/tests.c \
	src/cli/trace.c \
	src/cli/why.c
