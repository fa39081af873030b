# Cycles per bytecode on the default processor. OPTIONS are passed to `cortado run`.
.PHONY: bench long-bench
bench: all
	@+$(PARALLEL_MAKE) $(BUILD)/classes/bench/stamp
	@bench/run.sh $(BUILD) $(OPTIONS)

long-bench: products $(BUILD)/classes/bench/stamp
	@bench/run.sh $(BUILD) --verify && echo "ok the benchmarks' checksums under --verify"
