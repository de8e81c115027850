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
	src/search/crew.c src/search/crew.h \
	src/search/effort.c src/search/effort.h \
	src/search/engine.c src/search/engine.h \
	src/search/pile.c src/search/pile.h \
	src/search/space.c src/search/space.h \
	src/search/visited.c src/search/visited.h \
	src/search/worker.c src/search/worker.h \
	src/puzzle/puzzle.c src/puzzle/puzzle.h \
	src/weather/blame.c src/weather/blame.h \
	src/weather/decide.c src/weather/decide.h \
	src/weather/explain.c src/weather/explain.h \
	src/weather/format.c src/weather/format.h \
	src/weather/generator.c src/weather/generator.h \
	src/weather/kind.c \
	src/weather/notation.c \
	src/weather/rules.c src/weather/rules.h \
	src/weather/solver.c src/weather/solver.h \
	src/weather/states.c src/weather/states.h \
	src/weather/trials.c src/weather/trials.h \
	src/yard/coupling.c src/yard/coupling.h \
	src/yard/explain.c src/yard/explain.h \
	src/yard/format.c src/yard/format.h \
	src/yard/generator.c src/yard/generator.h \
	src/yard/groups.c src/yard/groups.h \
	src/yard/kind.c \
	src/yard/ledger.c src/yard/ledger.h \
	src/yard/meet.c src/yard/meet.h \
	src/yard/notation.c \
	src/yard/rank.c src/yard/rank.h \
	src/yard/rules.c src/yard/rules.h \
	src/yard/solver.c src/yard/solver.h \
	src/yard/tokens.c src/yard/tokens.h \
	src/yard/train.h \
	src/yard/trials.c src/yard/trials.h \
	src/game/analysis.c src/game/analysis.h \
	src/game/bookmark.c src/game/bookmark.h \
	src/game/collection.c src/game/collection.h \
	src/game/game.c src/game/game.h \
	src/game/glance.c src/game/glance.h \
	src/game/journal.c src/game/journal.h \
	src/game/kinds.c src/game/kinds.h \
	src/game/order.c src/game/order.h \
	src/game/reader.c src/game/reader.h \
	src/game/records.c src/game/records.h \
	src/game/saved.c src/game/saved.h \
	src/game/session.c src/game/session.h \
	src/game/settings.c src/game/settings.h \
	src/game/shelf.c src/game/shelf.h \
	src/game/solution.c src/game/solution.h \
	src/game/stress.c src/game/stress.h \
	src/game/tree.c src/game/tree.h \
	src/game/trial.c src/game/trial.h \
	src/game/watch.c src/game/watch.h \
	src/view/board.c src/view/board.h \
	src/view/canvas.c src/view/canvas.h \
	src/view/country.c src/view/country.h \
	src/view/depot.c src/view/depot.h \
	src/view/depot_run.c \
	src/view/footer.c src/view/footer.h \
	src/view/forecast.c src/view/forecast.h \
	src/view/history.c src/view/history.h \
	src/view/keymap.c src/view/keymap.h \
	src/view/list_view.c src/view/list_view.h \
	src/view/rails.c src/view/rails.h \
	src/view/rails_draw.c \
	src/view/scene.h \
	src/view/screen.c src/view/screen.h \
	src/view/search_view.c src/view/search_view.h \
	src/view/status.c src/view/status.h \
	src/view/weather_view.c \
	src/view/yard_aim.c src/view/yard_aim.h \
	src/view/yard_view.c \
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
	src/tui/editor.c src/tui/editor.h \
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
	$(AM_V_GEN){ echo '#include "game/collection.h"'; \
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
	printf '%s\n' $(srcdir)/src/*/*.c $(srcdir)/tests/*/*.c | \
	  xargs -P "$$(nproc)" -I FILE clang-tidy --quiet FILE -- \
	  -std=c11 $(DEFS) $(test_cppflags) $(NCURSES_CFLAGS) $(READLINE_CFLAGS)

.PHONY: everything bench demo fuzz lint

CLEANFILES = collection_data.c $(EXTRA_PROGRAMS)
EXTRA_DIST = README.md NEWS.md quickstart .clang-format .clang-tidy docs \
	$(collection) data/rainyard.bash $(cli_tests) tests/cli/lib.sh tests/fixtures \
	tests/support/known-leaks \
	tests/fuzz/corpus tests/fuzz/fuzz.sh tests/fuzz/fuzzer.c tests/record/demo.script
