# The firmware: C for the cores' RISC-V side, linked once at its final addresses.
FIRMWARE_CC := riscv64-unknown-elf-gcc --specs=picolibc.specs -mabi=ilp32
FIRMWARE_SOURCES := $(shell find firmware -path firmware/loader -prune -o -name '*.[cS]' -print)
FIRMWARE_OBJECTS := $(FIRMWARE_SOURCES:%=$(BUILD)/%.o)

# s10 and s11 hold the allocation buffer. Objects are plain memory, read under many types.
FIRMWARE_CFLAGS = -march=rv32ima_zicsr -ffixed-s10 -ffixed-s11 -std=gnu17 -O2 -g $(WARNINGS) \
    -fno-strict-aliasing -ffp-contract=off -ffunction-sections -msmall-data-limit=0 \
    --param=min-pagesize=0 $(ISA_FLAGS) -Ifirmware

$(BUILD)/firmware/%.o: firmware/% $(ISA_HEADERS)
	@mkdir -p $(@D)
	$(FIRMWARE_CC) $(FIRMWARE_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/firmware/firmware.ld: firmware/firmware.ld $(ISA_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(ISA_FLAGS) -E -P -x c $< -o $@

# The libraries are built for rv32im: no variant has atomics without compressed instructions.
$(BUILD)/firmware/firmware.elf: $(BUILD)/firmware/firmware.ld $(FIRMWARE_OBJECTS)
	$(FIRMWARE_CC) -march=rv32im -nostartfiles -DPICOLIBC_INTEGER_PRINTF_SCANF -T $^ -lm -o $@
