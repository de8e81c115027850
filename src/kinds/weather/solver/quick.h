/* The judge's question alone: is there a plan? Much quicker than working out par. */
#pragma once

#include "kinds/weather/rules.h"

Verdict weather_decide(const Puzzle *puzzle, Effort *effort);
int weather_answer(Verdict verdict);
