/* The watchdog interrupts; it never resets. A watchdog reset leaves the timer running at 16 ms,
   which the old Nano bootloader neither stops nor outruns, so the board would reset for ever.
   Should the firmware hang with interrupts off, the host resets it by opening the port again. */
#include "watchdog.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/wdt.h>

void watchdog_start(void)
{
    wdt_reset();
    MCUSR = 0;
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = _BV(WDIE) | _BV(WDP1) | _BV(WDP0);
}

void watchdog_feed(void)
{
    wdt_reset();
}

void restart(void)
{
    cli();
    ADCSRA = 0;
    UCSR0B = 0;
    __asm__ volatile("jmp 0");
    __builtin_unreachable();
}

ISR(WDT_vect)
{
    restart();
}
