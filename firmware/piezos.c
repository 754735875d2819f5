#include "piezos.h"

#include <stdlib.h>

#include "outbox.h"
#include "sampler.h"

#define PAST_PEAK_SCANS 3 /* A peak that stands for this long ends its lobe. */
#define WAIT_SCANS 8      /* From a sample over the bar to its block, if the last was long ago. */
#define REST_SCANS 64     /* The level of rest moves one count in this many scans, at most. */
#define DECAY_SCANS 16    /* The bar drops by 1/32 this often: a time constant of 52 ms. */
#define LONG_AGO UINT8_MAX

struct piezo {
    uint16_t threshold;
    uint16_t rest;
    int8_t lean;
    uint16_t swing;
    uint16_t ringing; /* In 1/32 counts. It decays more slowly than any pad. */
    uint16_t bar;     /* What a sample must reach to start a lobe, or to be its new peak. */
    uint8_t to_settle; /* Scans until the latest peak has stood for long enough. */
    uint8_t to_report; /* Scans until a block is due, or 0 if none is owed. */
    uint8_t unsent;    /* Scans since the last block, up to LONG_AGO. */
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

        *piezo = (struct piezo){.rest = piezo->rest, .unsent = LONG_AGO};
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

static void report_block(uint8_t pad, uint8_t ago)
{
    struct block *block = outbox_add(BLOCK);

    block->at_us = sampler_scan_us() - ago * SCAN_US + pad * CONVERSION_US;
    block->pad = pad;
    for (uint8_t i = 0; i < BLOCK_SAMPLES; i++)
        block->samples[i] = sampler_scan(ago + BLOCK_SAMPLES - 1 - i)->pads[pad] - piezos[pad].rest;
}

/* A slap may have begun well before it reached the bar, so its first block has one before it. */
static void report(uint8_t pad)
{
    if (piezos[pad].unsent == LONG_AGO && sampler_keeps(2 * BLOCK_SAMPLES))
        report_block(pad, BLOCK_SAMPLES);
    report_block(pad, 0);
    piezos[pad].unsent = 0;
}

/* Blocks never overlap, so a slap that keeps growing cannot outrun the link. */
static void raise_bar(struct piezo *piezo, uint16_t height)
{
    piezo->bar = height + 1;
    piezo->to_settle = PAST_PEAK_SCANS;
    if (!piezo->to_report)
        piezo->to_report = piezo->unsent <= BLOCK_SAMPLES ? BLOCK_SAMPLES + 1 - piezo->unsent
                                                          : WAIT_SCANS;
}

/* The next lobe must be an eighth higher, so that a steady buzz cannot flood the link. */
static void settle(struct piezo *piezo)
{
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
        if (piezo->unsent != LONG_AGO)
            piezo->unsent++;
        if (height >= piezo->bar)
            raise_bar(piezo, height);
        else if (piezo->to_settle && --piezo->to_settle == 0)
            settle(piezo);
        if (piezo->to_report && --piezo->to_report == 0)
            report(pad);
    }

    turn = (uint8_t)(turn + 1) % DECAY_SCANS;
    if (turn < PADS && !piezos[turn].to_settle)
        lower_bar(&piezos[turn]);
}

void piezos_read_levels(struct level levels[PADS])
{
    for (uint8_t pad = 0; pad < PADS; pad++) {
        levels[pad] = (struct level){piezos[pad].rest, piezos[pad].swing};
        piezos[pad].swing = 0;
    }
}
