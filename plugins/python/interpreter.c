#include "python/interpreter.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>

static const unsigned char ADAPTER_SOURCE[] = {
#include "adapter.inc"
    0};

static PyObject *adapter;

/* The state of the fork handlers. They act only on the host's forks, since Python takes care of its
 * own. */
static _Thread_local struct {
    bool is_ours;
    PyGILState_STATE lock;
} forking;

static void before_fork(void) {
    forking.is_ours = !PyGILState_Check();
    if (!forking.is_ours) return;
    forking.lock = PyGILState_Ensure();
    PyOS_BeforeFork();
}

static void after_fork_in_parent(void) {
    if (!forking.is_ours) return;
    PyOS_AfterFork_Parent();
    PyGILState_Release(forking.lock);
}

static void after_fork_in_child(void) {
    if (!forking.is_ours) return;
    PyOS_AfterFork_Child();
    PyGILState_Release(forking.lock);
}

/* Extension modules expect the interpreter's symbols to be global, and plugins are loaded with
 * local ones. */
static void share_symbols(void) {
    Dl_info library;
    if (dladdr(Py_None, &library))
        (void)dlopen(library.dli_fname, RTLD_NOW | RTLD_GLOBAL | RTLD_NOLOAD);
}

/* Initialises Python. The hash seed is fixed, so that a set of strings has the same order on every
 * run. */
static bool initialise(Error *error) {
    PyPreConfig early;
    PyPreConfig_InitPythonConfig(&early);
    early.utf8_mode = 1;
    early.configure_locale = 0;
    PyStatus status = Py_PreInitialize(&early);
    PyConfig config;
    PyConfig_InitPythonConfig(&config);
    config.use_hash_seed = 1;
    config.install_signal_handlers = config.buffered_stdio = config.write_bytecode =
        config.configure_c_stdio = 0;
    if (!PyStatus_Exception(status))
        status = PyConfig_SetBytesString(&config, &config.program_name, PYTHON_PROGRAM);
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return !PyStatus_Exception(status) ||
           FAIL_INPUT(error, "Python cannot start: %s",
                      status.err_msg ? status.err_msg : "it gives no reason");
}

/* Imports Python's signal module now, and restores the handler of Ctrl-C. The first import takes
 * over Ctrl-C, which would then stop only Python code. */
static void keep_interrupt(void) {
    struct sigaction before;
    sigaction(SIGINT, NULL, &before);
    Py_XDECREF(PyImport_ImportModule("_signal"));
    sigaction(SIGINT, &before, NULL);
}

static void load_adapter(void) {
    PyObject *code = Py_CompileString((const char *)ADAPTER_SOURCE, "<gamesolve>", Py_file_input);
    adapter = code ? PyImport_ExecCodeModule("gamesolve_adapter", code) : NULL;
    PyObject *result = adapter ? PyObject_CallMethod(adapter, "prepare", NULL) : NULL;
    if (!result) {
        PyErr_Print();
        adapter = NULL;
    }
    Py_XDECREF(result);
    Py_XDECREF(code);
}

bool interpreter_start(Error *error) {
    if (!Py_IsInitialized()) {
        share_symbols();
        if (!initialise(error)) return false;
        keep_interrupt();
        load_adapter();
        PyEval_SaveThread();
        pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    }
    return adapter || FAIL_INPUT(error, "Python lacks a part of its standard library");
}

PyObject *interpreter_adapter(void) {
    return adapter;
}

bool interpreter_explain(const char *path, Error *error) {
    PyObject *type = NULL;
    PyObject *exception = NULL;
    PyObject *trace = NULL;
    PyErr_Fetch(&type, &exception, &trace);
    PyErr_NormalizeException(&type, &exception, &trace);
    if (trace) PyException_SetTraceback(exception, trace);
    PyObject *sentence =
        PyObject_CallMethod(adapter, "explain", "ON", exception, PyUnicode_DecodeFSDefault(path));
    PyObject *bytes = sentence ? PyUnicode_AsEncodedString(sentence, "utf-8", "replace") : NULL;
    error_set(
        error, PyErr_GivenExceptionMatches(type, PyExc_MemoryError) ? ERROR_MEMORY : ERROR_INPUT,
        "%s",
        bytes ? PyBytes_AsString(bytes) : "the script raised an exception that cannot be shown");
    PyErr_Clear();
    PyObject *const owned[] = {bytes, sentence, type, exception, trace};
    for (size_t i = 0; i < sizeof owned / sizeof owned[0]; i++) Py_XDECREF(owned[i]);
    return false;
}
