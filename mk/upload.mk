# The tests of booting and uploading, on a simulated board.
$(RTL_TESTS)/board: $(RTL_SOURCES) $(BOARD_SOURCES) tests/rtl/bench_pkg.sv \
    tests/rtl/board/board_bench.sv $(BUILD)/host/tests/rtl/board/host_line.o $(DPI_OBJECTS)
	$(call build_bench,board_bench,-DBOOT_ROM='"$(abspath $(BOOT_ROM))"' $(filter %.sv,$^))

$(RTL_TESTS)/guest.elf: tests/rtl/board/guest.c $(BARE_SOURCES)
	@mkdir -p $(@D)
	$(call link_bare,$(call isa_constant,POOL_BASE))

.PHONY: check-upload long-upload
UPLOAD_TEST_PRODUCTS := $(BUILD)/bin/cortado $(RTL_TESTS)/board $(RTL_TESTS)/guest.elf $(BOOT_ROM)
check-upload: $(UPLOAD_TEST_PRODUCTS)
	@tests/rtl/board/run.sh $(BUILD) quick

long-upload: $(UPLOAD_TEST_PRODUCTS) model-products
	@tests/rtl/board/run.sh $(BUILD) long
