# The Java side of the firmware: what replaces or joins the classes of the JDK's java.base.
RUNTIME_SOURCES := $(shell find firmware/java -name '*.java')

# Plain StringBuilder calls keep string concatenation usable before anything is initialised.
$(BUILD)/runtime/stamp: $(RUNTIME_SOURCES) firmware/java/replacements.txt
	rm -rf $(@D)
	@javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -Xlint:all -Werror -XDstringConcat=inline -XDignore.symbol.file \
	    --patch-module java.base=firmware/java -d $(@D) $(RUNTIME_SOURCES)
	cp firmware/java/replacements.txt $(@D)
	touch $@

# Jars that Debian builds, and the places where Cortado is meant to differ from HotSpot.
TEST_JARS := /usr/share/java/commons-lang3.jar:/usr/share/java/commons-collections4.jar
TEST_JARS := $(TEST_JARS):/usr/share/java/guava.jar
TEST_JARS := $(TEST_JARS):/usr/share/java/slf4j-api.jar:/usr/share/java/slf4j-simple.jar

# Guava's class files name annotations that it does not ship.
$(BUILD)/tests/library/stamp: $(wildcard tests/library/*.java)
	@javac -J-XX:TieredStopAtLevel=1 -Xlint:all,-classfile,-path -Werror -cp $(TEST_JARS) -d $(@D) $^
	@touch $@

.PHONY: check-library
check-library: model-products $(BUILD)/tests/library/stamp
	@for source in tests/library/*.java; do CLASSES=$(BUILD)/tests/library:$(TEST_JARS) \
	    tests/program.sh $(BUILD) $${source%.java} --engine=model; done
