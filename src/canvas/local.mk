library_sources += \
	src/canvas/canvas.c src/canvas/canvas.h
