/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding the pars that the home screen shows, in the background. */
#pragma once

#include "screens/home/menu.h"

/* Starts to find par for the rows round `selected`, unless that is under way. */
void pars_find_near(Session *session, const Menu *menu, size_t selected);
/* The same for the whole collection. Returns how many of its pars are still unknown. */
size_t pars_find_collection(Session *session);
