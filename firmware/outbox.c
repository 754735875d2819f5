#include "outbox.h"

#include "packets.h"

#define REPORTS 16

static struct report {
    uint8_t kind;
    union {
        struct block block;
        struct edge edge;
    } body;
} reports[REPORTS];

static uint16_t next_number;
static uint8_t unsent;

void outbox_clear(void)
{
    next_number = unsent = 0;
}

void *outbox_add(enum kind kind)
{
    struct report *report = &reports[next_number++ % REPORTS];

    /* When full, the oldest is lost, and the host sees the gap in the numbers. */
    if (unsent < REPORTS)
        unsent++;
    report->kind = kind;
    return &report->body;
}

bool outbox_send(void)
{
    if (!unsent)
        return false;

    uint16_t number = next_number - unsent--;
    const struct report *report = &reports[number % REPORTS];
    uint8_t size = report->kind == BLOCK ? sizeof(struct block) : sizeof(struct edge);

    packet_send(report->kind, number, &report->body, size);
    return true;
}

void outbox_rewind(uint16_t number)
{
    uint16_t wanted = next_number - number;

    if (wanted <= REPORTS)
        unsent = wanted;
}

uint16_t outbox_next_number(void)
{
    return next_number;
}
