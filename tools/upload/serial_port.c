#include "serial_port.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glob.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include "fail.h"
#include "isa.h"

enum { WRITE_PATIENCE_MILLISECONDS = 30000 };

static const char *find_board(void) {
    const char *pattern = g_getenv("CORTADO_PORT");
    if (!pattern || !*pattern) pattern = "/dev/serial/by-id/*ULX3S*";
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        fail("no board found at %s: plug it in, or name its serial port with --port", pattern);
    if (found.gl_pathc > 1) fail("there are several boards: choose one with --port");
    return found.gl_pathv[0];
}

static _Noreturn void fail_to_open(const char *path) {
    switch (errno) {
    case ENOENT: fail("there is no port %s: is the board plugged in?", path);
    case EACCES: fail("no permission to use %s: join the group dialout, and log in again", path);
    case EBUSY:
    case EWOULDBLOCK: fail("%s is busy: close the other program that uses it", path);
    case EISDIR:
    case ENOTTY: fail("%s is not a serial port", path);
    default: fail("can't use %s: %s", path, g_strerror(errno));
    }
}

struct serial_port open_serial_port(const char *path) {
    if (!path) path = find_board();
    int descriptor = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    struct termios line;
    if (descriptor < 0 || tcgetattr(descriptor, &line) != 0 ||
        flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        fail_to_open(path);

    _Static_assert(UART_BAUD == 3000000, "the rate below must be the board's");
    line = (struct termios){.c_cflag = CS8 | CLOCAL | CREAD, .c_cc[VMIN] = 1};
    cfsetspeed(&line, B3000000);
    if (tcsetattr(descriptor, TCSANOW, &line) != 0) fail_to_open(path);
    tcflush(descriptor, TCIOFLUSH);
    return (struct serial_port){path, descriptor};
}

static size_t bytes_moved(struct serial_port port, ssize_t result) {
    if (result > 0) return (size_t)result;
    if (result < 0 && (errno == EAGAIN || errno == EINTR)) return 0;
    fail("the board at %s is gone", port.path);
}

void write_to_port(struct serial_port port, const uint8_t *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        struct pollfd room = {.fd = port.descriptor, .events = POLLOUT};
        if (poll(&room, 1, WRITE_PATIENCE_MILLISECONDS) == 0) fail("%s takes no data", port.path);
        done += bytes_moved(port, write(port.descriptor, bytes + done, count - done));
    }
}

size_t read_from_port(struct serial_port port, uint8_t *bytes, size_t most, int milliseconds) {
    struct pollfd data = {.fd = port.descriptor, .events = POLLIN};
    if (poll(&data, 1, milliseconds) <= 0) return 0;
    return bytes_moved(port, read(port.descriptor, bytes, most));
}
