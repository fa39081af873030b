# The pictures of a run, which docs/pictures.md describes.
CHART_LIBRARY := /usr/share/javascript/chart.js/chart.min.js
CHART_NOTICE := /usr/share/doc/libjs-chart.js/copyright
REPORT_PAGE := $(BUILD)/report/page.html
REPORT_SCRIPTS := $(addprefix sim/report/page/,common.js zoom.js timeline.js plots.js tables.js)
REPORT_CFLAGS := -DREPORT_PAGE='"$(REPORT_PAGE)"'
FIRMWARE_LAYOUT := $(BUILD)/report/firmware_layout.ld

$(REPORT_PAGE): sim/report/page/page.html sim/report/page/page.css $(CHART_LIBRARY) $(CHART_NOTICE) \
    $(REPORT_SCRIPTS)
	@mkdir -p $(@D)
	sed -e '/<style>/r sim/report/page/page.css' -e '/<script id="library">/r $(CHART_LIBRARY)' \
	    -e '/<script id="notice"/r $(CHART_NOTICE)' \
	    $(REPORT_SCRIPTS:%=-e '/<script id="page">/r %') $< > $@

$(FIRMWARE_LAYOUT): sim/report/firmware_layout.in $(wildcard firmware/*.h firmware/*/*.h) $(ISA_HEADERS)
	@mkdir -p $(@D)
	$(FIRMWARE_CC) $(FIRMWARE_CFLAGS) -S -x c $< -o - | grep '^LAYOUT_' > $@

$(BUILD)/host/sim/report/page.o: $(REPORT_PAGE)
$(BUILD)/firmware/firmware.elf: $(FIRMWARE_LAYOUT)

.PHONY: check-report
check-report: model-products $(BUILD)/sim/rtl-4/cortado-sim $(BUILD)/sim/waves-1/cortado-sim
	@tests/report/run.sh $(BUILD)
