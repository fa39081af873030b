# The linters. The C compilers and javac -Xlint:all already treat each warning as an error.
# The clang tools are named by version, since each version has opinions of its own.
C_FILES = $(shell find firmware isa sim tests tools -name '*.[ch]' -o -name '*.cpp')
SHELL_FILES = .ci/run $(shell find bench mk rtl sim tests tools -name '*.sh')
JAVA_FOLDERS = $(BUILD)/runtime/stamp $(call class_stamps,bench/*.java bench/*/*.java examples/*.java \
    tests/probes/*.java tests/programs/*/*.java tests/random/*.java)

TIDY_FIRMWARE_FILES = $(filter firmware/%.c tests/rtl/board/guest.c,$(C_FILES))
TIDY_HOST_FILES = $(filter-out $(TIDY_FIRMWARE_FILES),$(filter %.c,$(C_FILES)))
TIDY_HOST_FLAGS = $(HOST_CFLAGS) $(TOOL_CFLAGS) $(SIM_CFLAGS)
TIDY_FIRMWARE_FLAGS = --target=riscv32 -march=rv32ima -std=gnu17 $(ISA_FLAGS) -Ifirmware \
    -isystem /usr/lib/picolibc/riscv64-unknown-elf/include

# $(call tidy,FILES,FLAGS)
tidy = printf '%s\n' $(1) | xargs -P $(shell nproc) -I{} clang-tidy-14 --quiet {} -- $(2) \
    -fno-caret-diagnostics

LINTERS := verilator clang-format clang-tidy-host clang-tidy-firmware javac shellcheck eslint
.PHONY: lint format check-lint $(LINTERS:%=lint-%)
lint: packages-to-test
	@+$(PARALLEL_MAKE) -k $(LINTERS:%=lint-%)

check-lint:
	@for linter in $(LINTERS); do $(MAKE) lint-$$linter && echo "ok $$linter" || \
	    echo "FAIL $$linter: make lint-$$linter shows why"; done

lint-verilator: $(BUILD)/isa/isa_pkg.sv
	for cores in 1 4 8; do \
	    $(LINT_RTL) --top-module cortado -GCORES=$$cores $(RTL_SOURCES) || exit; done

lint-clang-format:
	clang-format-14 --dry-run --Werror $(C_FILES)

lint-clang-tidy-host: $(ISA_HEADERS)
	$(call tidy,$(TIDY_HOST_FILES),$(TIDY_HOST_FLAGS))

lint-clang-tidy-firmware: $(ISA_HEADERS)
	$(call tidy,$(TIDY_FIRMWARE_FILES),$(TIDY_FIRMWARE_FLAGS))

lint-javac:
	@+$(MAKE) $(JAVA_FOLDERS)

lint-shellcheck:
	shellcheck -x $(SHELL_FILES)

# The page's scripts share one scope. A Node that is not Debian's has to be told of Debian's modules.
lint-eslint:
	cat $(REPORT_SCRIPTS) tests/report/probe.js | NODE_PATH=/usr/share/nodejs \
	    eslint --stdin --format unix

format:
	clang-format-14 -i $(C_FILES)
