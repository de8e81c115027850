library_sources += \
	src/grader/input.c src/grader/input.h \
	src/grader/judge.c src/grader/judge.h \
	src/grader/promises.c src/grader/promises.h \
	src/grader/stress.c src/grader/stress.h \
	src/grader/trial.c src/grader/trial.h

screen_tests += \
	tests/screen/grading.c

cli_tests += \
	tests/cli/check.test \
	tests/cli/stress.test

faulty_solver_sources = tests/cli/suspect.c tests/cli/suspect.h \
	tests/cli/suspect_weather.c tests/cli/suspect_yard.c
