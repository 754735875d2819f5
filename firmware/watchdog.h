/* Restarts the firmware if it goes unfed for 125 ms. */
#pragma once

void watchdog_start(void);

void watchdog_feed(void);

/* Starts the firmware afresh, without passing through the bootloader. */
void restart(void) __attribute__((noreturn));
