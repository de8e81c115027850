library_sources += \
	src/screens/board.c src/screens/board.h \
	src/screens/footer.c src/screens/footer.h \
	src/screens/frame.c src/screens/frame.h \
	src/screens/history.c src/screens/history.h \
	src/screens/list.c src/screens/list.h \
	src/screens/page.c src/screens/page.h \
	src/screens/search.c src/screens/search.h \
	src/screens/title.c src/screens/title.h \
	src/screens/tree.c

unit_tests += \
	tests/unit/drawing.c

screen_tests += \
	tests/screen/playing.c
