# Cycles per bytecode on the default processor. OPTIONS are passed to `cortado run`.
.PHONY: bench bench-further bench-everyday bench-host long-bench
bench: all
	@+$(PARALLEL_MAKE) $(BUILD)/classes/bench/stamp
	@bench/run.sh $(BUILD) $(OPTIONS)

bench-further: all
	@+$(PARALLEL_MAKE) $(BUILD)/classes/bench/further/stamp
	@bench/further/run.sh $(BUILD)

bench-host: all
	@+$(PARALLEL_MAKE) $(BUILD)/classes/bench/stamp $(BUILD)/sim/rtl-1/cortado-sim \
	    $(BUILD)/classes/tests/programs/library/stamp $(BUILD)/classes/tests/programs/parallel/stamp
	@bench/host.sh $(BUILD)

bench-everyday: all
	@+$(PARALLEL_MAKE) $(BUILD)/classes/bench/everyday/stamp $(BUILD)/classes/tests/programs/parallel/stamp
	@bench/everyday/run.sh $(BUILD)

long-bench: products $(BUILD)/classes/bench/stamp
	@bench/run.sh $(BUILD) --verify && echo "ok the benchmarks' checksums under --verify"
