# The tests of boards: booting, uploading, the pins, and the synthesised netlist.
board_objects = $(1:%=$(BUILD)/host/tests/rtl/board/%.o)

$(RTL_TESTS)/board: $(RTL_SOURCES) $(BOARD_SOURCES) tests/rtl/bench_pkg.sv \
    tests/rtl/board/board_bench.sv $(call board_objects,host_line flash_chip) $(DPI_OBJECTS)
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
