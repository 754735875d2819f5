/* Numbers the reports, and keeps the latest so that the host can ask for them again. */
#pragma once

#include <stdbool.h>

#include "protocol.h"

void outbox_clear(void);

/* Room for a struct block or a struct edge, for the caller to fill. */
void *outbox_add(enum kind kind);

/* Sends the oldest unsent report. False if there is none. */
bool outbox_send(void);

/* Goes back to the report with this number, if it is still here. */
void outbox_rewind(uint16_t number);

uint16_t outbox_next_number(void);
