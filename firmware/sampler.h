/* Scans every input at a steady rate. The count of scans is the board's clock. */
#pragma once

#include <stdbool.h>

#include "protocol.h"

#define CONVERSION_US 26 /* 13 ADC clocks at 16 MHz / 32. */
#define ADC_COUNTS 1024
#define SCAN_US (PADS * CONVERSION_US)

struct scan {
    uint16_t pads[PADS];
    /* Buttons are read at each conversion. Bit 0 is D2 and bit 7 is D9. */
    uint8_t ever_down, always_down;
};

void sampler_start(void);

/* Moves on to the next scan, if one is ready. */
bool sampler_next(void);

/* Whether the scan from so long ago will last while a block is copied. One block's always does. */
bool sampler_keeps(uint8_t ago);

/* The current scan, or an earlier one. */
const struct scan *sampler_scan(uint8_t ago);

/* When the current scan sampled the first pad. */
uint32_t sampler_scan_us(void);

/* The present, rounded up to a scan. */
uint32_t sampler_now_us(void);
