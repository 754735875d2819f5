#include "uart.h"

#include <avr/interrupt.h>
#include <avr/io.h>

#define BAUD 500000
#include <util/setbaud.h>

#define IN_SIZE 32
#define OUT_SIZE 128 /* A block's packet with every byte escaped takes 118. */

static volatile uint8_t in[IN_SIZE], in_head, in_tail;
static volatile uint8_t out[OUT_SIZE], out_head, out_tail;

void uart_start(void)
{
    UCSR0A = USE_2X << U2X0; /* A bootloader may have left it set. */
    UBRR0 = UBRR_VALUE;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXEN0) | _BV(RXCIE0) | _BV(TXEN0);
}

/* An overrun spoils a command's CRC, and the host asks again. */
ISR(USART_RX_vect)
{
    in[in_head++ % IN_SIZE] = UDR0;
}

ISR(USART_UDRE_vect)
{
    if (uart_idle())
        UCSR0B &= ~_BV(UDRIE0);
    else
        UDR0 = out[out_tail++ % OUT_SIZE];
}

bool uart_get(uint8_t *byte)
{
    if (in_tail == in_head)
        return false;
    *byte = in[in_tail++ % IN_SIZE];
    return true;
}

bool uart_idle(void)
{
    return out_tail == out_head;
}

void uart_put(uint8_t byte)
{
    out[out_head % OUT_SIZE] = byte;
    out_head++;
    UCSR0B |= _BV(UDRIE0);
}
