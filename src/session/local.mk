library_sources += \
	src/session/lesson_sandbox.c src/session/lesson_sandbox.h \
	src/session/migration.c src/session/migration.h \
	src/session/open_game.c src/session/open_game.h \
	src/session/opening.c src/session/opening.h \
	src/session/progress.c src/session/progress.h \
	src/session/revising.c src/session/revising.h \
	src/session/session.c src/session/session.h

unit_tests += \
	tests/unit/attempts.c \
	tests/unit/dailies.c \
	tests/unit/names.c \
	tests/unit/own_puzzles.c

screen_tests += \
	tests/screen/home.c
