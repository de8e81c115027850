library_sources += \
	src/command/action_commands.c \
	src/command/analysis_commands.c \
	src/command/complete.c src/command/complete.h \
	src/command/edit_commands.c \
	src/command/file_commands.c \
	src/command/groups.c src/command/groups.h \
	src/command/help.c src/command/help.h \
	src/command/home_commands.c \
	src/command/keys.c src/command/keys.h \
	src/command/kind_commands.c src/command/kind_commands.h \
	src/command/lifecycle.c src/command/lifecycle.h \
	src/command/plan_commands.c \
	src/command/play_commands.c \
	src/command/program_commands.c \
	src/command/puzzle_commands.c \
	src/command/remembered.c src/command/remembered.h \
	src/command/result_commands.c \
	src/command/script.c src/command/script.h \
	src/command/script_commands.c \
	src/command/script_text.c src/command/script_text.h \
	src/command/search_commands.c \
	src/command/search_step_commands.c \
	src/command/table.c src/command/table.h \
	src/command/tree_commands.c \
	src/command/why_commands.c

unit_tests += \
	tests/unit/commands.c \
	tests/unit/results.c \
	tests/unit/unproved.c

screen_tests += \
	tests/screen/scripts.c

cli_tests += \
	tests/cli/completion.test \
	tests/cli/run.test
