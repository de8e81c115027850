library_sources += \
	src/kinds/yard/solver/bidirectional.c src/kinds/yard/solver/bidirectional.h \
	src/kinds/yard/solver/coupling.c src/kinds/yard/solver/coupling.h \
	src/kinds/yard/solver/coupling_table.c src/kinds/yard/solver/coupling_table.h \
	src/kinds/yard/solver/evaluate.c src/kinds/yard/solver/evaluate.h \
	src/kinds/yard/solver/solver.c src/kinds/yard/solver/solver.h \
	src/kinds/yard/solver/tokens.c src/kinds/yard/solver/tokens.h

unit_tests += \
	tests/unit/solvers.c
