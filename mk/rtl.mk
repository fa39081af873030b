# The processor's sources, and the benches of everything outside the cores.
RTL_FILES := $(wildcard rtl/*.sv rtl/core/*.sv rtl/memory/*.sv rtl/io/*.sv)
RTL_SOURCES := $(ISA_PACKAGE) $(filter %_pkg.sv,$(RTL_FILES)) $(filter-out %_pkg.sv,$(RTL_FILES))
