library_sources += \
	src/kinds/yard/rooms/advice.c src/kinds/yard/rooms/advice.h \
	src/kinds/yard/rooms/bidirectional.c src/kinds/yard/rooms/bidirectional.h \
	src/kinds/yard/rooms/canonical.c src/kinds/yard/rooms/canonical.h \
	src/kinds/yard/rooms/census.c src/kinds/yard/rooms/census.h \
	src/kinds/yard/rooms/depth_map.c src/kinds/yard/rooms/depth_map.h \
	src/kinds/yard/rooms/freedom.c src/kinds/yard/rooms/freedom.h \
	src/kinds/yard/rooms/good_plan.c src/kinds/yard/rooms/good_plan.h \
	src/kinds/yard/rooms/known_plans.c src/kinds/yard/rooms/known_plans.h \
	src/kinds/yard/rooms/permutation.c src/kinds/yard/rooms/permutation.h \
	src/kinds/yard/rooms/ranking.c src/kinds/yard/rooms/ranking.h \
	src/kinds/yard/rooms/reach.c src/kinds/yard/rooms/reach.h \
	src/kinds/yard/rooms/remedy.c src/kinds/yard/rooms/remedy.h \
	src/kinds/yard/rooms/shapes.c src/kinds/yard/rooms/shapes.h \
	src/kinds/yard/rooms/solver.c src/kinds/yard/rooms/solver.h \
	src/kinds/yard/rooms/table.c src/kinds/yard/rooms/table.h \
	src/kinds/yard/rooms/table_cache.c src/kinds/yard/rooms/table_cache.h

unit_tests += \
	tests/unit/rooms_advice.c \
	tests/unit/rooms_solver.c

cli_tests += \
	tests/cli/census.test
