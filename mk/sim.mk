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
