library_sources += \
	src/search/algorithm.h \
	src/search/astar.c \
	src/search/bfs.c \
	src/search/bidirectional.c \
	src/search/dfs.c \
	src/search/frontier.c src/search/frontier.h \
	src/search/greedy.c \
	src/search/idastar.c \
	src/search/iddfs.c \
	src/search/node.h \
	src/search/search.c src/search/search.h \
	src/search/space.c src/search/space.h \
	src/search/strategies.c src/search/strategies.h \
	src/search/history.c src/search/history.h \
	src/search/visited.c src/search/visited.h

unit_tests += tests/unit/searches.c tests/unit/search_history.c
cli_tests += tests/cli/trace.test
