library_sources += \
	src/screens/board.c src/screens/board.h \
	src/screens/footer.c src/screens/footer.h \
	src/screens/history.c src/screens/history.h \
	src/screens/keymap.c src/screens/keymap.h \
	src/screens/list.c src/screens/list.h \
	src/screens/screen.c src/screens/screen.h \
	src/screens/search.c src/screens/search.h \
	src/screens/status.c src/screens/status.h \
	src/screens/ui_state.h

unit_tests += \
	tests/unit/drawing.c

screen_tests += \
	tests/screen/playing.c
