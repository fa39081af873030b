#include "process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fail.h"
#include "files.h"

static sigset_t awaited_signals(void) {
    static const int NUMBERS[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++) sigaddset(&signals, NUMBERS[i]);
    return signals;
}

static int pass_signals_until_exit(pid_t child, const sigset_t *signals) {
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t sent;
        int number = sigwaitinfo(signals, &sent);
        // What the terminal sends, such as Ctrl-C, has reached the child already.
        if (number > 0 && number != SIGCHLD && sent.si_code == SI_USER) kill(child, number);
    }
    return status;
}

static _Noreturn void end_like_child(int status) {
    if (WIFEXITED(status)) exit(WEXITSTATUS(status));
    int number = WTERMSIG(status);
    switch (number) {
    case SIGABRT:
    case SIGBUS:
    case SIGFPE:
    case SIGILL:
    case SIGSEGV:
    case SIGTRAP: fail_internally("%s", g_strsignal(number));
    default: raise(number); exit(128 + number);
    }
}

void end_with_parent(void *unused) {
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

const char *continue_with_scratch_folder(void) {
    sigset_t signals = awaited_signals();
    sigset_t usual_mask;
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &signals, &usual_mask);

    GError *error = NULL;
    const char *scratch = g_dir_make_tmp("cortado-XXXXXX", &error);
    if (!scratch) fail("can't make a temporary folder: %s", error->message);

    prctl(PR_SET_CHILD_SUBREAPER, 1);
    pid_t child = fork();
    if (child < 0) fail_internally("can't fork: %s", g_strerror(errno));
    if (child == 0) {
        end_with_parent(NULL);
        sigprocmask(SIG_SETMASK, &usual_mask, NULL);
        return scratch;
    }

    int status = pass_signals_until_exit(child, &signals);
    while (wait(NULL) > 0) continue; // an orphaned javac may still be writing to the folder
    remove_tree(scratch);
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    end_like_child(status);
}

void add_arguments(GPtrArray *arguments, ...) {
    va_list words;
    va_start(words, arguments);
    for (char *word; (word = va_arg(words, char *));) g_ptr_array_add(arguments, word);
    va_end(words);
}

static char **terminated(GPtrArray *arguments) {
    g_ptr_array_add(arguments, NULL);
    return (char **)arguments->pdata;
}

bool run_quietly(GPtrArray *arguments, char **environment, GString **messages) {
    char **words = terminated(arguments);
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    GError *error = NULL;
    if (!g_spawn_sync(NULL, words, environment, G_SPAWN_SEARCH_PATH, end_with_parent, NULL, &output,
                      &errors, &status, &error))
        fail("can't start %s: %s", words[0], error->message);
    *messages = g_string_append(g_string_new(output), errors);
    return status == 0;
}

void become_program(GPtrArray *arguments) {
    char **words = terminated(arguments);
    execvp(words[0], words);
    fail_internally("can't start %s: %s", words[0], g_strerror(errno));
}
