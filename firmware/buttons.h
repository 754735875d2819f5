/* Reports each button's first edge at once, then holds off so that bounce cannot flood the link. */
#pragma once

#include <stdint.h>

void buttons_use(uint8_t mask);

/* Looks at the current scan. */
void buttons_watch(void);
