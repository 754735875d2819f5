/* Packets on the serial line: kind, number, body and CRC, between SLIP delimiters. */
#pragma once

#include "protocol.h"

struct command {
    uint8_t kind;
    uint16_t number;
    struct settings settings; /* Only with START. */
};

/* Call only while uart_idle(). */
void packet_send(enum kind kind, uint16_t number, const void *body, uint8_t size);

/* Reads one byte. Gives the command that it completes, valid until the next call, or NULL. */
const struct command *packet_receive(void);
