#include "buttons.h"

#include "outbox.h"
#include "sampler.h"

#define BUTTONS 8
#define HOLD_OFF_SCANS (10000 / SCAN_US)
#define LULL_SCANS (1500 / SCAN_US)  /* A contact that bounces is back sooner than this. */
#define DOUBT_SCANS (6000 / SCAN_US) /* The host waits no longer for an edge's report. */

static struct button {
    uint8_t scans_left; /* Of the hold-off, or of the lull. */
    uint8_t age;        /* Scans since the edge that is in doubt. */
} buttons[BUTTONS];

static uint8_t in_use, reported_down, holding_off, in_doubt;

void buttons_use(uint8_t mask)
{
    in_use = mask;
    reported_down = holding_off = in_doubt = 0;
}

/* The buttons that differed from their last report at some time in this scan. */
static uint8_t stirred(const struct scan *scan)
{
    return ((scan->ever_down ^ reported_down) | (scan->always_down ^ reported_down)) & in_use;
}

/* Those that differed throughout it. */
static uint8_t changed(const struct scan *scan)
{
    return (scan->ever_down ^ reported_down) & (scan->always_down ^ reported_down);
}

static void report_edge(uint8_t number, uint8_t bit)
{
    struct edge *edge = outbox_add(EDGE);
    uint32_t scan_us = sampler_scan_us() - buttons[number].age * SCAN_US;

    reported_down ^= bit;
    *edge = (struct edge){scan_us + SCAN_US / 2, number, (reported_down & bit) != 0};
    in_doubt &= ~bit;
    holding_off |= bit;
    buttons[number].scans_left = HOLD_OFF_SCANS;
}

void buttons_watch(void)
{
    const struct scan *now = sampler_scan(0);
    uint8_t stirring = stirred(now);

    if (!(stirring | holding_off | in_doubt))
        return;

    /* A whole scan and part of the next or the last: a spike is over sooner. */
    const struct scan *last = sampler_scan(1);
    uint8_t lasting = (changed(now) & stirred(last)) | (changed(last) & stirring);
    struct button *button = buttons;

    for (uint8_t number = 0, bit = 1; number < BUTTONS; number++, button++, bit <<= 1) {
        if (holding_off & bit) {
            if (--button->scans_left == 0)
                holding_off &= ~bit;
            continue;
        }
        if (in_doubt & bit && (++button->age == DOUBT_SCANS || --button->scans_left == 0))
            in_doubt &= ~bit;
        if (!(stirring & bit))
            continue;
        if (!(in_doubt & bit))
            button->age = 0;
        in_doubt |= bit;
        button->scans_left = LULL_SCANS;
        if (lasting & bit)
            report_edge(number, bit);
    }
}
