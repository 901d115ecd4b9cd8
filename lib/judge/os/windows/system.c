/* The program's manifest makes UTF-8 its code page, so the narrow calls take UTF-8. */
#include "judge/os/system.h"

#include "judge/os/document.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

const char puzsim_list_separator[] = ";";
const char *const puzsim_program_suffixes[] = {".exe", ".bat", ".cmd", "", NULL};
const char puzsim_python_names[] = "py python python3"; /* the last may only open the Store */
const char puzsim_stack_linker_option[] = "-static -Wl,--stack,{stack_bytes}";
const bool puzsim_has_posix_shell = false;

static atomic_bool interrupted;
static UINT usual_input_page, usual_output_page;

static HANDLE handle_of(int fd)
{
    return (HANDLE)_get_osfhandle(fd);
}

static void restore_console(void)
{
    SetConsoleCP(usual_input_page);
    SetConsoleOutputCP(usual_output_page);
}

static BOOL WINAPI restore_and_end(DWORD event)
{
    (void)event;
    restore_console();
    return FALSE;
}

void puzsim_prepare_streams(void)
{
    for (int fd = 0; fd < 3; fd++)
        _setmode(fd, _O_BINARY);
    usual_input_page = GetConsoleCP();
    usual_output_page = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    SetConsoleCtrlHandler(restore_and_end, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* children inherit this */
}

bool puzsim_is_terminal(int fd)
{
    DWORD mode;
    return GetConsoleMode(handle_of(fd), &mode) &&
           SetConsoleMode(handle_of(fd), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

size_t puzsim_terminal_columns(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(1), &screen)
               ? (size_t)(screen.srWindow.Right - screen.srWindow.Left + 1)
               : 0;
}

double puzsim_now(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

uint64_t puzsim_fresh_seed(void)
{
    LARGE_INTEGER count;
    QueryPerformanceCounter(&count);
    return (uint64_t)count.QuadPart ^ (uint64_t)GetCurrentProcessId() << 40;
}

/*
 * When the console closes, or the session ends, Windows ends the process as soon as this returns.
 * So this thread waits, until the main one has cleaned up and exits, or Windows stops waiting.
 */
static BOOL WINAPI note_interrupt(DWORD event)
{
    interrupted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

static atomic_bool deferred;

void puzsim_defer_interrupts(void)
{
    if (!atomic_exchange(&deferred, true))
        SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void puzsim_resume_interrupts(void)
{
    if (atomic_exchange(&deferred, false))
        SetConsoleCtrlHandler(note_interrupt, FALSE);
}

bool puzsim_interrupted(void)
{
    return interrupted;
}

void puzsim_end_if_interrupted(void)
{
    if (interrupted)
        exit((int)STATUS_CONTROL_C_EXIT);
}

int puzsim_open(const char *path, int flags)
{
    return _open(path, flags | _O_BINARY | _O_NOINHERIT, 0666);
}

bool puzsim_make_folder(const char *path)
{
    return _mkdir(path) == 0;
}

bool puzsim_rename(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool puzsim_sync(int fd)
{
    return _commit(fd) == 0;
}

int puzsim_open_scratch(void)
{
    char folder[MAX_PATH + 1], path[MAX_PATH];
    errno = EACCES;
    if (!GetTempPathA(sizeof folder, folder) || !GetTempFileNameA(folder, "puz", 0, path))
        return -1;
    return puzsim_open(path, _O_RDWR | _O_TEMPORARY | _O_SHORT_LIVED);
}

bool puzsim_make_scratch_folder(char path[PUZSIM_PATH_SIZE])
{
    char temporary[MAX_PATH + 1] = "";
    GetTempPathA(sizeof temporary, temporary);
    do {
        snprintf(path, PUZSIM_PATH_SIZE, "%spuzsim-%" PRIu64, temporary, puzsim_fresh_seed());
        if (puzsim_make_folder(path))
            return true;
    } while (errno == EEXIST);
    return false;
}

bool puzsim_decode_text(puzsim_text text, puzsim_bytes *utf8)
{
    static const UINT pages[] = {CP_UTF8, 949, 28591};
    WCHAR *wide = malloc((text.length + 1) * sizeof *wide);
    int count = 0;
    for (size_t i = 0; wide && count == 0 && i < sizeof pages / sizeof *pages; i++)
        count = MultiByteToWideChar(pages[i], MB_ERR_INVALID_CHARS, text.text, (int)text.length,
                                    wide, (int)text.length);
    if (count > 0)
        utf8->length = (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, count, utf8->data,
                                                   (int)utf8->capacity, NULL, NULL);
    free(wide);
    return count > 0;
}

static HANDLE open_to_ask(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool puzsim_is_file(const char *path, int fd)
{
    BY_HANDLE_FILE_INFORMATION one, other;
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool same = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &one) &&
                GetFileInformationByHandle(handle_of(fd), &other) &&
                one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
                one.nFileIndexHigh == other.nFileIndexHigh &&
                one.nFileIndexLow == other.nFileIndexLow;
    CloseHandle(file);
    return same;
}

bool puzsim_follow_links(const char *path, char target[PUZSIM_PATH_SIZE])
{
    HANDLE file = puzsim_is_link(path) ? open_to_ask(path) : INVALID_HANDLE_VALUE;
    errno = ENAMETOOLONG;
    if (file == INVALID_HANDLE_VALUE)
        return snprintf(target, PUZSIM_PATH_SIZE, "%s", path) < PUZSIM_PATH_SIZE;
    DWORD length = GetFinalPathNameByHandleA(file, target, PUZSIM_PATH_SIZE, 0);
    CloseHandle(file);
    return length > 0 && length < PUZSIM_PATH_SIZE;
}

bool puzsim_real_path(const char *path, char real[PUZSIM_PATH_SIZE])
{
    return _fullpath(real, path, PUZSIM_PATH_SIZE) && _access(real, 0) == 0;
}

bool puzsim_is_stream(const char *path)
{
    char full[PUZSIM_PATH_SIZE];
    return _fullpath(full, path, sizeof full) && strncmp(full, "\\\\.\\", 4) == 0;
}

/* A file that OneDrive keeps is a reparse point too, but stands for no other name. */
bool puzsim_is_link(const char *path)
{
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool puzsim_is_executable(const char *path)
{
    const char *extension = strrchr(path, '.');
    DWORD attributes = GetFileAttributesA(path);
    bool is_program = false;
    for (const char *const *suffix = puzsim_program_suffixes; extension && *suffix; suffix++)
        is_program |= _stricmp(extension, *suffix) == 0;
    return is_program && attributes != INVALID_FILE_ATTRIBUTES &&
           !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

const char *puzsim_own_program(void)
{
    return _pgmptr;
}
