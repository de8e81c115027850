/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/suite.h"

int main(void)
{
    return suite_run_all();
}
