# Cycles per bytecode on the default processor. OPTIONS are passed to `cortado run`.
.PHONY: bench bench-everyday long-bench
bench: all
	@+$(PARALLEL_MAKE) $(BUILD)/classes/bench/stamp
	@bench/run.sh $(BUILD) $(OPTIONS)

bench-everyday: all
	@+$(PARALLEL_MAKE) $(BUILD)/classes/bench/everyday/stamp $(BUILD)/classes/tests/programs/parallel/stamp
	@bench/everyday/run.sh $(BUILD)

long-bench: products $(BUILD)/classes/bench/stamp
	@bench/run.sh $(BUILD) --verify && echo "ok the benchmarks' checksums under --verify"
