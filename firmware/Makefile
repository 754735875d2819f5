BUILD ?= build
PORT ?= $(firstword $(wildcard /dev/ttyACM* /dev/ttyUSB*))
AVRDUDE ?= avrdude

AVR_FLAGS := -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu11 -O2 -flto -Wall -Wextra -Werror
HEX := $(BUILD)/ratscrew.hex
UPLOAD = $(AVRDUDE) -p atmega328p -c arduino -P $(PORT) -x attempts=3 -D -U flash:w:$(HEX):i

.PHONY: flash clean

$(HEX): $(BUILD)/ratscrew.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/ratscrew.elf: $(wildcard *.c *.h) Makefile
	@command -v avr-gcc >/dev/null || \
		{ echo "No AVR compiler. Run: sudo apt-get install gcc-avr avr-libc" >&2; exit 1; }
	@mkdir -p $(BUILD)
	avr-gcc $(AVR_FLAGS) -o $@ $(filter %.c,$^)

# An Uno's bootloader and a new Nano's listen at 115,200 baud; an old Nano's at 57,600.
flash: $(HEX)
	@command -v $(AVRDUDE) >/dev/null || \
		{ echo "No avrdude. Run: sudo apt-get install avrdude" >&2; exit 1; }
	@test -e "$(PORT)" || \
		{ echo "No board found. Plug it in, or name its port: PORT=/dev/ttyUSB0" >&2; exit 1; }
	$(UPLOAD) -b 115200 || $(UPLOAD) -b 57600

clean:
	$(RM) $(HEX) $(BUILD)/ratscrew.elf
