# Installing, and the Debian package. docs/installing.md has more.
PREFIX ?= /usr/local

# The path reaches the shell through the environment, where no character needs quoting.
install uninstall: export DESTINATION = $(DESTDIR)$(PREFIX)

.PHONY: install uninstall package check-install long-install
install: all
	@tools/install.sh add "$$DESTINATION" $(BUILD)
	@echo "Installed $$DESTINATION/bin/cortado; the manual and the examples are in $$DESTINATION/share/cortado"

uninstall:
	@tools/install.sh remove "$$DESTINATION"

package: all
	@tools/packages.sh install package
	@tools/debian_package.sh $(BUILD)

products: $(BUILD)/cortado.1
$(BUILD)/cortado.1: tools/man_page.h2m $(BUILD)/bin/cortado
	help2man --no-info --include $^ --output $@

check-install: products
	@tests/install/quick.sh $(BUILD)

long-install: products
	@TIME_LIMIT=1800 tests/install/long.sh $(BUILD)
