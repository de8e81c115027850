library_sources += \
	src/command/analysis_commands.c \
	src/command/app.c src/command/app.h \
	src/command/complete.c src/command/complete.h \
	src/command/edit.c src/command/edit.h \
	src/command/file_commands.c \
	src/command/keys.c src/command/keys.h \
	src/command/open.c src/command/open.h \
	src/command/play_commands.c \
	src/command/program_commands.c \
	src/command/puzzle_commands.c \
	src/command/screen_commands.c \
	src/command/script.c src/command/script.h \
	src/command/search_commands.c \
	src/command/table.c src/command/table.h \
	src/command/task.c src/command/task.h \
	src/command/why_commands.c \
	src/command/words.c src/command/words.h

unit_tests += \
	tests/unit/commands.c

cli_tests += \
	tests/cli/run.test
