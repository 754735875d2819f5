/* The board says hello until the host starts it, then reports its inputs until it is stopped. */
#include <avr/interrupt.h>
#include <avr/sleep.h>

#include "buttons.h"
#include "packets.h"
#include "outbox.h"
#include "piezos.h"
#include "sampler.h"
#include "uart.h"
#include "watchdog.h"

#define HEARTBEAT_SCANS (5000 / SCAN_US)
#define HELLO_SCANS (25000 / SCAN_US)

static bool running;
static uint8_t scans_to_beat;

static bool pong_owed;
static uint16_t ping_number;
static struct pong pong;

static void use(const struct settings *settings)
{
    piezos_use(settings->thresholds);
    buttons_use(settings->buttons);
    outbox_clear();
    scans_to_beat = 0;
}

static void stop(void)
{
    running = false;
    use(&(struct settings){0});
}

static void obey(const struct command *command)
{
    switch (command->kind) {
    case START:
        /* The host answers every hello, so START may come more than once. */
        if (!running)
            use(&command->settings);
        running = true;
        break;
    case STOP:
        stop();
        break;
    case PING:
        pong_owed = true;
        ping_number = command->number;
        pong.at_us = sampler_now_us();
        piezos_read_levels(pong.levels);
        break;
    case RESEND:
        outbox_rewind(command->number);
        break;
    }
}

static void beat(void)
{
    if (running) {
        uint32_t at_us = sampler_scan_us();

        packet_send(HEARTBEAT, outbox_next_number(), &at_us, sizeof at_us);
        scans_to_beat = HEARTBEAT_SCANS;
    } else {
        static const struct hello hello = {PROTOCOL_VERSION, SCAN_US, ADC_COUNTS};

        packet_send(HELLO, 0, &hello, sizeof hello);
        scans_to_beat = HELLO_SCANS;
    }
}

/* A heartbeat vouches for every report before it, so it waits until they have all gone. */
static void speak(void)
{
    if (pong_owed) {
        packet_send(PONG, ping_number, &pong, sizeof pong);
        pong_owed = false;
    } else if (!outbox_send() && scans_to_beat == 0) {
        beat();
    }
}

static void watch_inputs(void)
{
    piezos_watch();
    buttons_watch();
    if (scans_to_beat)
        scans_to_beat--;
    watchdog_feed();
}

int main(void)
{
    watchdog_start();
    uart_start();
    sampler_start();
    sleep_enable();
    sei();

    for (uint8_t settling = BLOCK_SAMPLES; settling;)
        settling -= sampler_next();
    piezos_zero();
    stop();

    for (;;) {
        const struct command *command = packet_receive();

        if (command)
            obey(command);
        if (uart_idle())
            speak();
        while (sampler_next())
            watch_inputs();
        sleep_cpu(); /* Until the next conversion, at the latest. */
    }
}
