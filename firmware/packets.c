#include "packets.h"

#include <stdbool.h>
#include <stddef.h>
#include <util/crc16.h>

#include "uart.h"

enum { END = 0xC0, ESCAPE = 0xDB, ESCAPED_END = 0xDC, ESCAPED_ESCAPE = 0xDD };

#define CRC_START 0xFFFF
#define CRC_SIZE 2

static void put_escaped(uint8_t byte)
{
    if (byte == END || byte == ESCAPE) {
        uart_put(ESCAPE);
        byte = byte == END ? ESCAPED_END : ESCAPED_ESCAPE;
    }
    uart_put(byte);
}

static uint16_t put_checked(uint16_t crc, const uint8_t *bytes, uint8_t size)
{
    while (size--) {
        crc = _crc_xmodem_update(crc, *bytes);
        put_escaped(*bytes++);
    }
    return crc;
}

void packet_send(enum kind kind, uint16_t number, const void *body, uint8_t size)
{
    const uint8_t header[] = {kind, number, number >> 8};

    uart_put(END); /* Closes any noise that came before. */
    uint16_t crc = put_checked(put_checked(CRC_START, header, sizeof header), body, size);
    put_escaped(crc >> 8);
    put_escaped(crc);
    uart_put(END);
}

static union {
    struct command command;
    uint8_t bytes[sizeof(struct command) + CRC_SIZE];
} inbox;

static bool intact(uint8_t size)
{
    uint8_t expected = inbox.command.kind == START ? sizeof(struct command)
                                                   : offsetof(struct command, settings);
    uint16_t crc = CRC_START;

    if (size != expected + CRC_SIZE)
        return false;
    for (uint8_t i = 0; i < size; i++)
        crc = _crc_xmodem_update(crc, inbox.bytes[i]);
    return crc == 0; /* As it is for any message followed by its own CRC. */
}

const struct command *packet_receive(void)
{
    static uint8_t size;
    static bool escaped;
    uint8_t byte;

    if (!uart_get(&byte))
        return NULL;
    if (byte == END) {
        bool good = intact(size);

        size = escaped = 0;
        return good ? &inbox.command : NULL;
    }
    if (escaped) {
        byte = byte == ESCAPED_END ? END : ESCAPE;
        escaped = false;
    } else if (byte == ESCAPE) {
        escaped = true;
        return NULL;
    }
    if (size < sizeof inbox)
        inbox.bytes[size++] = byte;
    else
        size = UINT8_MAX; /* Too long to be a command. */
    return NULL;
}
