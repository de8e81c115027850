library_sources += \
	src/kinds/kinds.c src/kinds/kinds.h
