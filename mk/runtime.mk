# The checks of the scheduler and the collector that HotSpot's output cannot judge.
RUNTIME_CLASSES := $(BUILD)/classes/tests/runtime/stamp

# These programs use cortado.Processor.
$(RUNTIME_CLASSES): $(wildcard tests/runtime/*.java) tests/probes/Hiccup.java $(BUILD)/runtime/stamp
	@rm -rf $(@D) && mkdir -p $(@D)
	javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror -cp $(BUILD)/runtime -d $(@D) $(filter %.java,$^)
	@touch $@

.PHONY: check-runtime check-protocol long-protocol long-mutants long-soak pauses
check-runtime: model-products $(RUNTIME_CLASSES)
	@tests/runtime/run.sh $(BUILD)

check-protocol:
	@tests/protocol/run.sh moving

long-protocol:
	@tests/protocol/run.sh marking

long-mutants: model-products $(RUNTIME_CLASSES) $(BUILD)/classes/tests/programs/gc/stamp
	@tests/runtime/mutate.sh $(BUILD)

long-soak: model-products $(RUNTIME_CLASSES)
	@tests/runtime/soak.sh $(BUILD) model 10000
	@tests/runtime/soak.sh $(BUILD) rtl 500

# Prints the figures of docs/collector.md.
pauses: model-products $(RUNTIME_CLASSES)
	@tests/runtime/measure.sh $(BUILD)
