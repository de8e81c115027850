library_sources += \
	src/session/session.c src/session/session.h
