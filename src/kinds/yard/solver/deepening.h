/* SPDX-License-Identifier: GPL-3.0-or-later */
/* IDA*, bounded by the tokens that a position lacks and by the touches that its lines need. It
 * stores next to nothing and stops at the first way, so it is the quickest search while few moves
 * can be wasted. */
#pragma once

#include "kinds/yard/solver/tokens.h"
#include "kinds/yard/solver/way.h"

/* Narrows a query, until it is answered or one round would visit more than `most` positions. Its
 * lower bound must be no less than the tokens give. */
void query_deepen(Query *query, const Couplers *couplers, const Tokens *tokens, int most);
