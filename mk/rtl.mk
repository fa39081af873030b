# The processor's sources, and the benches of everything outside the cores.
RTL_FILES := $(wildcard rtl/*.sv rtl/core/*.sv rtl/float/*.sv rtl/memory/*.sv rtl/io/*.sv)
RTL_SOURCES := $(ISA_PACKAGE) $(filter %_pkg.sv,$(RTL_FILES)) $(filter-out %_pkg.sv,$(RTL_FILES))

# Newer Verilators object to an unnamed `if` that only stops the build, and to the power-up values of
# the reset generator. An older one refuses to waive a warning that it does not have.
waiver = $(shell verilator --lint-only -Wno-$(1) /dev/null 2>&1 | grep -q Unknown || echo -Wno-$(1))
LINT_RTL = verilator --lint-only -Wall $(call waiver,GENUNNAMED) $(call waiver,PROCASSINIT)

# Verilator would use the compiler that built it, which may not suit our objects and libraries.
SAME_COMPILER = -MAKEFLAGS 'CXX=$(CXX) LINK=$(CXX) AR=$(AR)'

RTL_TESTS := $(BUILD)/tests/rtl
SDRAM_OBJECTS := $(BUILD)/host/sim/sdram.o $(BUILD)/host/tools/fail.o
BENCH_SOURCES := tests/rtl/bench_pkg.sv tests/rtl/memory_fixture.sv tests/rtl/benches.sv \
    $(wildcard tests/rtl/*_bench.sv)

$(BUILD)/host/tests/rtl/%.o: HOST_CFLAGS += -Isim

$(RTL_TESTS)/sdram-test: $(BUILD)/host/tests/rtl/sdram_test.o $(SDRAM_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $^ $(HOST_LDLIBS) -o $@

# $(call build_bench,TOP,ARGUMENTS) links the objects that its rule names.
build_bench = mkdir -p $(@D)/verilated && rm -f $@ && \
    verilator --binary --top-module $(1) --Mdir $(@D)/verilated/$(1) -o $(abspath $@) $(2) \
    --x-initial unique --output-split 0 -MAKEFLAGS '-s OPT_FAST=-O1' $(SAME_COMPILER) \
    $(abspath $(filter %.o,$^)) -LDFLAGS '$(HOST_LDLIBS)' > /dev/null
DPI_OBJECTS := $(BUILD)/host/tests/rtl/sdram_dpi.o $(SDRAM_OBJECTS)

# Verilator finds the modules that the benches use by their file names.
$(RTL_TESTS)/benches: $(ISA_PACKAGE) rtl/bus_pkg.sv rtl/memory/memory_pkg.sv rtl/io/pins_pkg.sv \
    $(BENCH_SOURCES) $(wildcard rtl/memory/*.sv rtl/io/*.sv) $(DPI_OBJECTS)
	$(call build_bench,benches,-y rtl/memory -y rtl/io $(filter %_pkg.sv $(BENCH_SOURCES),$^))

TRAFFIC := traffic-1 traffic-3 traffic-8 tdma-3

.PHONY: check-rtl long-rtl
check-rtl: $(RTL_TESTS)/sdram-test $(RTL_TESTS)/benches
	@$(RTL_TESTS)/sdram-test
	@tests/rtl/run.sh $(RTL_TESTS)/benches 3 200000 uart directed $(TRAFFIC)

# These runs outlast the 64 ms in which each row must be refreshed.
long-rtl: $(RTL_TESTS)/benches
	@tests/rtl/run.sh $< 5 5000000 $(TRAFFIC)
