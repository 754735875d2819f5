/* simavr's ADC reads the multiplexer and the voltage when the result is fetched, so firmware that
   suits it would mislabel pads on a real chip. This one latches the multiplexer as a conversion
   starts, holds the voltage 1.5 ADC clocks in and finishes at 13 (13.5 and 25 for the first). */
#include "adc.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ADCL = 0x78, ADCH = 0x79, ADCSRA = 0x7A, ADMUX = 0x7C, ADC_VECTOR = 21 };
enum { ADEN = 0x80, ADSC = 0x40, ADATE = 0x20, ADIF = 0x10, ADPS = 0x07 };
enum { AVCC_REFERENCE = 0x40, CHANNELS = 4 };

static adc_input *input;
static avr_int_vector_t *vector;
static avr_cycle_count_t started, held;
static int channel;

void fail(const char *why)
{
    fprintf(stderr, "harness: %s\n", why);
    exit(1);
}

static int adc_clock(avr_t *avr)
{
    return 1 << (avr->data[ADCSRA] & ADPS ?: 1);
}

/* Gives the cycle at which the conversion will end. */
static avr_cycle_count_t begin(avr_t *avr, avr_cycle_count_t when, int extra_clocks)
{
    channel = avr->data[ADMUX] - AVCC_REFERENCE;
    if (channel < 0 || channel >= CHANNELS)
        fail("ADMUX selects something other than A0 to A3 against AVcc");
    started = when;
    held = when + (extra_clocks + 1.5) * adc_clock(avr);
    return when + (extra_clocks + 13) * adc_clock(avr);
}

static avr_cycle_count_t finish(avr_t *avr, avr_cycle_count_t when, void *unused)
{
    int result = fmin(fmax(round(input(channel, held)), 0), 1023);

    if (avr_is_interrupt_pending(avr, vector))
        fail("a conversion was lost, so every pad is now mislabelled");
    avr->data[ADCL] = result;
    avr->data[ADCH] = result >> 8;
    avr_raise_interrupt(avr, vector);
    if (avr->data[ADCSRA] & ADATE)
        return begin(avr, when, 0);
    avr->data[ADCSRA] &= ~ADSC;
    return 0;
}

static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    uint8_t before = avr->data[ADCSRA];

    avr->data[ADCSRA] = (value & ~ADIF) | (before & (ADIF | ADSC));
    if (value & ADIF)
        avr_clear_interrupt(avr, vector);
    if (!(value & ADEN)) {
        avr->data[ADCSRA] &= ~ADSC;
        adc_stall(avr);
    } else if (value & ADSC && !(before & ADSC)) {
        avr_cycle_count_t end = begin(avr, avr->cycle, before & ADEN ? 0 : 12);

        avr_cycle_timer_register(avr, end - avr->cycle, finish, NULL);
    }
}

static void write_multiplexer(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    if (avr->data[ADCSRA] & ADSC && avr->cycle < started + adc_clock(avr))
        fail("ADMUX was written in a conversion's first ADC clock");
    avr->data[ADMUX] = value;
}

void adc_stall(avr_t *avr)
{
    avr_cycle_timer_cancel(avr, finish, NULL);
}

void adc_install(avr_t *avr, adc_input *new_input)
{
    input = new_input;
    for (int i = 0; i < avr->interrupts.vector_count; i++)
        if (avr->interrupts.vector[i]->vector == ADC_VECTOR)
            vector = avr->interrupts.vector[i];
    for (int address = ADCL; address <= ADMUX; address++) {
        avr->io[AVR_DATA_TO_IO(address)].r.c = NULL;
        avr->io[AVR_DATA_TO_IO(address)].w.c = NULL;
    }
    avr->io[AVR_DATA_TO_IO(ADCSRA)].w.c = write_control;
    avr->io[AVR_DATA_TO_IO(ADMUX)].w.c = write_multiplexer;
}
