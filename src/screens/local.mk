library_sources += \
	src/screens/board.c src/screens/board.h \
	src/screens/board_hints.c src/screens/board_hints.h \
	src/screens/export.c src/screens/export.h \
	src/screens/footer.c src/screens/footer.h \
	src/screens/frame.c src/screens/frame.h \
	src/screens/history.c src/screens/history.h \
	src/screens/home/calendar.c src/screens/home/calendar.h \
	src/screens/home/filter.c src/screens/home/filter.h \
	src/screens/home/home.c src/screens/home/home.h \
	src/screens/home/item.c src/screens/home/item.h \
	src/screens/home/listing.c src/screens/home/listing.h \
	src/screens/home/menu.c src/screens/home/menu.h \
	src/screens/home/month.c src/screens/home/month.h \
	src/screens/home/pars.c src/screens/home/pars.h \
	src/screens/home/preview.c src/screens/home/preview.h \
	src/screens/home/rows.c src/screens/home/rows.h \
	src/screens/page.c src/screens/page.h \
	src/screens/review.c src/screens/review.h \
	src/screens/stars.h \
	src/screens/title.c src/screens/title.h \
	src/screens/tree.c src/screens/tree.h \
	src/screens/win_card.c src/screens/win_card.h

unit_tests += \
	tests/unit/drawing.c

screen_tests += \
	tests/screen/history.c \
	tests/screen/playing.c \
	tests/screen/winning.c

cli_tests += \
	tests/cli/export.test
