library_sources += \
	src/kinds/weather/solver/blame.c src/kinds/weather/solver/blame.h \
	src/kinds/weather/solver/quick.c src/kinds/weather/solver/quick.h \
	src/kinds/weather/solver/table.c src/kinds/weather/solver/table.h \
	src/kinds/weather/solver/states.c src/kinds/weather/solver/states.h
