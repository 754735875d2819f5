/* Scans every input at a steady rate. The count of scans is the board's clock. */
#pragma once

#include <stdbool.h>

#include "protocol.h"

#define CONVERSION_US 26 /* 13 ADC clocks at 16 MHz / 32. */
#define SCAN_US (PADS * CONVERSION_US)

struct scan {
    uint16_t pads[PADS];
    uint8_t buttons; /* Bit 0 is D2 and bit 7 is D9. Set means down. */
};

void sampler_start(void);

/* Moves on to the next scan, if one is ready. */
bool sampler_next(void);

/* The current scan, or one up to LOBE_SAMPLES before it. */
const struct scan *sampler_scan(uint8_t ago);

/* When the current scan sampled the first pad. */
uint32_t sampler_scan_us(void);

/* The present, rounded up to a scan. */
uint32_t sampler_now_us(void);
