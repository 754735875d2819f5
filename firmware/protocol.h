/* What the board and the host say to each other. docs/protocol.md is the reference. */
#pragma once

#include <stdint.h>

#define PROTOCOL_VERSION 2
#define PADS 4
#define BLOCK_SAMPLES 24

enum kind {
    /* To the host. */
    HELLO = 'H',
    HEARTBEAT = 'B',
    PONG = 'P',
    BLOCK = 'L',
    EDGE = 'E',
    /* From the host. */
    START = 's',
    STOP = 'x',
    PING = 'p',
    RESEND = 'r',
};

/* The AVR is little-endian and pads nothing, so these are the bytes on the wire. */

struct hello {
    uint8_t version;
    uint16_t scan_us;
    uint16_t counts; /* The converter's range. */
};

struct settings {
    uint16_t thresholds[PADS]; /* 0 switches a piezo off. */
    uint8_t buttons;           /* One bit for each button in use. */
};

struct level {
    uint16_t rest;
    uint16_t swing;
};

struct pong {
    uint32_t at_us;
    struct level levels[PADS];
};

struct block {
    uint32_t at_us; /* Of the last sample. */
    uint8_t pad;
    int16_t samples[BLOCK_SAMPLES];
};

struct edge {
    uint32_t at_us;
    uint8_t button;
    uint8_t down;
};
