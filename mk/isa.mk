# What is generated from the tables in isa/.
ISA_TABLES := isa/constants.def isa/devices.def isa/fields.def isa/opcodes.def
ISA_HEADERS := $(BUILD)/isa/isa_constants.h
ISA_PACKAGE := $(BUILD)/isa/isa_pkg.sv
ISA_FINGERPRINT := $(firstword $(shell cat $(ISA_TABLES) | cksum))U

$(BUILD)/isa/generate: isa/generate.c $(ISA_TABLES)
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) $< -o $@

$(ISA_HEADERS): $(BUILD)/isa/generate
	$< c > $@

$(ISA_PACKAGE): $(BUILD)/isa/generate
	$< systemverilog > $@

.PHONY: docs
docs: $(BUILD)/isa/generate
	$< markdown > docs/numbers.md
