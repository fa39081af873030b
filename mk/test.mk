# `make test` makes every check-* target of this folder, and `make test-long` every long-* one.
targets_named = $(sort $(shell grep -ohE '^$(1)-[a-z0-9-]+ *:' mk/*.mk | tr -d :))
class_stamps = $(patsubst %/,$(BUILD)/classes/%/stamp,$(sort $(dir $(wildcard $(1)))))

PROGRAM_CLASSES := $(call class_stamps,tests/programs/*/*.java)
PROBE_CLASSES := $(call class_stamps,tests/probes/*.java)
ASSEMBLER := $(BUILD)/tests/assembler/assemble
GENERATOR := $(BUILD)/tests/random/generate

.PHONY: test test-long test-products
test: SUITE := check
test-long: SUITE := long
test test-long: packages-to-test
	@echo "Building the products and the tests; the first time takes a few minutes"
	@+$(PARALLEL_MAKE) test-products
	@MAKEFLAGS="BUILD=$(BUILD)" tests/suite.sh $(BUILD)/tests/$(SUITE) $(call targets_named,$(SUITE))

# Checks run side by side, so whatever several of them need is built first.
test-products: products $(BUILD)/sim/rtl-1/cortado-sim $(PROGRAM_CLASSES) $(PROBE_CLASSES) \
    $(BUILD)/sim/waves-1/cortado-sim $(GENERATOR) $(READER) $(RUNTIME_CLASSES) $(RACE_CLASSES)

$(ASSEMBLER): $(patsubst %.c,$(BUILD)/host/%.o,$(wildcard tests/assembler/*.c) tools/fail.c)
$(GENERATOR): $(patsubst %.c,$(BUILD)/host/%.o,$(wildcard tests/random/*.c) tools/fail.c)
$(ASSEMBLER) $(GENERATOR):
	@mkdir -p $(@D)
	$(CC) $^ $(HOST_LDLIBS) -o $@

# One javac for each folder of programs. Warnings are errors, so this is their lint too.
.SECONDEXPANSION:
$(BUILD)/classes/%/stamp: $$(wildcard $$*/*.java $$*/*.bytecode) $(ASSEMBLER) | $(BUILD)/runtime/stamp
	@rm -rf $(@D) && mkdir -p $(@D)
	for source in $(filter %.bytecode,$^); do $(ASSEMBLER) $$source $(@D) || exit; done
	javac -J-XX:TieredStopAtLevel=1 -g -encoding UTF-8 -Xlint:all -Werror -d $(@D) \
	    -cp $(@D):$(BUILD)/runtime $(filter %.java,$^)
	@touch $@

.PHONY: check-programs check-opcodes check-probes check-random check-command
check-programs: model-products $(PROGRAM_CLASSES)
	@tests/programs/run.sh $(BUILD) quick

check-opcodes: $(BUILD)/classes/tests/programs/opcodes/stamp
	@mkdir -p $(BUILD)/tests/marked
	@for source in tests/programs/opcodes/*.bytecode; do \
	    $(ASSEMBLER) --mark $$source $(BUILD)/tests/marked; done
	@java -cp $(BUILD)/tests/marked:$(<D) Coverage | tail -n 1

check-probes: model-products $(PROGRAM_CLASSES) $(PROBE_CLASSES)
	@tests/probes/run.sh $(BUILD)

check-random: model-products $(GENERATOR)
	@tests/random/compare.sh $(BUILD) 1 20 --engine=model
	@tests/random/compare.sh $(BUILD) 21 24 --verify --heap=1M

check-command: model-products
	@tests/command/run.sh $(BUILD)

.PHONY: long-programs long-random
long-programs: model-products $(PROGRAM_CLASSES)
	@TIME_LIMIT=3600 tests/programs/run.sh $(BUILD) long

long-random: model-products $(GENERATOR)
	@tests/random/compare.sh $(BUILD) 1 5000 --engine=model
	@tests/random/compare.sh $(BUILD) 5001 5200 --verify --heap=1M
