# The `cortado` command, with the linker in it.
CORTADO := $(BUILD)/bin/cortado
# A board gets the same image and the same console as a simulator.
TOOL_SOURCES := $(shell find tools -name '*.c') $(addprefix sim/host/,console.c disassemble.c image_file.c progress.c) \
    sim/host/source_lines.c sim/model/floating_point.c
TOOL_CFLAGS = -Itools/linker -Isim -DBUILD_FOLDER='"$(BUILD)"' \
    -DSOURCE_FROM_BUILD='"$(shell realpath -m --relative-to=$(BUILD) .)"'

$(BUILD)/host/tools/%.o: HOST_CFLAGS += $(TOOL_CFLAGS)

$(CORTADO): $(TOOL_SOURCES:%.c=$(BUILD)/host/%.o)
	@mkdir -p $(@D)
	$(CC) $^ $(HOST_LDLIBS) -o $@

# An archive of javac's own classes, ready parsed, which takes a third off a short compilation.
$(BUILD)/javac.jsa:
	@mkdir -p $(BUILD)/javac-training
	javac -J-XX:ArchiveClassesAtExit=$@ -J-XX:+UseSerialGC -J-Xlog:disable -g -proc:none \
	    -d $(BUILD)/javac-training examples/Primes.java
