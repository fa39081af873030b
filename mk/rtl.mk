# The processor's sources, and the benches of the memory system, the devices and the divider.
# A package must come after those that it imports: they are in the order of these folders, and
# then of the alphabet.
RTL_FOLDERS := rtl $(addprefix rtl/,core microcode float memory io)
RTL_FILES := $(foreach folder,$(RTL_FOLDERS),$(sort $(wildcard $(folder)/*.sv)))
RTL_SOURCES := $(ISA_PACKAGE) $(filter %_pkg.sv,$(RTL_FILES)) $(filter-out %_pkg.sv,$(RTL_FILES))

LINT_RTL := verilator --lint-only -Wall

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

$(RTL_TESTS)/divider: $(ISA_PACKAGE) rtl/bus_pkg.sv rtl/core/control_pkg.sv rtl/core/core_pkg.sv \
    rtl/core/divider.sv tests/divider/divider_bench.sv
	$(call build_bench,divider_bench,$^)

.PHONY: check-divider
check-divider: $(RTL_TESTS)/divider
	@$< > $<.log 2>&1 && echo "ok divider: $$(head -n 1 $<.log)" || \
	    echo "FAIL divider: $$(head -n 1 $<.log)"
