library_sources += \
	src/game/analysis.c src/game/analysis.h \
	src/game/game.c src/game/game.h \
	src/game/move_ranking.c src/game/move_ranking.h \
	src/game/repair.c src/game/repair.h \
	src/game/review.c src/game/review.h \
	src/game/score.c src/game/score.h \
	src/game/solution.c src/game/solution.h \
	src/game/tree.c src/game/tree.h \
	src/game/watch.c src/game/watch.h
