library_sources += \
	src/kinds/yard/solver/beam.c src/kinds/yard/solver/beam.h \
	src/kinds/yard/solver/beams.c src/kinds/yard/solver/beams.h \
	src/kinds/yard/solver/bidirectional.c src/kinds/yard/solver/bidirectional.h \
	src/kinds/yard/solver/bloom.h \
	src/kinds/yard/solver/deepening.c src/kinds/yard/solver/deepening.h \
	src/kinds/yard/solver/coupling.c src/kinds/yard/solver/coupling.h \
	src/kinds/yard/solver/estimate.c src/kinds/yard/solver/estimate.h \
	src/kinds/yard/solver/evaluate.c src/kinds/yard/solver/evaluate.h \
	src/kinds/yard/solver/expansion.c src/kinds/yard/solver/expansion.h \
	src/kinds/yard/solver/front.c src/kinds/yard/solver/front.h \
	src/kinds/yard/solver/layer.c src/kinds/yard/solver/layer.h \
	src/kinds/yard/solver/perimeter.c src/kinds/yard/solver/perimeter.h \
	src/kinds/yard/solver/seeded.c src/kinds/yard/solver/seeded.h \
	src/kinds/yard/solver/shortest.c src/kinds/yard/solver/shortest.h \
	src/kinds/yard/solver/solver.c src/kinds/yard/solver/solver.h \
	src/kinds/yard/solver/sorting.c src/kinds/yard/solver/sorting.h \
	src/kinds/yard/solver/successors.c src/kinds/yard/solver/successors.h \
	src/kinds/yard/solver/sweep.c src/kinds/yard/solver/sweep.h \
	src/kinds/yard/solver/symmetry.c src/kinds/yard/solver/symmetry.h \
	src/kinds/yard/solver/tokens.c src/kinds/yard/solver/tokens.h \
	src/kinds/yard/solver/way.c src/kinds/yard/solver/way.h

unit_tests += \
	tests/unit/solvers.c \
	tests/unit/yard_solver.c

benchmarks += \
	tests/bench/hard_yards.c
