# The manual's tables of cycles, checked against the RTL.
CYCLE_CASES := $(BUILD)/tests/cycles/cases.elf

$(CYCLE_CASES): tests/cycles/cases.S tests/cycles/harness.inc $(BUILD)/lockstep/layout.ld
	@mkdir -p $(@D)
	$(LOCKSTEP_GCC) -nostdlib -e 0 -T $(filter %.ld,$^) $< -o $@

.PHONY: check-cycles
check-cycles: $(BUILD)/sim/rtl-1/cortado-sim $(CYCLE_CASES)
	@tests/cycles/run.sh $(BUILD) $(CYCLE_CASES) docs/architecture.md
