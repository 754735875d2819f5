#include "piezos.h"

#include <stdlib.h>

#include "outbox.h"
#include "sampler.h"

#define PAST_PEAK_SCANS 3 /* A peak that stands for this long ends its lobe. */
#define REST_SCANS 64     /* The level of rest moves one count in this many scans, at most. */
#define DECAY_SCANS 16    /* The bar drops by 1/32 this often: a time constant of 52 ms. */

struct piezo {
    uint16_t threshold;
    uint16_t rest;
    int8_t lean;
    uint16_t swing;
    uint16_t ringing; /* In 1/32 counts. It decays more slowly than any pad. */
    uint16_t bar;     /* What a sample must reach to start a lobe, or to be its new peak. */
    uint8_t scans_left;
};

static struct piezo piezos[PADS];

void piezos_zero(void)
{
    for (uint8_t pad = 0; pad < PADS; pad++)
        piezos[pad].rest = sampler_scan(0)->pads[pad];
}

static void lower_bar(struct piezo *piezo)
{
    uint16_t ringing = piezo->ringing / 32;

    piezo->ringing -= ringing;
    piezo->bar = ringing > piezo->threshold ? ringing : piezo->threshold;
}

void piezos_use(const uint16_t thresholds[PADS])
{
    for (uint8_t pad = 0; pad < PADS; pad++) {
        struct piezo *piezo = &piezos[pad];

        *piezo = (struct piezo){.rest = piezo->rest};
        piezo->bar = piezo->threshold = thresholds[pad] ? thresholds[pad] : UINT16_MAX;
    }
}

/* Follows the median, which even the hardest slap barely moves. */
static void follow_rest(struct piezo *piezo, int16_t offset)
{
    if (offset > 0 && ++piezo->lean == REST_SCANS) {
        piezo->rest++;
        piezo->lean = 0;
    } else if (offset < 0 && --piezo->lean == -REST_SCANS) {
        piezo->rest--;
        piezo->lean = 0;
    }
}

static void report_lobe(uint8_t pad)
{
    struct piezo *piezo = &piezos[pad];
    struct lobe *lobe = outbox_add(LOBE);

    lobe->at_us = sampler_scan_us() + pad * CONVERSION_US;
    lobe->pad = pad;
    for (uint8_t i = 0; i < LOBE_SAMPLES; i++)
        lobe->samples[i] = sampler_scan(LOBE_SAMPLES - 1 - i)->pads[pad] - piezo->rest;

    /* The next lobe must be an eighth higher, so that a steady buzz cannot flood the link. */
    piezo->bar += piezo->bar / 8;
    piezo->ringing = piezo->bar * 32;
}

void piezos_watch(void)
{
    static uint8_t turn;
    const uint16_t *samples = sampler_scan(0)->pads;
    struct piezo *piezo = piezos;

    for (uint8_t pad = 0; pad < PADS; pad++, piezo++) {
        int16_t offset = samples[pad] - piezo->rest;
        uint16_t height = abs(offset);

        follow_rest(piezo, offset);
        if (height > piezo->swing)
            piezo->swing = height;
        if (height >= piezo->bar) {
            piezo->bar = height + 1;
            piezo->scans_left = PAST_PEAK_SCANS;
        } else if (piezo->scans_left && --piezo->scans_left == 0) {
            report_lobe(pad);
        }
    }

    turn = (uint8_t)(turn + 1) % DECAY_SCANS;
    if (turn < PADS && !piezos[turn].scans_left)
        lower_bar(&piezos[turn]);
}

void piezos_read_levels(struct level levels[PADS])
{
    for (uint8_t pad = 0; pad < PADS; pad++) {
        levels[pad] = (struct level){piezos[pad].rest, piezos[pad].swing};
        piezos[pad].swing = 0;
    }
}
