#include "sampler.h"

#include <avr/interrupt.h>
#include <avr/io.h>

#include "watchdog.h"

#define SCANS 64
#define MAX_BACKLOG 32 /* Much more, and new scans would overwrite a block's first samples. */
#define COPY_SCANS 5

#define PORTD_BUTTONS 0xFC /* D2 to D7. */
#define PORTB_BUTTONS 0x03 /* D8 and D9. */

static struct scan scans[SCANS];
static volatile uint8_t written;
static uint8_t taken;

/* The clock wraps five seconds after every start, so a host that mishandles that shows it. */
static uint32_t scan_us = -5000000L;

void sampler_start(void)
{
    PORTD |= PORTD_BUTTONS;
    PORTB |= PORTB_BUTTONS;
    DIDR0 = _BV(PADS) - 1;
    ADMUX = _BV(REFS0) | (PADS - 1);
    ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADATE) | _BV(ADIF) | _BV(ADIE) | _BV(ADPS2) | _BV(ADPS0);
}

/* Buttons are polled here rather than given interrupts, so no storm of edges can starve the ADC. */
ISR(ADC_vect)
{
    /* The first two conversions are both of the last pad, and scan 0 is never used. */
    static uint8_t pad = PADS - 2;
    static uint8_t ever_up, always_up;
    uint8_t up = PIND >> 2 | PINB << 6;
    struct scan *scan = &scans[written % SCANS];

    scan->pads[pad] = ADC;
    ever_up |= up;
    always_up &= up;
    if (++pad == PADS) {
        scan->ever_down = ~always_up;
        scan->always_down = ~ever_up;
        pad = ever_up = 0;
        always_up = UINT8_MAX;
        written++;
    }
    /* The conversion of `pad` has begun already, so this chooses the one after it. It comes last
       because the datasheet forbids a change in a conversion's first ADC clock. */
    ADMUX = _BV(REFS0) | (uint8_t)(pad + 1) % PADS;
}

static uint8_t backlog(void)
{
    return written - taken;
}

bool sampler_next(void)
{
    if (backlog() == 0)
        return false;
    if (backlog() > MAX_BACKLOG)
        restart(); /* The host notices a restart. It would not notice a missed slap. */
    taken++;
    scan_us += SCAN_US;
    return true;
}

bool sampler_keeps(uint8_t ago)
{
    return backlog() + ago + COPY_SCANS < SCANS;
}

const struct scan *sampler_scan(uint8_t ago)
{
    return &scans[(uint8_t)(taken - 1 - ago) % SCANS];
}

uint32_t sampler_scan_us(void)
{
    return scan_us;
}

uint32_t sampler_now_us(void)
{
    return scan_us + (backlog() + 2) * SCAN_US;
}
