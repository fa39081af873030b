# The simulators: the reference model, and the RTL under Verilator. docs/verification.md has more.
SIM_CFLAGS = -Isim $(REPORT_CFLAGS)
sim_objects = $(patsubst %.c,$(BUILD)/host/%.o,$(1))
SIM_HOST_OBJECTS := $(call sim_objects,$(wildcard sim/host/*.c sim/checker/*.c sim/report/*.c) tools/fail.c)
MODEL_OBJECTS := $(call sim_objects,$(wildcard sim/model/*.c))
MODEL_SIM := $(BUILD)/sim/model/cortado-sim

$(BUILD)/host/sim/%.o: HOST_CFLAGS += $(SIM_CFLAGS)
$(MODEL_OBJECTS): HOST_CFLAGS += -flto

$(MODEL_SIM): $(SIM_HOST_OBJECTS) $(MODEL_OBJECTS)
	@mkdir -p $(@D)
	$(CC) -O3 -flto $^ $(HOST_LDLIBS) -o $@

# One simulator for each number of cores: sim/rtl-N, and the slower sim/waves-N for --waves. Another
# cache or arbiter than the default is part of the name, as in sim/rtl-snoop-tdma-N.
HARNESS_OBJECTS := $(SIM_HOST_OBJECTS) $(filter-out %/machine.o %/devices.o,$(MODEL_OBJECTS)) \
    $(call sim_objects,$(wildcard sim/rtl/*.c) sim/sdram.c)
HARNESS_HEADERS := tools/fail.h sim/rtl/verilated_top.h sim/sdram.h sim/host/pins.h \
    sim/host/statistics.h
SIM_PACKAGES := $(filter %_pkg.sv,$(RTL_SOURCES)) sim/rtl/sim_pkg.sv
SIM_OPTIMIZATION := -O2
SIM_CORES := $(foreach kind,rtl waves,$(kind) $(kind)-snoop $(kind)-none)
# $(call sim_options,NAME) gives what Verilator needs for the words of that name.
sim_options = $(foreach word,$(subst -, ,$(1)),$($(word)_OPTIONS))
waves_OPTIONS := --trace-fst --trace-structs -DWAVES -y sim/rtl
snoop_OPTIONS := -GCACHE='"snoop"'
none_OPTIONS := -GCACHE='"none"'
tdma_OPTIONS := -GARBITER='"tdma"'
verilated_core = $(BUILD)/sim/$(1)-core/verilated
.SECONDARY: $(HARNESS_OBJECTS)

# Verilator finds modules by their file names, and does nothing if none that it used has changed.
# GCC is slow on long functions, hence the split. Warnings are left to `make lint`.
SIM_SEARCH := $(RTL_FOLDERS:%=-y %)
VERILATE = verilator --cc --build -j 2 -O3 --x-assign fast --x-initial unique -Wno-lint -Wno-fatal \
    --output-split 40000 --output-split-cfuncs 4000 $(SIM_SEARCH) \
    -MAKEFLAGS '-s OPT_FAST=$(SIM_OPTIMIZATION) OPT_GLOBAL=-O1' $(SAME_COMPILER) $(SIM_PACKAGES)

# What one version of Verilator made can't be linked with what another makes.
VERILATOR_STAMP := $(BUILD)/sim/verilator-$(word 2,$(shell verilator --version 2> /dev/null)).stamp
$(VERILATOR_STAMP):
	@rm -rf $(@D)/*/verilated $(@D)/verilator-*.stamp
	@mkdir -p $(@D) && touch $@

# A core is compiled once, whatever their number; sim/rtl/core_proxy.sv says how.
.PRECIOUS: $(call verilated_core,%)/Vsim_core__ALL.a
$(call verilated_core,%)/Vsim_core__ALL.a: $(RTL_SOURCES) $(SIM_PACKAGES) sim/rtl/sim_core.sv \
    sim/rtl/sim_view.sv $(VERILATOR_STAMP)
	@mkdir -p $(@D)
	+flock $(@D) $(VERILATE) $(call sim_options,$*) --top-module sim_core --Mdir $(@D) \
	    sim/rtl/sim_core.sv > /dev/null
	@touch $@

# $(call simulator_rule,NAME,NAME OF ITS CORE). A simulator gets its name only when it is whole.
define simulator_rule
$(patsubst %,$(BUILD)/sim/$(1)-%/cortado-sim,1 2 3 4 5 6 7 8): $(BUILD)/sim/$(1)-%/cortado-sim: \
    sim/rtl/sim_top.sv sim/rtl/core_proxy.sv \
    sim/rtl/verilated_top.cpp $(HARNESS_HEADERS) $(HARNESS_OBJECTS) \
    $(call verilated_core,$(2))/Vsim_core__ALL.a
	@mkdir -p $$(@D)/verilated && rm -f $$@ $$@.new
	+flock $$(@D)/verilated $$(VERILATE) $(call sim_options,$(1)) --exe --top-module sim_top -GCORES=$$* \
	    --Mdir $$(@D)/verilated \
	    -CFLAGS '-DCORES=$$* $(addprefix -I,$(abspath sim tools $(call verilated_core,$(2))))' \
	    -LDFLAGS '$$(abspath $$(filter %.o %.a,$$^)) $$(HOST_LDLIBS)' -o $$(abspath $$@).new \
	    $$(filter %.sv,$$^) $$(abspath $$(filter %.cpp,$$^)) > /dev/null
	@mv $$@.new $$@
endef
$(foreach core,$(SIM_CORES),$(foreach name,$(core) $(core)-tdma, \
    $(eval $(call simulator_rule,$(name),$(core)))))

.PHONY: lint-harness
lint-verilator: lint-harness
lint-harness: $(SIM_PACKAGES)
	$(LINT_RTL) $(SIM_SEARCH) --top-module sim_core $^ sim/rtl/sim_core.sv \
	    -DWAVES sim/rtl/sim_view.sv
	$(LINT_RTL) -Wno-UNUSEDPARAM $(SIM_SEARCH) --top-module sim_top $^ \
	    sim/rtl/sim_top.sv sim/rtl/core_proxy.sv
	$(LINT_RTL) --top-module cortado $(call sim_options,snoop-tdma) $(RTL_SOURCES)
	$(LINT_RTL) --top-module cortado $(call sim_options,none) $(RTL_SOURCES)

# Random programs: $(LOCKSTEP)/riscv-SEED.elf and $(LOCKSTEP)/bytecode-SEED.elf.
LOCKSTEP := $(BUILD)/lockstep
LOCKSTEP_OBJECTS := $(call sim_objects,$(wildcard tests/lockstep/*.c))
LOCKSTEP_GCC = riscv64-unknown-elf-gcc -march=rv32ima_zicsr -mabi=ilp32 $(ISA_FLAGS)

$(LOCKSTEP_OBJECTS): HOST_CFLAGS += $(SIM_CFLAGS)

$(LOCKSTEP)/generate: $(LOCKSTEP_OBJECTS) $(call sim_objects,tools/fail.c)
	@mkdir -p $(@D)
	$(CC) $^ $(HOST_LDLIBS) -o $@

$(LOCKSTEP)/layout.ld: tests/lockstep/layout.ld $(ISA_HEADERS)
	@mkdir -p $(@D)
	$(LOCKSTEP_GCC) -E -P -x c $< -o $@

$(LOCKSTEP)/%.elf: $(LOCKSTEP)/generate $(LOCKSTEP)/layout.ld tests/lockstep/runtime.S
	$< $(subst -, ,$*) > $(@:.elf=.S)
	$(LOCKSTEP_GCC) -Itests/lockstep -nostdlib -T $(LOCKSTEP)/layout.ld $(@:.elf=.S) -o $@

rtl_simulators = $(1:%=$(BUILD)/sim/rtl-%/cortado-sim)

.PHONY: check-lockstep check-simulator long-lockstep
check-lockstep: $(MODEL_SIM) $(call rtl_simulators,1 4) $(LOCKSTEP)/generate
	@MAKEFLAGS= tests/lockstep/run.sh $(BUILD) 1 5 1 4

long-lockstep: $(MODEL_SIM) $(call rtl_simulators,1 2 4 8) $(LOCKSTEP)/generate
	@MAKEFLAGS= tests/lockstep/run.sh $(BUILD) 101 300 1 2
	@MAKEFLAGS= tests/lockstep/run.sh $(BUILD) 301 315 4 8

check-simulator: model-products $(call rtl_simulators,4)
	@tests/lockstep/host.sh $(BUILD)

RACE_CLASSES := $(patsubst %,$(BUILD)/classes/tests/%/stamp,races probes programs/threads)

.PHONY: check-races
check-races: model-products $(call rtl_simulators,4) $(RACE_CLASSES)
	@tests/races/run.sh $(BUILD)

VARIANT_PRODUCTS := model-products $(RACE_CLASSES) $(BUILD)/classes/tests/variants/stamp

.PHONY: check-variants long-variants
check-variants: $(VARIANT_PRODUCTS) $(call rtl_simulators,4 tdma-4 snoop-4)
	@tests/variants/run.sh $(BUILD) tdma snoop

long-variants: $(VARIANT_PRODUCTS) $(call rtl_simulators,none-4)
	@tests/variants/run.sh $(BUILD) none
