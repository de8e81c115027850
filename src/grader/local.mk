library_sources += \
	src/grader/advice.c src/grader/advice.h \
	src/grader/batch.c src/grader/batch.h \
	src/grader/input.c src/grader/input.h \
	src/grader/judge.c src/grader/judge.h \
	src/grader/promises.c src/grader/promises.h \
	src/grader/report.c src/grader/report.h \
	src/grader/shrink.c src/grader/shrink.h \
	src/grader/stress.c src/grader/stress.h \
	src/grader/stress_run.c src/grader/stress_run.h \
	src/grader/test_set.c src/grader/test_set.h \
	src/grader/trial.c src/grader/trial.h

unit_tests += \
	tests/fuzz/grading.c

screen_tests += \
	tests/screen/grading.c

cli_tests += \
	tests/cli/blame.test \
	tests/cli/check.test \
	tests/cli/stress.test \
	tests/cli/tests.test

benchmarks += \
	tests/bench/grading.c

student_sources = tests/cli/student.c tests/cli/student.h \
	tests/cli/student_weather.c tests/cli/student_yard.c
