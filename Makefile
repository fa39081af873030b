BUILD ?= build

ifneq ($(words $(abspath $(BUILD)) $(CURDIR)),2)
$(error make and Verilator can't build in a folder whose path has a space: $(CURDIR), BUILD=$(BUILD))
endif

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror
ISA_FLAGS = -Iisa -I$(BUILD)/isa -DISA_FINGERPRINT=$(ISA_FINGERPRINT)
HOST_LIBRARIES := glib-2.0 gio-2.0 libzip libelf libcjson
HOST_CFLAGS = -std=gnu17 -O2 -g $(WARNINGS) $(ISA_FLAGS) -Itools \
    $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(HOST_LIBRARIES)))
HOST_LDLIBS = $(shell pkg-config --libs $(HOST_LIBRARIES)) -lm

include mk/isa.mk
include $(filter-out mk/isa.mk,$(wildcard mk/*.mk))

$(BUILD)/host/%.o: %.c $(ISA_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -MMD -MP -c $< -o $@

-include $(shell find $(BUILD) -name '*.d' -not -path '*/verilated/*' 2>/dev/null)

.PHONY: all clean
clean:
	rm -rf $(BUILD)
