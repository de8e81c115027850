program_sources += \
	src/tui/decode.c src/tui/decode.h \
	src/tui/event.h \
	src/tui/explorer.c src/tui/explorer.h \
	src/tui/input.c src/tui/input.h \
	src/tui/job_control.c src/tui/job_control.h \
	src/tui/line_editor.c src/tui/line_editor.h \
	src/tui/lines.c src/tui/lines.h \
	src/tui/paint.c src/tui/paint.h \
	src/tui/pointer.c src/tui/pointer.h \
	src/tui/prompt.c src/tui/prompt.h \
	src/tui/readline_fixes.c src/tui/readline_fixes.h \
	src/tui/signals.c src/tui/signals.h \
	src/tui/terminal.c src/tui/terminal.h \
	src/tui/theme.c src/tui/theme.h

screen_tests += \
	tests/screen/every_screen.c \
	tests/screen/faults.c \
	tests/screen/job_control.c \
	tests/screen/keyboard.c \
	tests/screen/monkey.c \
	tests/screen/player.c \
	tests/screen/player.h \
	tests/screen/prompting.c
