# The comparison of the three data caches in docs/memory-system.md.
# Yosys is the one that fpga.mk installs, whose variables are not yet set when this file is read.
.PHONY: bench-caches
.SECONDEXPANSION:

bench-caches: all $(BUILD)/classes/bench/caches/stamp $$(FPGA_INSTALLED)
	@bench/caches/run.sh $(BUILD) $(YOSYS)
