library_sources += \
	src/canvas/canvas.c src/canvas/canvas.h \
	src/canvas/palette.h
