# The commands in the README and the labs, run as they are written. docs/labs/README.md has more.
LAB_PAGES := README.md $(wildcard docs/labs/*.md)

# The checks of the variants run beside these, and must not build the same simulators at once.
SNOOPING_SIMULATOR := $(BUILD)/sim/rtl-snoop-4/cortado-sim
test-long: export UNCACHED_SIMULATOR := $(BUILD)/sim/rtl-none-4/cortado-sim
test-products: $(SNOOPING_SIMULATOR) $(UNCACHED_SIMULATOR)

.PHONY: check-labs long-labs lint-labs
check-labs: products $(SNOOPING_SIMULATOR) $(BUILD)/sim/waves-1/cortado-sim
	@tests/labs/self_test.sh $(BUILD)
	@tests/labs/run.sh $(BUILD) quick $(LAB_PAGES)

long-labs: products
	@TIME_LIMIT=1800 tests/labs/run.sh $(BUILD) long $(LAB_PAGES)

lint-javac: lint-labs
lint-labs: $(BUILD)/litmus/stamp
	$(LITMUS_JAVAC) -cp $(<D):$(BUILD)/runtime -d $(BUILD)/tests/labs docs/labs/*.java
