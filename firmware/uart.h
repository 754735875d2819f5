/* The serial port: 500,000 baud, 8N1, buffered both ways. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void uart_start(void);

bool uart_get(uint8_t *byte);

/* Whether all that was put has gone, which leaves room for the longest packet. */
bool uart_idle(void);

void uart_put(uint8_t byte);
