# Tests of the linker's front stages: bad input, other people's jars, and fuzzing.
READER_SOURCES := tests/linker/read_classes.c $(shell find tools/linker/front -name '*.c')
READER := $(BUILD)/tests/linker/read_classes
FUZZ_TARGET := $(BUILD)/fuzz/read_classes

$(BUILD)/host/tests/linker/%.o: HOST_CFLAGS += -Itools/linker

$(READER): $(READER_SOURCES:%.c=$(BUILD)/host/%.o)
	@mkdir -p $(@D)
	$(CC) $^ $(HOST_LDLIBS) -o $@

FUZZ_CC := AFL_QUIET=1 afl-clang-fast -fsanitize=address,undefined -fno-sanitize-recover=all

$(BUILD)/fuzz/%.o: %.c $(ISA_HEADERS)
	@mkdir -p $(@D)
	$(FUZZ_CC) $(HOST_CFLAGS) -O1 -w -Itools/linker -MMD -MP -c $< -o $@

$(FUZZ_TARGET): $(READER_SOURCES:%.c=$(BUILD)/fuzz/%.o)
	$(FUZZ_CC) $^ $(HOST_LDLIBS) -o $@

FUZZ_NEEDS := $(FUZZ_TARGET) $(BUILD)/runtime/stamp \
    $(addprefix $(BUILD)/classes/tests/programs/,language/stamp library/stamp opcodes/stamp)

.PHONY: check-linker check-fuzz long-fuzz
check-linker: model-products $(READER) $(BUILD)/tests/assembler/assemble
	@tests/linker/run.sh $(BUILD) $(JDK_HOME)

check-fuzz: $(FUZZ_NEEDS)
	@tests/linker/fuzz.sh $(BUILD) $(JDK_HOME) -s 1 -E 10000

long-fuzz: $(FUZZ_NEEDS)
	@tests/linker/fuzz.sh $(BUILD) $(JDK_HOME) -V 600
