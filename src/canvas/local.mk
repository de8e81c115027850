library_sources += \
	src/canvas/ansi.c src/canvas/ansi.h \
	src/canvas/asciicast.c src/canvas/asciicast.h \
	src/canvas/braille.c src/canvas/braille.h \
	src/canvas/canvas.c src/canvas/canvas.h \
	src/canvas/glyph.c src/canvas/glyph.h \
	src/canvas/palette.h \
	src/canvas/svg.c src/canvas/svg.h \
	src/canvas/svg_shapes.c src/canvas/svg_shapes.h

unit_tests += tests/unit/writers.c
