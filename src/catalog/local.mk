library_sources += \
	src/catalog/collection.c src/catalog/collection.h \
	src/catalog/generator_request.c src/catalog/generator_request.h \
	src/catalog/groups.c src/catalog/groups.h \
	src/catalog/lessons.c src/catalog/lessons.h \
	src/catalog/par_prefetch.c src/catalog/par_prefetch.h \
	src/catalog/puzzle_list.c src/catalog/puzzle_list.h \
	src/catalog/puzzle_ref.c src/catalog/puzzle_ref.h

benchmarks += \
	tests/bench/dailies.c
