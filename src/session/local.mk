library_sources += \
	src/session/open_game.c src/session/open_game.h \
	src/session/opening.c \
	src/session/own.c \
	src/session/practice.c \
	src/session/saving.c \
	src/session/session.c src/session/session.h
