library_sources += \
	src/screens/board.c src/screens/board.h \
	src/screens/board_hints.c src/screens/board_hints.h \
	src/screens/footer.c src/screens/footer.h \
	src/screens/frame.c src/screens/frame.h \
	src/screens/history.c src/screens/history.h \
	src/screens/list.c src/screens/list.h \
	src/screens/page.c src/screens/page.h \
	src/screens/review.c src/screens/review.h \
	src/screens/title.c src/screens/title.h \
	src/screens/tree.c \
	src/screens/win_card.c src/screens/win_card.h

unit_tests += \
	tests/unit/drawing.c

screen_tests += \
	tests/screen/playing.c \
	tests/screen/winning.c
