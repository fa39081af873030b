# The bench of the floating-point unit. docs/floating-point.md has more.
FLOAT_BENCH := $(BUILD)/tests/float/bench

$(BUILD)/host/tests/float/%.o: HOST_CFLAGS += -Isim

$(FLOAT_BENCH): $(ISA_PACKAGE) $(wildcard rtl/float/*.sv tests/float/*.sv) \
    $(BUILD)/host/tests/float/cases.o $(BUILD)/host/sim/model/floating_point.o
	$(call build_bench,float_bench,-y rtl/float -y tests/float $(filter %_pkg.sv %_bench.sv,$^))

.PHONY: check-float long-float
check-float: $(FLOAT_BENCH)
	@tests/float/run.sh $< 5 100000

long-float: $(FLOAT_BENCH)
	@tests/float/run.sh $< 10 5000000
