/* The ATmega328P's ADC as its datasheet has it, in place of simavr's. */
#pragma once

#include <simavr/sim_avr.h>

/* The voltage on a channel at a cycle, in 1/1024 of AVcc. */
typedef double adc_input(int channel, avr_cycle_count_t cycle);

void adc_install(avr_t *avr, adc_input *input);

/* No conversion ends until the firmware switches the ADC off and on. */
void adc_stall(avr_t *avr);

void fail(const char *why) __attribute__((noreturn));
