/* An Arduino on a table: simavr's ATmega328P, a true ADC, piezos and buttons.

   Usage: harness IMAGE.hex START_US DRIFT. Times are microseconds on the host's clock.
   Standard input takes one command a line:

       wave PAD AT PEAK RISE SHAPE RING RING_HZ DECAY    as tests/hal/board/waves.py has it
       recording STEP COUNT    then a line of COUNT levels, STEP apart. They are numbered from 0
       replay PAD AT GAIN NUMBER    play that recording
       hum COUNTS HZ THIRD    mains hum on every pad, with that share of its third harmonic
       buttons MASK AT    hold these down from then on
       storm MASK         make these change at random every few microseconds
       baud RATE          the far end's speed; a UART at another hears and says nothing
       send HEX           bytes for the UART
       stall              stop the ADC, which starves the firmware
       run UNTIL          print, in hex on one line, what the UART sends until then          */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_hex.h>

#include "adc.h"

#define HZ 16000000
#define PADS 4
#define WAVES 6 /* On each pad. An older one has long died away. */
#define HUM_SWELL_US 20000 /* Switched on in mid-cycle, it would be a step as sharp as a tap. */
#define NOISE_COUNTS 0.7

enum { UCSR0A = 0xC0, U2X0 = 2, UBRR0L = 0xC4, PORTB = 0x25, PORTD = 0x2B };
enum { MCUSR = 0x54, EXTRF = 2, SPL = 0x5D, SPH = 0x5E };
enum { FIRMWARE_END = 0x7000, STACK = 160 }; /* A bootloader lies above, with its own stack. */

static avr_t *avr;
static double start_us, cycles_per_us;

static struct recording {
    double step;
    int count;
    float *levels;
} *recordings;

static struct wave {
    int shape;
    double at, peak, rise, ring, ring_hz, decay;
    struct recording recording; /* If it has levels, `peak` is its gain. */
} waves[PADS][WAVES];

static struct {
    double counts, hz, third, since;
} hum;

static unsigned held, storming, baud;

static double cycle_at(double at_us)
{
    return (at_us - start_us) * cycles_per_us;
}

static double recorded_counts(const struct recording *recording, double since)
{
    double at = since / recording->step;

    if (at < 0 || at >= recording->count - 1)
        return 0;

    const float *level = &recording->levels[(int)at];

    return level[0] + (level[1] - level[0]) * (at - (int)at);
}

static double wave_counts(const struct wave *wave, double at_us)
{
    double since = at_us - wave->at;

    if (wave->recording.levels)
        return wave->peak * recorded_counts(&wave->recording, since);
    if (since <= 0 || since > 8 * wave->decay)
        return 0;
    if (since < 2 * wave->rise) {
        double u = since / wave->rise, sine = sin(M_PI / 2 * u);

        return wave->peak * (double[]){sine, 1 - fabs(1 - u), sine * sine}[wave->shape];
    }
    since -= 2 * wave->rise;
    return -wave->peak * wave->ring * sin(2 * M_PI * wave->ring_hz * since / 1e6) *
           exp(-since / wave->decay);
}

static double gaussian(void)
{
    return sqrt(-2 * log(1 - drand48())) * cos(2 * M_PI * drand48());
}

static double pin_counts(int pad, avr_cycle_count_t cycle)
{
    static const double rests[] = {512, 498.3, 525.6, 507.5}; /* Resistors are never exact. */
    double counts = rests[pad] + NOISE_COUNTS * gaussian();
    double at_us = start_us + cycle / cycles_per_us;
    double phase = 2 * M_PI * hum.hz * at_us / 1e6;

    if (hum.counts)
        counts += hum.counts * fmin(1, (at_us - hum.since) / HUM_SWELL_US) *
                  (sin(phase) + hum.third * sin(3 * phase + pad));
    for (int i = 0; i < WAVES; i++)
        counts += wave_counts(&waves[pad][i], at_us);
    return counts;
}

/* A button pulls its pin to ground. Only the firmware's own pull-up can lift it again. */
static void drive_buttons(unsigned down)
{
    for (int pin = 2; pin <= 9; pin++) {
        int pulled_up = avr->data[pin < 8 ? PORTD : PORTB] >> pin % 8 & 1;
        avr_irq_t *irq = avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(pin < 8 ? 'D' : 'B'), pin % 8);

        avr_raise_irq(irq, pulled_up && !(down >> (pin - 2) & 1));
    }
}

/* simavr tells timers apart by their parameter, so each has its own copy of the mask. */
static unsigned *boxed(unsigned mask)
{
    return memcpy(malloc(sizeof mask), &mask, sizeof mask);
}

static avr_cycle_count_t hold(avr_t *avr, avr_cycle_count_t when, void *mask)
{
    drive_buttons(held = *(unsigned *)mask);
    free(mask);
    return 0;
}

static avr_cycle_count_t storm(avr_t *avr, avr_cycle_count_t when, void *unused)
{
    drive_buttons(held ^ (storming & lrand48()));
    return storming ? when + 16 + lrand48() % 144 : 0;
}

static int speeds_match(void)
{
    double own = HZ / (avr->data[UCSR0A] & U2X0 ? 8 : 16) / (avr->data[UBRR0L] + 1);

    return fabs(own / baud - 1) < 0.03;
}

static void print_byte(avr_irq_t *irq, uint32_t byte, void *unused)
{
    if (speeds_match())
        printf("%02x", byte);
}

static avr_irq_t *uart(int which)
{
    return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), which);
}

static void run(double until_us)
{
    while (avr->cycle < cycle_at(until_us)) {
        int state = avr_run(avr);

        if (state == cpu_Done || state == cpu_Crashed)
            fail("the firmware crashed");
        if (avr->pc < FIRMWARE_END && (avr->data[SPH] << 8 | avr->data[SPL]) < avr->ramend - STACK)
            fail("the stack is close to the firmware's variables");
    }
    putchar('\n');
    fflush(stdout);
}

static void read_recording(double step, int count)
{
    static int known;
    float *levels = malloc(count * sizeof *levels);

    for (int i = 0; i < count; i++)
        if (scanf("%f", &levels[i]) != 1)
            fail("a recording is cut short");
    getchar(); /* The end of their line. */
    recordings = realloc(recordings, ++known * sizeof *recordings);
    recordings[known - 1] = (struct recording){step, count, levels};
}

static void obey(const char *line)
{
    static unsigned played[PADS];
    struct wave w = {0};
    double at_us, step;
    unsigned pad, mask, byte, number;

    if (sscanf(line, "run %lf", &at_us) == 1) {
        run(at_us);
    } else if (sscanf(line, "wave %u %lf %lf %lf %d %lf %lf %lf", &pad, &w.at, &w.peak, &w.rise,
                      &w.shape, &w.ring, &w.ring_hz, &w.decay) == 8) {
        waves[pad][played[pad]++ % WAVES] = w;
    } else if (sscanf(line, "recording %lf %u", &step, &number) == 2) {
        read_recording(step, number);
    } else if (sscanf(line, "replay %u %lf %lf %u", &pad, &w.at, &w.peak, &number) == 4) {
        w.recording = recordings[number];
        waves[pad][played[pad]++ % WAVES] = w;
    } else if (!strncmp(line, "hum ", 4)) {
        sscanf(line, "hum %lf %lf %lf", &hum.counts, &hum.hz, &hum.third);
        hum.since = start_us + avr->cycle / cycles_per_us;
    } else if (sscanf(line, "buttons %u %lf", &mask, &at_us) == 2) {
        avr_cycle_timer_register(avr, fmax(1, cycle_at(at_us) - avr->cycle), hold, boxed(mask));
    } else if (sscanf(line, "storm %u", &storming) == 1) {
        avr_cycle_timer_register(avr, 1, storm, NULL);
    } else if (!strncmp(line, "send ", 5)) {
        for (line += 5; speeds_match() && sscanf(line, "%2x", &byte) == 1; line += 2)
            avr_raise_irq(uart(UART_IRQ_INPUT), byte);
    } else if (!strcmp(line, "stall\n")) {
        adc_stall(avr);
    } else if (sscanf(line, "baud %u", &baud) != 1) {
        fail("unknown command");
    }
}

static void never_sleep(avr_t *avr, avr_cycle_count_t cycles) {}

static void stay_quiet(avr_t *avr, int level, const char *format, va_list arguments) {}

int main(int argc, char **argv)
{
    uint32_t no_flags = 0;
    ihex_chunk_p code;
    char line[1024];

    if (argc != 4 || read_ihex_chunks(argv[1], &code) < 1)
        fail("usage: harness IMAGE.hex START_US DRIFT");
    start_us = atof(argv[2]);
    cycles_per_us = HZ / 1e6 * (1 + atof(argv[3]));

    avr_global_logger_set(stay_quiet);
    avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    avr->frequency = HZ;
    avr->sleep = never_sleep;
    /* The image may be a bootloader. Debian's Optiboot overhangs the flash, but runs anywhere. */
    avr->pc = avr->reset_pc = fmin(code->baseaddr, avr->flashend + 1 - code->size);
    avr_loadcode(avr, code->data, code->size, avr->pc);
    avr->data[MCUSR] = EXTRF;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_register_notify(uart(UART_IRQ_OUTPUT), print_byte, NULL);
    adc_install(avr, pin_counts);

    while (fgets(line, sizeof line, stdin))
        obey(line);
}
