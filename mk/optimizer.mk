.PHONY: check-optimizer
check-optimizer: model-products $(BUILD)/classes/tests/optimizer/stamp
	@tests/optimizer/run.sh $(BUILD)
