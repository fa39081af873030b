# The simulators: the reference model, and the RTL under Verilator. docs/verification.md has more.
SIM_CFLAGS := -Isim
sim_objects = $(patsubst %.c,$(BUILD)/host/%.o,$(1))
SIM_HOST_OBJECTS := $(call sim_objects,$(wildcard sim/host/*.c) tools/fail.c)
MODEL_OBJECTS := $(call sim_objects,$(wildcard sim/model/*.c))
MODEL_SIM := $(BUILD)/sim/model/cortado-sim

$(BUILD)/host/sim/%.o: HOST_CFLAGS += $(SIM_CFLAGS)
$(MODEL_OBJECTS): HOST_CFLAGS += -flto

$(MODEL_SIM): $(SIM_HOST_OBJECTS) $(MODEL_OBJECTS)
	@mkdir -p $(@D)
	$(CC) -O3 -flto $^ $(HOST_LDLIBS) -o $@

# One simulator for each number of cores: sim/rtl-N, and the slower sim/waves-N for --waves.
HARNESS_OBJECTS := $(SIM_HOST_OBJECTS) $(filter-out %/machine.o %/devices.o,$(MODEL_OBJECTS)) \
    $(call sim_objects,$(wildcard sim/rtl/*.c) sim/sdram.c)
HARNESS_SOURCES := $(RTL_SOURCES) sim/rtl/sim_top.sv sim/rtl/verilated_top.cpp
HARNESS_HEADERS := $(ISA_HEADERS) sim/rtl/verilated_top.h sim/sdram.h sim/host/statistics.h
SIM_OPTIMIZATION := -O2
.SECONDARY: $(HARNESS_OBJECTS)

# $(call verilate,MORE_OPTIONS). Warnings are left to `make lint`.
define verilate
@mkdir -p $(@D)/verilated && rm -f $@
+verilator --cc --exe --build -j 2 -O3 --x-assign fast --x-initial unique -Wno-lint -Wno-fatal $(1) \
    --top-module sim_top -GCORES=$* --Mdir $(@D)/verilated -o $(abspath $@) \
    -CFLAGS '-DCORES=$* $(addprefix -I,$(abspath sim $(BUILD)/isa))' \
    -LDFLAGS '$(abspath $(filter %.o,$^)) $(HOST_LDLIBS)' \
    -MAKEFLAGS '-s OPT_FAST=$(SIM_OPTIMIZATION) OPT_GLOBAL=-O1' \
    $(filter %.sv,$^) $(abspath $(filter %.cpp,$^)) > /dev/null
endef

$(BUILD)/sim/rtl-%/cortado-sim: $(HARNESS_SOURCES) $(HARNESS_HEADERS) $(HARNESS_OBJECTS)
	$(call verilate)

$(BUILD)/sim/waves-%/cortado-sim: $(HARNESS_SOURCES) $(HARNESS_HEADERS) $(HARNESS_OBJECTS)
	$(call verilate,--trace-fst --trace-structs)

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

.PHONY: check-lockstep long-lockstep
check-lockstep: $(MODEL_SIM) $(call rtl_simulators,1 4) $(LOCKSTEP)/generate
	@MAKEFLAGS= tests/lockstep/run.sh $(BUILD) 1 8 1 4

long-lockstep: $(MODEL_SIM) $(call rtl_simulators,1 2 4 8) $(LOCKSTEP)/generate
	@MAKEFLAGS= tests/lockstep/run.sh $(BUILD) 101 300 1 2 4 8
