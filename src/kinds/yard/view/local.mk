library_sources += \
	src/kinds/yard/view/aim.c src/kinds/yard/view/aim.h \
	src/kinds/yard/view/layout.c src/kinds/yard/view/layout.h \
	src/kinds/yard/view/motion.c \
	src/kinds/yard/view/rails.c src/kinds/yard/view/rails.h \
	src/kinds/yard/view/rails_draw.c \
	src/kinds/yard/view/view.c src/kinds/yard/view/view.h
