library_sources += \
	src/store/append_log.c src/store/append_log.h \
	src/store/bookmark.c src/store/bookmark.h \
	src/store/draft.c src/store/draft.h \
	src/store/journal.c src/store/journal.h \
	src/store/lock.c src/store/lock.h \
	src/store/older_game.c src/store/older_game.h \
	src/store/own_puzzles.c src/store/own_puzzles.h \
	src/store/preferences.c src/store/preferences.h \
	src/store/records.c src/store/records.h \
	src/store/rounds.c src/store/rounds.h \
	src/store/settings.c src/store/settings.h \
	src/store/store.c src/store/store.h \
	src/store/stored_game.c src/store/stored_game.h

unit_tests += \
	tests/fuzz/logs.c \
	tests/unit/copies.c \
	tests/unit/copy.c tests/unit/copy.h \
	tests/unit/files.c \
	tests/unit/logs.c \
	tests/unit/released.c \
	tests/unit/saving.c

screen_tests += \
	tests/screen/keeping.c

benchmarks += \
	tests/bench/explorer.c tests/bench/explorer.h \
	tests/bench/home.c
