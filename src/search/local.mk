library_sources += \
	src/search/algorithm.h \
	src/search/engine.c src/search/engine.h \
	src/search/space.c src/search/space.h \
	src/search/visited.c src/search/visited.h
