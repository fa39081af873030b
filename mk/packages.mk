# The targets that a newcomer types. Each installs what is missing, and only then starts a second
# make, which can take the tools for granted.
PARALLEL_MAKE = $(MAKE) --no-print-directory -s $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

JDK_HOME := $(shell tools/packages.sh jdk)
export PATH := $(if $(JDK_HOME),$(JDK_HOME)/bin:)$(PATH)

# Java 17 names files by the locale, and scripts read what tools print.
export LC_ALL := C.UTF-8

# The command builds other simulators on first use. From then on they are kept up to date here.
SIMULATORS = $(sort $(BUILD)/sim/rtl-4/cortado-sim $(wildcard $(BUILD)/sim/*-[1-8]/cortado-sim))

.PHONY: all run products model-products packages-to-build packages-to-test
all: packages-to-build
	@echo "Building $(BUILD)/bin/cortado and its simulators; the first time takes a few minutes"
	@+$(PARALLEL_MAKE) products

run: all
	$(BUILD)/bin/cortado run examples/Primes.java

packages-to-build packages-to-test: packages-to-%:
	@tools/packages.sh install run,build,$*

# All that --engine model needs.
model-products: $(BUILD)/bin/cortado $(BUILD)/firmware/firmware.elf $(BUILD)/runtime/stamp \
    $(BUILD)/sim/model/cortado-sim $(BUILD)/javac.jsa

products: $(SIMULATORS) model-products
