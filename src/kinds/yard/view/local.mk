library_sources += \
	src/kinds/yard/view/aim.c src/kinds/yard/view/aim.h \
	src/kinds/yard/view/colors.c src/kinds/yard/view/colors.h \
	src/kinds/yard/view/compact.c src/kinds/yard/view/compact.h \
	src/kinds/yard/view/curve.c src/kinds/yard/view/curve.h \
	src/kinds/yard/view/entry.c src/kinds/yard/view/entry.h \
	src/kinds/yard/view/goals.c src/kinds/yard/view/goals.h \
	src/kinds/yard/view/ground.c src/kinds/yard/view/ground.h \
	src/kinds/yard/view/input.h \
	src/kinds/yard/view/laying.c src/kinds/yard/view/laying.h \
	src/kinds/yard/view/layout.c src/kinds/yard/view/layout.h \
	src/kinds/yard/view/motion.c src/kinds/yard/view/motion.h \
	src/kinds/yard/view/mouse.c src/kinds/yard/view/mouse.h \
	src/kinds/yard/view/panel.c src/kinds/yard/view/panel.h \
	src/kinds/yard/view/picture.c src/kinds/yard/view/picture.h \
	src/kinds/yard/view/placement.c src/kinds/yard/view/placement.h \
	src/kinds/yard/view/plan.c src/kinds/yard/view/plan.h \
	src/kinds/yard/view/rail.h \
	src/kinds/yard/view/rails.c src/kinds/yard/view/rails.h \
	src/kinds/yard/view/router.c src/kinds/yard/view/router.h \
	src/kinds/yard/view/scale.c src/kinds/yard/view/scale.h \
	src/kinds/yard/view/scene.c src/kinds/yard/view/scene.h \
	src/kinds/yard/view/scenery.c src/kinds/yard/view/scenery.h \
	src/kinds/yard/view/settled.c src/kinds/yard/view/settled.h \
	src/kinds/yard/view/stock.c src/kinds/yard/view/stock.h \
	src/kinds/yard/view/view.c src/kinds/yard/view/view.h

unit_tests += \
	tests/unit/yard_rails.c \
	tests/unit/yard_view.c

screen_tests += \
	tests/screen/shunting.c
