/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sharing the terminal with the shell and with an editor. */
#pragma once

/* Stays stopped until the shell brings the program to the foreground. False if it is to end
 * instead; signals_ending then tells why. */
bool job_control_await_foreground(void);
/* Acts on the signals that have come: stops, takes the terminal again, or takes up a new size. */
void job_control_update(void);
/* Hands the terminal to a child process, or takes it back. */
void job_control_lend(bool lent);
