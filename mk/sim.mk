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
