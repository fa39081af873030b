#!/bin/bash
# run.sh BUILD JDK: what the linker makes of broken, unsupported and unusual class files and jars.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"
here=$(realpath "$(dirname "$0")") jdk=$2
cd "$work" || exit

compile() { javac -J-XX:TieredStopAtLevel=1 -nowarn -d "$@"; }

# prints TITLE OUTPUT ARGUMENT...
prints() {
    cortado run --engine model "${@:3}"
    check "$1" gave 0 "$2"
}

said() { gave 2 "" && paste -sd ' ' "$work/err" | grep -E -- "$1"; }

# refuses TITLE PATTERN ARGUMENT...
refuses() {
    TIME_LIMIT=30 cortado link -o app.elf "${@:3}"
    check "$1 is refused" said "$2"
}

# overwrite FILE OFFSET BYTES
overwrite() { printf '%b' "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none; }

# Makes Bad.class, whose main method is the standard input.
assemble() {
    { echo ".static main '([Ljava/lang/String;)V'" && cat; } >Bad.bytecode
    "$build/tests/assembler/assemble" Bad.bytecode .
}

check_unsupported_code() {
    prints "a library's cold paths link, and throw by name" "3plain
cortado.UnsupportedError: this constructor of java.io.FileInputStream is not supported
java.lang.NoClassDefFoundError: class library.Absent is not on the class path" "${with[@]}" ColdPaths
    refuses "a file" 'java:28: java.io.FileReader .* OpensFile.main -> OpensFile.open$' "${with[@]}" OpensFile
    refuses "a library method that must open a file" \
        'FileInputStream .* CallsDoomedMethod.main -> library.Shelf.sizeOnDisk$' "${with[@]}" CallsDoomedMethod
    refuses "reflection in a callback" 'getDeclaredMethods .* ReflectsInCallback.main -> .*lambda' \
        "${with[@]}" ReflectsInCallback
    refuses "a direct buffer" 'ByteBuffer.allocateDirect is not' "${with[@]}" AllocatesDirectly
    refuses "compression" 'GZIPOutputStream is not' "${with[@]}" Compresses
    refuses "a collator" 'Collator.getInstance is not' "${with[@]}" Collates
    refuses "a random UUID" 'SecureRandom.* java.util.UUID.randomUUID' "${with[@]}" DrawsUuid
    refuses "a resource" 'Class.getResourceAsStream is not' "${with[@]}" ReadsResource
    refuses "a loader's resource" 'ClassLoader.getResourceAsStream is not' "${with[@]}" AsksLoaderForResource
    prints "a library reads the resources that literals name, and learns which are absent" "null
[0, 127, -128, -1]
cortado.UnsupportedError: Cortado cannot read the resource library/unnamed.txt
cortado.UnsupportedError: Cortado cannot read the resource Square.class
0 2
java.util.MissingResourceException: Can't find bundle for base name library.absent, locale en_GB
aye nay
oui nay" \
        -cp program:library.jar:changed SeeksResources
    refuses "a native method" 'native method CallsNative.beep' "${with[@]}" CallsNative
    refuses "another module" 'java.awt.Point .* outside java.base' "${with[@]}" LeavesJavaBase
    refuses "a missing class" 'library.Absent is not on the class path' "${with[@]}" UsesAbsent
    refuses "a missing superclass" 'Outsider: class library.Shelf is not' -cp program Outsider
}

check_changed_library() {
    refuses "a missing method" 'Shelf.class has no method sizeOnDisk' -cp program:changed CallsDoomedMethod
    refuses "a field that is no longer static" 'Shelf.count is not static' -cp program:changed Counts
    refuses "a private field" 'Shelf.opened, which is private' -cp program:changed ReadsPrivateField
    refuses "a store to a final field" 'Shelf.limit, which is final' -cp program:changed AssignsFinalField
    refuses "another package's method" 'Shelf.tidy, which is not public' -cp program:changed CallsPackageMethod
    refuses "overriding a final method" 'Shelf.lend, which is final' -cp program:changed OverridesFinalMethod
    prints "an abstract method throws" \
        "java.lang.AbstractMethodError: Square has no implementation of library.Shape.describe" \
        -cp program:changed Square
    prints "a package's own method is not overridden from outside" "shelf outsider" "${with[@]}" Outsider
}

check_jars() {
    jar --create --file 'multi release.jar' -C library library/Shelf.class
    mkdir -p versions/META-INF/versions/{11,18}
    cp -r changed/library versions/META-INF/versions/11
    cp -r library/library versions/META-INF/versions/18
    printf 'Main-Class: Prints\r\n Release\r\nClass-Path: none.jar multi%%20release.jar\r\n' >manifest
    jar --create --file app.jar --manifest manifest -C program PrintsRelease.class
    prints "a manifest's class path" "base" app.jar
    (cd versions && zip -qr '../multi release.jar' META-INF/versions)
    prints "versions count only in a multi-release jar" "base" app.jar
    echo 'Multi-Release: true' >versions/META-INF/MANIFEST.MF
    (cd versions && zip -q '../multi release.jar' META-INF/MANIFEST.MF)
    prints "a multi-release jar" "changed" app.jar

    cp library.jar bundle.jar && (cd program && zip -q ../bundle.jar ./*.class)
    cortado link -o app.elf bundle.jar --main ColdPaths
    check "a library that the program's jar bundles may have cold paths" gave 0 ""
    refuses "a file in the program's own jar" 'FileReader .* OpensFile.main' bundle.jar --main OpensFile

    head -c 300 app.jar >cut.jar
    refuses "a truncated jar" 'cut.jar: broken jar' cut.jar
    (cd program && zip -q0X ../corrupt.jar CallsNative.class)
    overwrite corrupt.jar 100 '\xff\xff'
    refuses "a wrong checksum" 'corrupt.jar\(CallsNative.class\): broken jar: CRC' corrupt.jar
    refuses "a jar without main" 'no class in library.jar has a method' library.jar
    truncate -s 20M Huge.class && zip -q huge.jar Huge.class
    refuses "a huge class file" 'Huge.class: too large' Huge.class
    refuses "a huge entry" 'huge.jar\(Huge.class\): too large' huge.jar
}

check_null_messages() {
    compile bare -g:none -encoding UTF-8 "$here/../programs/library/NullMessages.java"
    prints "messages about null without the names of variables" "$(java -cp bare NullMessages)" -cp bare NullMessages
}

check_class_files() {
    assemble <"$here/Narrowing.bytecode"
    prints "narrow results and stores" "$(printf '%s\n' -127 65535 0 -32768 1 3)" Bad.class
    assemble <"$here/OldLiteral.bytecode"
    overwrite Bad.class 4 '\x00\x03\x00\x2d'
    prints "a class literal of Java 1.1" "class [Ljava.util.Stack;" Bad.class
    overwrite Bad.class 4 '\x00\x00\x00\x41'
    refuses "Java 21" 'Bad.class: class file version 65 \(Java 21\) is too new' Bad.class
    overwrite Bad.class 4 '\xff\xff\x00\x3d'
    refuses "a preview feature" 'Bad.class: uses preview' Bad.class
    overwrite Bad.class 0 'text'
    refuses "a wrong magic number" 'Bad.class: not a class file' Bad.class
    for size in 0 9 60 -1; do
        head -c "$size" program/Counts.class >Cut.class
        refuses "a class file cut at $size" 'Cut.class: truncated' Cut.class
    done
    cat program/Counts.class - <<<"" >Long.class
    refuses "a byte too many" 'Long.class: malformed class file: extra bytes' Long.class
    for i in $(seq 24); do echo "at$i: astore_1 jsr at$((i + 1)) jsr at$((i + 1)) return"; done |
        sed '1s/^/jsr at1 /; $s/$/ at25: astore_1 ret 1/; s/astore_1 jsr/astore_2 jsr/; s/return/ret 2/' | assemble
    refuses "a thicket of subroutines" 'Bad.class: in Bad.main: too large' Bad.class
    printf 'return .static many (%s)V return' "$(printf 'J%.0s' {1..128})" | assemble
    refuses "a method with 256 argument slots" 'Bad.class: malformed class file: method many' Bad.class
}

check_ill_typed_code() {
    while IFS='|' read -r cause body; do
        assemble <<<"$body"
        refuses "'$body'" "Bad.class: .*$cause" Bad.class
    done < <(sed '/^#/d; s/ *| /|/' "$here/ill-typed.txt")
}

check_wrong_jdk() {
    mkdir -p jdk/jmods module/classes/java/lang
    reads jdk app.jar
    check "a JDK without modules is refused" said 'java.base.jmod is missing'
    printf '\xca\xfe\xba\xbe\x00\x00\x00\x41' >module/classes/java/lang/Object.class
    (cd module && zip -qr ../module.zip classes)
    printf 'JM\x01\x00' | cat - module.zip >jdk/jmods/java.base.jmod
    reads jdk app.jar
    check "JDK 21 is refused" said 'java.base.jmod: this is JDK 21'
}

# reads JDK JAR
reads() {
    "$build/tests/linker/read_classes" "$1" "$build/runtime" "$2" Main >out 2>err
    code=$?
}

check_real_jars() {
    for name in commons-lang3 commons-collections4 guava; do
        reads "$jdk" "/usr/share/java/$name.jar"
        check "every method of $name is verified and desugared" gave 0 ""
    done
}

compile library "$here"/sources/library/*.java
compile changed "$here"/sources/changed/*.java
compile program -cp library "$here"/sources/program/*.java
printf 'yes=aye\nno=nay' >library/library/words.properties
printf 'yes=oui' >library/library/words_fr.properties
printf '\x00\x7f\x80\xff' | tee library/library/table.bin >library/library/unnamed.txt
(cd library && jar --create --file ../library.jar library/{Sh*.class,*.properties,table.bin,unnamed.txt})
with=(-cp program:library.jar)

check_unsupported_code
check_changed_library
check_jars
check_null_messages
check_class_files
check_ill_typed_code
check_wrong_jdk
check_real_jars
