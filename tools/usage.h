// What --help and --version print.
#ifndef CORTADO_USAGE_H
#define CORTADO_USAGE_H

#define VERSION "Cortado 0.3\n"

#define USAGE                                                                                      \
    "Usage: cortado run  [options] INPUT... [-- ARG...]  compile, link and simulate\n"             \
    "   or: cortado link [options] INPUT... -o app.elf   link only\n"                              \
    "   or: cortado disasm [options] INPUT...            show bytecode beside its source\n"        \
    "   or: cortado litmus [options] [TEST...]           test the memory model\n"                  \
    "   or: cortado upload [--port DEVICE] INPUT...      the same as run, on a board\n"            \
    "   or: cortado doctor                               list what is missing, and how to get "    \
    "it\n"                                                                                         \
    "\n"                                                                                           \
    "An INPUT is a .java or .class file, a folder of them, a .jar, a class name on the\n"          \
    "class path, or a linked .elf. A TEST is a .java file, a folder, or the start of the\n"        \
    "names of Cortado's own tests, which all run if there is none.\n"                              \
    "\n"                                                                                           \
    "Linking:\n"                                                                                   \
    "  -cp PATH                folders and jars, separated by colons\n"                            \
    "  --main CLASS            the class to start, if several have a main method\n"                \
    "  -O0, -O2                javac's own bytecodes, or optimised and folded (default)\n"         \
    "  --heap SIZE             such as 1M or 512k (default: all free memory)\n"                    \
    "  --gc realtime|stw|none  the collector (default: realtime)\n"                                \
    "  --no-defrag             never move an object\n"                                             \
    "  --dump-ir FOLDER        write what each stage of the linker made\n"                         \
    "\n"                                                                                           \
    "Simulating:\n"                                                                                \
    "  --cores N               1 to 8 (default: 4)\n"                                              \
    "  --engine rtl|model      the hardware (default), or the quick reference model\n"             \
    "  --cache KIND            invalidate (default), or for comparison snoop or none\n"            \
    "  --arbiter rr|tdma       round robin (default), or timing that no other core affects\n"      \
    "  --seed N                random initial state, stalls and start skew\n"                      \
    "  --seeds N               run N seeds, and group the runs by what they gave\n"                \
    "  --rounds N              of each litmus test, for each seed (default: 200)\n"                \
    "  --verify                check the hardware and the Java memory model as it runs\n"          \
    "  --races                 report the program's data races and stale reads, at -O0\n"          \
    "  --all-races             the same, with those in the class library\n"                        \
    "  --pins SCRIPT           work buttons and inputs, as in 1s:button0=1,1.1s:button0=0\n"       \
    "  --max-cycles N          stop then, with a thread dump\n"                                    \
    "  --stats FILE            write counters as JSON\n"                                           \
    "  --report FILE.html      write a page of timelines, pauses, caches and a profile\n"          \
    "  --trace FILE.json       write the timeline for Perfetto\n"                                  \
    "  --waves FILE.fst        write waveforms, and a GTKWave view in FILE.gtkw\n"                 \
    "  --waves-from CYCLE      start them late\n"                                                  \
    "  --waves-to CYCLE        end them early\n"                                                   \
    "  --log FILE              write each instruction as it retires, with its source line\n"       \
    "  --log-from CYCLE        start that log late\n"                                              \
    "  --profile FILE          write the cycles spent in each method\n"                            \
    "\n"                                                                                           \
    "Disassembling:\n"                                                                             \
    "  --method TEXT           the methods whose names contain TEXT (default: your own)\n"         \
    "\n"                                                                                           \
    "Uploading:\n"                                                                                 \
    "  --port DEVICE           the board's serial port (default: the one ULX3S)\n"                 \
    "  --flash                 also keep the program, to start after each power-up\n"              \
    "\n"                                                                                           \
    "The exit code is the program's, or 2 for bad usage or input, 124 for --max-cycles,\n"         \
    "Ctrl-C or a deadlock, and 125 for a fault in Cortado. docs/command.md has more.\n"

#endif
