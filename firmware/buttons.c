#include "buttons.h"

#include "outbox.h"
#include "sampler.h"

#define BUTTONS 8
#define HOLD_OFF_SCANS (10000 / SCAN_US)

static uint8_t in_use, reported_down, holding_off;
static uint8_t scans_left[BUTTONS];

void buttons_use(uint8_t mask)
{
    in_use = mask;
    reported_down = holding_off = 0;
}

static void report_edge(uint8_t button, bool down)
{
    struct edge *edge = outbox_add(EDGE);

    /* Buttons are read as each scan ends, so the edge lies somewhere within this one. */
    *edge = (struct edge){sampler_scan_us() + SCAN_US / 2, button, down};
}

void buttons_watch(void)
{
    uint8_t changed = (sampler_scan(0)->buttons & in_use) ^ reported_down;

    if (!changed && !holding_off)
        return;
    for (uint8_t button = 0, bit = 1; button < BUTTONS; button++, bit <<= 1) {
        if (holding_off & bit) {
            if (--scans_left[button] == 0)
                holding_off &= ~bit;
        } else if (changed & bit) {
            reported_down ^= bit;
            holding_off |= bit;
            scans_left[button] = HOLD_OFF_SCANS;
            report_edge(button, reported_down & bit);
        }
    }
}
