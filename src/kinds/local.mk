library_sources += \
	src/kinds/kinds.c src/kinds/kinds.h \
	src/kinds/list.c
