library_sources += \
	src/store/bookmark.c src/store/bookmark.h \
	src/store/journal.c src/store/journal.h \
	src/store/records.c src/store/records.h \
	src/store/settings.c src/store/settings.h

unit_tests += \
	tests/unit/saving.c
