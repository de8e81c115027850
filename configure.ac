AC_INIT([rainyard], [2.0.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_CONFIG_HEADERS([config.h])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS

AC_MSG_CHECKING([whether $CC is GCC 16 or later, or a Clang with C23])
saved_CFLAGS=$CFLAGS
CFLAGS="$CFLAGS -std=c23"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#if __STDC_VERSION__ < 202311L || !defined __has_embed || (!defined __clang__ && __GNUC__ < 16)
#error too old
#endif
constexpr int checked = 1;]])],
    [AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     AC_MSG_ERROR([rainyard is written in C23: install GCC 16 or Clang 22, and name it in CC])])
CFLAGS=$saved_CFLAGS

AC_SYS_LARGEFILE
AM_PROG_AR
AC_SUBST([ARFLAGS], [cr])
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG],
          [m4_fatal([pkg-config is missing: install pkg-config (Fedora and Homebrew: pkgconf)])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"],
      [AC_MSG_ERROR([pkg-config is missing: install pkg-config (Fedora and Homebrew: pkgconf)])])

dnl Homebrew keeps these two off the search path, since macOS has older ones of its own.
AC_PATH_PROG([BREW], [brew])
AS_IF([test -n "$BREW" && test "$cross_compiling" = no],
      [brew_opt=$("$BREW" --prefix)/opt
       PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$brew_opt/ncurses/lib/pkgconfig
       export PKG_CONFIG_PATH=$PKG_CONFIG_PATH:$brew_opt/readline/lib/pkgconfig])

PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1], [],
    [AC_MSG_ERROR([ncursesw is missing: install libncurses-dev (Fedora: ncurses-devel; Homebrew: ncurses)])])
PKG_CHECK_MODULES([READLINE], [readline >= 8.0], [],
    [AC_MSG_ERROR([GNU readline is missing: install libreadline-dev (Fedora: readline-devel; Homebrew: readline)])])

dnl libedit can pass for readline, but lacks what the prompt needs.
saved_LIBS=$LIBS
LIBS="$READLINE_LIBS $NCURSES_LIBS $LIBS"
AC_CHECK_FUNC([rl_callback_sigcleanup], [],
    [AC_MSG_ERROR([this is not GNU readline: install libreadline-dev (Fedora: readline-devel; Homebrew: readline)])])
LIBS=$saved_LIBS

AC_SEARCH_LIBS([floor], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

dnl For src/base/platform.c.
AC_CHECK_HEADERS([sys/prctl.h])
AC_CHECK_FUNCS([mallopt memfd_create renameat2 sched_getaffinity])
AC_CHECK_DECLS([environ], [], [], [[#include <unistd.h>]])

dnl Only the tests need these, so 'make check' is what complains.
PKG_CHECK_MODULES([TEST], [check >= 0.15 vterm], [have_test_libraries=yes], [have_test_libraries=no])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

WARNINGS="-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
WARNINGS="$WARNINGS -Wformat=2 -Wundef -Wvla"
STRICT_WARNINGS="-Wpedantic -Wconversion -Wsign-conversion -Wcast-qual -Wwrite-strings"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])
AC_SUBST([STRICT_WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
