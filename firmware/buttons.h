/* Reports a button's first edge once the change is known to be no spike, then holds off so that
   bounce cannot flood the link. */
#pragma once

#include <stdint.h>

void buttons_use(uint8_t mask);

/* Looks at the current scan. */
void buttons_watch(void);
