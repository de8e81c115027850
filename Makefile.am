AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src
AM_CFLAGS = -std=c11 -pthread $(WARNINGS) $(STRICT_WARNINGS)

bin_PROGRAMS = rainyard
noinst_LIBRARIES = librainyard.a

# All that needs no terminal, for the program and the tests.
librainyard_a_SOURCES = \
	src/base/clock.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/map.c src/base/map.h \
	src/base/memory.c src/base/memory.h \
	src/base/number.c src/base/number.h \
	src/base/options.c src/base/options.h \
	src/base/process.c src/base/process.h \
	src/base/random.c src/base/random.h \
	src/base/rows.c src/base/rows.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h \
	src/jobs/parallel.c src/jobs/parallel.h \
	src/jobs/budget.c src/jobs/budget.h \
	src/search/engine.c src/search/engine.h \
	src/jobs/block_array.c src/jobs/block_array.h \
	src/search/space.c src/search/space.h \
	src/search/visited.c src/search/visited.h \
	src/jobs/worker.c src/jobs/worker.h \
	src/puzzle/puzzle.c src/puzzle/puzzle.h \
	src/kinds/weather/solver/blame.c src/kinds/weather/solver/blame.h \
	src/kinds/weather/solver/quick.c src/kinds/weather/solver/quick.h \
	src/kinds/weather/explain.c src/kinds/weather/explain.h \
	src/kinds/weather/format.c src/kinds/weather/format.h \
	src/kinds/weather/generator.c src/kinds/weather/generator.h \
	src/kinds/weather/kind.c \
	src/kinds/weather/notation.c \
	src/kinds/weather/rules.c src/kinds/weather/rules.h \
	src/kinds/weather/solver/solver.c src/kinds/weather/solver/solver.h \
	src/kinds/weather/solver/states.c src/kinds/weather/solver/states.h \
	src/kinds/weather/grading/trials.c src/kinds/weather/grading/trials.h \
	src/kinds/yard/solver/coupling.c src/kinds/yard/solver/coupling.h \
	src/kinds/yard/explain.c src/kinds/yard/explain.h \
	src/kinds/yard/format.c src/kinds/yard/format.h \
	src/kinds/yard/generator.c src/kinds/yard/generator.h \
	src/kinds/yard/groups.c src/kinds/yard/groups.h \
	src/kinds/yard/kind.c \
	src/kinds/yard/solver/coupling_table.c src/kinds/yard/solver/coupling_table.h \
	src/kinds/yard/solver/bidirectional.c src/kinds/yard/solver/bidirectional.h \
	src/kinds/yard/notation.c \
	src/kinds/yard/solver/evaluate.c src/kinds/yard/solver/evaluate.h \
	src/kinds/yard/rules.c src/kinds/yard/rules.h \
	src/kinds/yard/solver/solver.c src/kinds/yard/solver/solver.h \
	src/kinds/yard/solver/tokens.c src/kinds/yard/solver/tokens.h \
	src/kinds/yard/train.h \
	src/kinds/yard/grading/trials.c src/kinds/yard/grading/trials.h \
	src/game/analysis.c src/game/analysis.h \
	src/store/bookmark.c src/store/bookmark.h \
	src/catalog/collection.c src/catalog/collection.h \
	src/game/game.c src/game/game.h \
	src/catalog/par_prefetch.c src/catalog/par_prefetch.h \
	src/store/journal.c src/store/journal.h \
	src/kinds/kinds.c src/kinds/kinds.h \
	src/catalog/generator_request.c src/catalog/generator_request.h \
	src/formats/reader.c src/formats/reader.h \
	src/store/records.c src/store/records.h \
	src/formats/saved.c src/formats/saved.h \
	src/session/session.c src/session/session.h \
	src/store/settings.c src/store/settings.h \
	src/catalog/puzzle_list.c src/catalog/puzzle_list.h \
	src/game/solution.c src/game/solution.h \
	src/grader/stress.c src/grader/stress.h \
	src/game/tree.c src/game/tree.h \
	src/grader/trial.c src/grader/trial.h \
	src/game/watch.c src/game/watch.h \
	src/screens/board.c src/screens/board.h \
	src/canvas/canvas.c src/canvas/canvas.h \
	src/kinds/weather/view/map.c src/kinds/weather/view/map.h \
	src/kinds/yard/view/layout.c src/kinds/yard/view/layout.h \
	src/kinds/yard/view/motion.c \
	src/screens/footer.c src/screens/footer.h \
	src/kinds/weather/view/forecast.c src/kinds/weather/view/forecast.h \
	src/screens/history.c src/screens/history.h \
	src/screens/keymap.c src/screens/keymap.h \
	src/screens/list.c src/screens/list.h \
	src/kinds/yard/view/rails.c src/kinds/yard/view/rails.h \
	src/kinds/yard/view/rails_draw.c \
	src/screens/ui_state.h \
	src/screens/screen.c src/screens/screen.h \
	src/screens/search.c src/screens/search.h \
	src/screens/status.c src/screens/status.h \
	src/kinds/weather/view/view.c \
	src/kinds/yard/view/aim.c src/kinds/yard/view/aim.h \
	src/kinds/yard/view/view.c \
	src/command/analysis_commands.c \
	src/command/app.c src/command/app.h \
	src/command/complete.c src/command/complete.h \
	src/command/edit.c src/command/edit.h \
	src/command/file_commands.c \
	src/command/keys.c src/command/keys.h \
	src/command/open.c src/command/open.h \
	src/command/play_commands.c \
	src/command/program_commands.c \
	src/command/puzzle_commands.c \
	src/command/screen_commands.c \
	src/command/script.c src/command/script.h \
	src/command/search_commands.c \
	src/command/table.c src/command/table.h \
	src/command/task.c src/command/task.h \
	src/command/why_commands.c \
	src/command/words.c src/command/words.h
nodist_librainyard_a_SOURCES = collection_data.c

rainyard_SOURCES = \
	src/tui/line_editor.c src/tui/line_editor.h \
	src/tui/explorer.c src/tui/explorer.h \
	src/tui/input.c src/tui/input.h \
	src/tui/keyguard.c src/tui/keyguard.h \
	src/tui/lines.c src/tui/lines.h \
	src/tui/prompt.c src/tui/prompt.h \
	src/tui/signals.c src/tui/signals.h \
	src/tui/terminal.c src/tui/terminal.h \
	src/tui/theme.c src/tui/theme.h \
	src/cli/cli.c src/cli/cli.h \
	src/cli/explore.c \
	src/cli/inputs.c src/cli/inputs.h \
	src/cli/main.c \
	src/cli/new.c \
	src/cli/run.c \
	src/cli/solve.c \
	src/cli/stress.c \
	src/cli/why.c
rainyard_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS) $(READLINE_CFLAGS)
rainyard_LDADD = librainyard.a $(READLINE_LIBS) $(NCURSES_LIBS)

collection = data/weather.txt data/yard.txt

collection_data.c: $(collection) Makefile
	$(AM_V_GEN){ echo '#include "catalog/collection.h"'; \
	  echo 'const char *const collection_lines[] = {'; \
	  (cd $(srcdir) && $(SED) 's/[\\"?]/\\&/g; s/.*/"&\\n",/' $(collection)) && \
	  echo 'NULL};'; } > $@.tmp && mv $@.tmp $@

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
	-DSOURCE_DIR='"$(abs_srcdir)"' -DPROGRAM='"$(abs_builddir)/rainyard"'
test_cflags = -std=c11 -pthread $(WARNINGS)
test_libraries = tests/libsupport.a librainyard.a $(TEST_LIBS)

if HAVE_TEST_LIBRARIES
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = tests/unit/run tests/screen/run tests/cli/suspect
TESTS = tests/screen/run tests/unit/run $(cli_tests)
else
check-local:
	@echo "The tests need Check and libvterm: install check and libvterm-dev" >&2
	@echo "(check-devel and libvterm-devel on Fedora), and configure again." >&2
	@exit 1
endif

cli_tests = tests/cli/stress.test tests/cli/solve.test tests/cli/run.test
AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)';

tests_libsupport_a_SOURCES = \
	tests/support/samples.c tests/support/samples.h \
	tests/support/sandbox.c tests/support/sandbox.h \
	tests/support/suite.c tests/support/suite.h \
	tests/support/terminal.c tests/support/terminal.h
tests_libsupport_a_CPPFLAGS = $(test_cppflags)
tests_libsupport_a_CFLAGS = $(test_cflags)

tests_unit_run_SOURCES = \
	tests/unit/commands.c \
	tests/unit/corpus.c \
	tests/unit/drawing.c \
	tests/unit/explanations.c \
	tests/unit/fixtures.c tests/unit/fixtures.h \
	tests/unit/main.c \
	tests/unit/making.c \
	tests/unit/oracle.c tests/unit/oracle.h \
	tests/unit/reading.c \
	tests/unit/rules.c \
	tests/unit/saving.c \
	tests/unit/solvers.c
tests_unit_run_SOURCES += tests/fuzz/targets.c tests/fuzz/targets.h
tests_unit_run_CPPFLAGS = $(test_cppflags)
tests_unit_run_CFLAGS = $(test_cflags)
tests_unit_run_LDADD = $(test_libraries)

tests_screen_run_SOURCES = \
	tests/screen/faults.c \
	tests/screen/main.c \
	tests/screen/monkey.c \
	tests/screen/player.c tests/screen/player.h \
	tests/screen/playing.c \
	tests/screen/prompting.c
tests_screen_run_CPPFLAGS = $(test_cppflags)
tests_screen_run_CFLAGS = $(test_cflags)
tests_screen_run_LDADD = $(test_libraries)

tests_cli_suspect_SOURCES = tests/cli/suspect.c tests/cli/suspect.h \
	tests/cli/suspect_weather.c tests/cli/suspect_yard.c
tests_cli_suspect_CPPFLAGS = $(test_cppflags)
tests_cli_suspect_CFLAGS = $(test_cflags)

# Tools for developers, which are built when they are wanted.

EXTRA_PROGRAMS = tests/bench/run tests/record/run

tests_bench_run_SOURCES = \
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

everything: all $(check_PROGRAMS) $(EXTRA_PROGRAMS)

bench: rainyard tests/bench/run
	tests/bench/run

demo: rainyard tests/record/run
	tests/record/run 80 24 dark "$(abs_builddir)/rainyard" first-drops \
	  < $(srcdir)/tests/record/demo.script > demo.gif
	mv demo.gif $(srcdir)/docs/demo.gif

FUZZ_SECONDS = 600
fuzz: collection_data.c
	$(srcdir)/tests/fuzz/fuzz.sh $(FUZZ_SECONDS)

lint:
	find $(srcdir)/src $(srcdir)/tests -name '*.c' | \
	  xargs -P "$$(nproc)" -I FILE clang-tidy --quiet FILE -- \
	  -std=c11 $(DEFS) $(test_cppflags) $(NCURSES_CFLAGS) $(READLINE_CFLAGS)

.PHONY: everything bench demo fuzz lint

CLEANFILES = collection_data.c $(EXTRA_PROGRAMS)
EXTRA_DIST = README.md NEWS.md quickstart .clang-format .clang-tidy docs \
	$(collection) data/rainyard.bash $(cli_tests) tests/cli/lib.sh tests/fixtures \
	tests/support/known-leaks \
	tests/fuzz/corpus tests/fuzz/fuzz.sh tests/fuzz/fuzzer.c tests/record/demo.script
