library_sources += \
	src/canvas/canvas.c src/canvas/canvas.h \
	src/canvas/glyph.c src/canvas/glyph.h \
	src/canvas/palette.h
