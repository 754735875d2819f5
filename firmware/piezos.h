/* Reports the samples around whatever stands out from a pad's ringing. The host judges them. */
#pragma once

#include "protocol.h"

/* Takes the current scan as each pad's level of rest. */
void piezos_zero(void);

void piezos_use(const uint16_t thresholds[PADS]);

/* Looks at the current scan. */
void piezos_watch(void);

/* Each pad's level of rest, and its widest swing from it since the last call. */
void piezos_read_levels(struct level levels[PADS]);
