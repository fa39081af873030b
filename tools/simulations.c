#define _GNU_SOURCE
#include "simulations.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fail.h"
#include "process.h"
#include "simulator.h"

enum { CHUNK_BYTES = 4096, INPUT_POLL_MILLISECONDS = 10, NO_INPUT_YET = -1 };

// Standard input is read only as far as some simulation has room for it, since it may never end.
static struct {
    GMutex lock;
    GByteArray *bytes;
    bool has_ended;
} input;

static bool has_event(int file, short events, int milliseconds) {
    return poll(&(struct pollfd){.fd = file, .events = events}, 1, milliseconds) > 0;
}

// Gives the number of bytes copied, which is 0 at the end, or NO_INPUT_YET.
static ssize_t copy_input(size_t offset, uint8_t *chunk) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&input.lock);
    if (offset == input.bytes->len && !input.has_ended) {
        if (!has_event(STDIN_FILENO, POLLIN, 0)) return NO_INPUT_YET;
        ssize_t count = read(STDIN_FILENO, chunk, CHUNK_BYTES);
        input.has_ended = count <= 0;
        if (count > 0) g_byte_array_append(input.bytes, chunk, count);
    }
    size_t count = MIN(input.bytes->len - offset, (size_t)CHUNK_BYTES);
    if (count > 0) memcpy(chunk, input.bytes->data + offset, count);
    return (ssize_t)count;
}

// Returns when the input or the simulator has ended.
static void feed_input(int simulator) {
    uint8_t chunk[CHUNK_BYTES];
    size_t sent = 0;
    for (ssize_t count; (count = copy_input(sent, chunk)) != 0;) {
        if (count == NO_INPUT_YET) {
            if (has_event(simulator, POLLERR, INPUT_POLL_MILLISECONDS)) return;
            continue;
        }
        if (write(simulator, chunk, count) != count) return;
        sent += count;
    }
}

static int new_capture(void) {
    int file = memfd_create("output", MFD_CLOEXEC);
    if (file < 0) fail_internally("can't keep a simulation's output: %s", g_strerror(errno));
    return file;
}

static GBytes *end_capture(int file) {
    size_t length = lseek(file, 0, SEEK_END);
    void *bytes = g_malloc(length);
    if (pread(file, bytes, length, 0) != (ssize_t)length)
        fail_internally("can't read a simulation's output: %s", g_strerror(errno));
    close(file);
    return g_bytes_new_take(bytes, length);
}

static void run_one(void *job, void *with_input) {
    struct simulation *simulation = job;
    int output = new_capture();
    int errors = new_capture();
    int to_simulator = -1;
    GPid child = 0;
    GError *error = NULL;
    if (!g_spawn_async_with_pipes_and_fds(NULL, (const char **)simulation->command->pdata, NULL,
                                          G_SPAWN_DO_NOT_REAP_CHILD, end_with_parent, NULL, -1,
                                          output, errors, NULL, NULL, 0, &child, &to_simulator,
                                          NULL, NULL, &error))
        fail_internally("can't start the simulator: %s", error->message);
    if (with_input) feed_input(to_simulator);
    close(to_simulator);

    int status = 0;
    waitpid(child, &status, 0);
    simulation->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_OWN_FAULT;
    simulation->output = end_capture(output);
    simulation->errors = end_capture(errors);
}

struct simulation *plan_simulation(const struct command_line *options, const char *image,
                                   uint64_t seed, char **program_arguments) {
    struct command_line own = *options;
    own.has_seed = true;
    own.seed = seed;
    own.program_arguments = program_arguments;
    struct simulation *simulation = g_new0(struct simulation, 1);
    simulation->seed = seed;
    simulation->command = simulator_command(&own, image);
    g_ptr_array_add(simulation->command, NULL);
    return simulation;
}

void run_simulations(GPtrArray *simulations, bool with_input) {
    input.bytes = g_byte_array_new();
    signal(SIGPIPE, SIG_IGN); // a program need not read all of its input
    GThreadPool *pool = g_thread_pool_new(run_one, GINT_TO_POINTER(with_input),
                                          (int)g_get_num_processors(), TRUE, NULL);
    for (unsigned i = 0; i < simulations->len; i++)
        g_thread_pool_push(pool, simulations->pdata[i], NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    signal(SIGPIPE, SIG_DFL);
}

void write_bytes(GBytes *bytes, FILE *stream) {
    size_t length = 0;
    const void *data = g_bytes_get_data(bytes, &length);
    if (length > 0) fwrite(data, 1, length, stream);
}
