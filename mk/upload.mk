# The tests of boards: booting, uploading and the pins.
$(RTL_TESTS)/board: $(RTL_SOURCES) $(BOARD_SOURCES) tests/rtl/bench_pkg.sv \
    tests/rtl/board/flash_chip_pkg.sv tests/rtl/board/board_bench.sv \
    $(patsubst %,$(BUILD)/host/tests/rtl/board/%.o,host_line flash_chip) $(DPI_OBJECTS)
	$(call build_bench,board_bench,$(filter %.sv,$^))

$(RTL_TESTS)/guest.elf: tests/rtl/board/guest.c $(BARE_SOURCES)
	@mkdir -p $(@D)
	$(call link_bare,$(call isa_constant,POOL_BASE))

# The boot ROM of a processor with another instruction set.
$(RTL_TESTS)/other/loader.elf: ISA_FINGERPRINT := 1U
$(RTL_TESTS)/other/loader.elf: $(LOADER_SOURCES)
	@mkdir -p $(@D)
	$(call link_bare,$(call isa_constant,BOOT_ROM_BYTES))

.PHONY: check-upload long-upload check-pins check-bitstream
UPLOAD_TEST_PRODUCTS := model-products $(BOOT_ROM) \
    $(addprefix $(RTL_TESTS)/,board guest.elf other/boot_rom.hex)
check-upload: $(UPLOAD_TEST_PRODUCTS)
	@tests/rtl/board/run.sh $(BUILD) quick

long-upload: $(UPLOAD_TEST_PRODUCTS)
	@tests/rtl/board/run.sh $(BUILD) long

check-pins: products $(BUILD)/classes/tests/pins/stamp
	@tests/pins/run.sh $(BUILD)

check-bitstream:
	@MAKEFLAGS= tests/rtl/board/bitstream.sh $(BUILD)

# The netlist of the Icepi Zero's bitstream, among Yosys's models of its cells.
NETLIST := $(BUILD)/tests/netlist
NETLIST_FPGA := $(BUILD)/fpga/icepi-zero-$(word 1,$(CHIP.25k))
NETLIST_OBJECTS := $(SDRAM_OBJECTS) $(patsubst %,$(BUILD)/host/%.o,tests/netlist/board_parts \
    tests/rtl/board/flash_chip tools/upload/packets $(addprefix sim/host/,console image_file progress))

$(BUILD)/host/tests/netlist/%.o: HOST_CFLAGS += -Isim

# The pad's model asks whether its input T floats, which none does and Verilator can't tell.
$(NETLIST)/netlist.v: $(NETLIST_FPGA)/netlist.json
	@mkdir -p $(@D) && cp $< $(@D)
	cd $(@D) && $(YOSYS) -q -p 'read_json netlist.json; delete t:$$scopeinfo' \
	    -p 'splitnets; opt_clean -purge; rename -hide; write_verilog -noattr netlist.v' \
	    -p 'write_file cells.v +/ecp5/common_sim.vh; write_file -a cells.v +/ecp5/ccu2c_sim.vh'
	sed -i "s/T === 1'bz/1'b0/" $(@D)/cells.v

# Optimising so much code takes GCC longer than it saves.
$(NETLIST)/bench: $(ISA_PACKAGE) rtl/io/pins_pkg.sv rtl/io/uart_receiver.sv \
    tests/rtl/board/flash_chip_pkg.sv $(sort $(wildcard tests/netlist/*.sv)) $(NETLIST)/netlist.v \
    $(NETLIST_OBJECTS)
	verilator --binary --top-module netlist_bench --Mdir $(@D)/verilated -o $(abspath $@) \
	    --timescale 1ns/1fs -Wno-fatal -Wno-lint -Wno-style -DNO_INCLUDES \
	    --x-initial unique --output-split 0 -MAKEFLAGS '-s OPT_FAST=-O0' $(SAME_COMPILER) \
	    -LDFLAGS '$(abspath $(filter %.o,$^)) $(HOST_LDLIBS)' \
	    $(filter %.sv %.v,$^) $(@D)/cells.v > /dev/null

.PHONY: long-netlist
long-netlist: model-products $(BUILD)/classes/tests/netlist/stamp
	@$(MAKE) -s BOARD=icepi-zero $(NETLIST)/bench
	@tests/netlist/run.sh $(BUILD) $(call isa_constant,CLOCK_HZ)
