# Proofs of the memory system's RTL. docs/proofs.md has more.
# Yosys is the one that fpga.mk installs, whose variables are not yet set when this file is read.
.PHONY: check-formal long-formal
.SECONDEXPANSION:

check-formal: $(ISA_PACKAGE) $$(FPGA_INSTALLED)
	@tests/formal/run.sh $(BUILD) $(YOSYS) tests/formal/quick.plan

long-formal: $(ISA_PACKAGE) $$(FPGA_INSTALLED)
	@TIME_LIMIT=3600 tests/formal/run.sh $(BUILD) $(YOSYS) tests/formal/long.plan
