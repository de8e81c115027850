AM_CPPFLAGS = -include config.h -I$(srcdir)/src
AM_CFLAGS = -std=c23 -pthread $(WARNINGS) $(STRICT_WARNINGS)

bin_PROGRAMS = rainyard
noinst_LIBRARIES = librainyard.a

# Each folder's local.mk adds its files to these lists.
library_sources =
program_sources =
unit_tests =
screen_tests =
cli_tests =
benchmarks =
other_files =

# In the order of the layers: each uses only those before it.
include src/base/local.mk
include src/jobs/local.mk
include src/search/local.mk
include src/canvas/local.mk
include src/puzzle/local.mk
include src/kinds/local.mk
include src/kinds/weather/local.mk
include src/kinds/weather/solver/local.mk
include src/kinds/weather/view/local.mk
include src/kinds/weather/grading/local.mk
include src/kinds/yard/local.mk
include src/kinds/yard/solver/local.mk
include src/kinds/yard/rooms/local.mk
include src/kinds/yard/view/local.mk
include src/kinds/yard/grading/local.mk
include src/game/local.mk
include src/formats/local.mk
include src/store/local.mk
include src/catalog/local.mk
include src/grader/local.mk
include src/session/local.mk
include src/app/local.mk
include src/screens/local.mk
include src/screens/search/local.mk
include src/command/local.mk
include src/tui/local.mk
include src/cli/local.mk

# All that needs no terminal, for the program and the tests.
librainyard_a_SOURCES = $(library_sources)

rainyard_SOURCES = $(program_sources)
rainyard_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS) $(READLINE_CFLAGS)
rainyard_LDADD = librainyard.a $(READLINE_LIBS) $(NCURSES_LIBS)

dist_man6_MANS = man/rainyard.6

# Bash looks for a command's completion in a file of the same name.
completiondir = $(datadir)/bash-completion/completions

install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	$(INSTALL_DATA) $(srcdir)/data/rainyard.bash "$(DESTDIR)$(completiondir)/rainyard"

uninstall-local:
	rm -f "$(DESTDIR)$(completiondir)/rainyard"

# Tests.

test_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TEST_CFLAGS) \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DPROGRAM='"$(abs_builddir)/rainyard"' \
	-DJUGS_PROGRAM='"$(abs_builddir)/tests/jugs/rainyard"'
test_cflags = -std=c23 -pthread $(WARNINGS)
test_libraries = tests/libsupport.a librainyard.a $(TEST_LIBS)

if HAVE_TEST_LIBRARIES
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = tests/unit/run tests/screen/run tests/cli/student tests/jugs/rainyard
TESTS = tests/screen/run tests/unit/run $(cli_tests) tests/tools/layers.test
else
check-local:
	@echo "The tests need Check and libvterm: install check and libvterm-dev" >&2
	@echo "(check-devel and libvterm-devel on Fedora), and configure again." >&2
	@exit 1
endif

AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)';

tests_libsupport_a_SOURCES = \
	tests/support/samples.c tests/support/samples.h \
	tests/support/sandbox.c tests/support/sandbox.h \
	tests/support/suite.c tests/support/suite.h \
	tests/support/terminal.c tests/support/terminal.h
tests_libsupport_a_CPPFLAGS = $(test_cppflags)
tests_libsupport_a_CFLAGS = $(test_cflags)

tests_unit_run_SOURCES = $(unit_tests) tests/unit/main.c \
	tests/unit/fixtures.c tests/unit/fixtures.h tests/unit/oracle.c tests/unit/oracle.h \
	tests/unit/corpus.c tests/fuzz/targets.c tests/fuzz/targets.h
tests_unit_run_CPPFLAGS = $(test_cppflags)
tests_unit_run_CFLAGS = $(test_cflags)
tests_unit_run_LDADD = $(test_libraries)

tests_screen_run_SOURCES = $(screen_tests) tests/screen/main.c
tests_screen_run_CPPFLAGS = $(test_cppflags)
tests_screen_run_CFLAGS = $(test_cflags)
tests_screen_run_LDADD = $(test_libraries)

tests_cli_student_SOURCES = $(student_sources)
tests_cli_student_CPPFLAGS = $(test_cppflags)
tests_cli_student_CFLAGS = $(test_cflags)

# The program with a third kind. Its list of kinds is linked in place of the library's.
tests_jugs_rainyard_SOURCES = tests/jugs/jugs.c tests/jugs/list.c
tests_jugs_rainyard_LDADD = $(rainyard_OBJECTS) $(rainyard_LDADD)
EXTRA_tests_jugs_rainyard_DEPENDENCIES = $(rainyard_OBJECTS) librainyard.a

# Tools for developers, which are built when they are wanted.

EXTRA_PROGRAMS = tests/bench/run tests/record/run

tests_bench_run_SOURCES = $(benchmarks) \
	tests/bench/bench.h \
	tests/bench/evaluation.c \
	tests/bench/features.c \
	tests/bench/main.c \
	tests/bench/measure.c \
	tests/bench/screen.c \
	tests/bench/solvers.c
tests_bench_run_CPPFLAGS = $(test_cppflags)
tests_bench_run_CFLAGS = $(test_cflags)
tests_bench_run_LDADD = $(test_libraries)

tests_record_run_SOURCES = \
	tests/record/film.c tests/record/film.h \
	tests/record/picture.c tests/record/picture.h \
	tests/record/record.c
tests_record_run_CPPFLAGS = $(test_cppflags)
tests_record_run_CFLAGS = $(test_cflags)
tests_record_run_LDADD = $(test_libraries) -lgd

everything: rainyard$(EXEEXT) $(check_PROGRAMS) $(EXTRA_PROGRAMS)

bench: rainyard tests/bench/run
	tests/bench/run $(PARTS)

demo: rainyard tests/record/run
	tests/record/run 80 24 dark "$(abs_builddir)/rainyard" first-drops \
	  < $(srcdir)/tests/record/demo.script > demo.gif
	mv demo.gif $(srcdir)/docs/demo.gif

FUZZ_SECONDS = 600
fuzz:
	$(srcdir)/tests/fuzz/fuzz.sh $(FUZZ_SECONDS)

objects: $(librainyard_a_OBJECTS) $(rainyard_OBJECTS)

portability:
	$(srcdir)/tests/tools/portability.sh

CLANG_TIDY = clang-tidy-22
lint:
	find $(srcdir)/src $(srcdir)/tests -name '*.c' | \
	  xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I FILE $(CLANG_TIDY) --quiet FILE -- \
	  -std=c23 $(DEFS) -I. $(test_cppflags) $(NCURSES_CFLAGS) $(READLINE_CFLAGS)

.PHONY: everything bench demo fuzz objects portability lint

CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = $(other_files) README.md NEWS.md quickstart .clang-format .clang-tidy docs \
	data $(cli_tests) tests/cli/lib.sh tests/fixtures \
	tests/support/known-leaks tests/tools/layers.test tests/tools/portability.sh \
	tests/fuzz/corpus tests/fuzz/fuzz.sh tests/fuzz/fuzzer.c tests/record/demo.script
