# `cortado litmus`, and the memory rules broken on purpose. docs/memory-model.md has more.
LITMUS_HARNESS := $(BUILD)/litmus/stamp
LITMUS_JAVAC = javac -J-XX:TieredStopAtLevel=1 -g -encoding UTF-8 -Xlint:all -Werror

products: $(LITMUS_HARNESS)

$(LITMUS_HARNESS): $(wildcard litmus/harness/*.java) $(BUILD)/runtime/stamp
	@rm -rf $(@D)
	$(LITMUS_JAVAC) -cp $(BUILD)/runtime -d $(@D) $(filter %.java,$^)
	@touch $@

.PHONY: lint-litmus check-litmus check-litmus-command long-litmus long-mutations
lint-javac: lint-litmus
lint-litmus: $(LITMUS_HARNESS)
	$(LITMUS_JAVAC) -cp $(<D):$(BUILD)/runtime -d $(BUILD)/tests/litmus litmus/tests/*.java

check-litmus: products
	@tests/litmus/outcomes.sh $(BUILD) --rounds 60

check-litmus-command: products
	@tests/litmus/command.sh $(BUILD)

long-litmus: products
	@TIME_LIMIT=7200 tests/litmus/outcomes.sh $(BUILD) --rounds 1000 --seeds 4

long-mutations:
	@MAKEFLAGS= tests/mutations/run.sh $(BUILD)
