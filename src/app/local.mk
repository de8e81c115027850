library_sources += \
	src/app/app.c src/app/app.h \
	src/app/board_view.c src/app/board_view.h \
	src/app/command.c src/app/command.h \
	src/app/completions.c src/app/completions.h \
	src/app/keymap.c src/app/keymap.h \
	src/app/leaving.c src/app/leaving.h \
	src/app/lesson_sandbox.c src/app/lesson_sandbox.h \
	src/app/next.c src/app/next.h \
	src/app/open.c src/app/open.h \
	src/app/play.c src/app/play.h \
	src/app/result.c src/app/result.h \
	src/app/screen.c src/app/screen.h \
	src/app/status.c src/app/status.h \
	src/app/task.c src/app/task.h \
	src/app/ui_state.h \
	src/app/words.c src/app/words.h
