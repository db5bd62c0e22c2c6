/* A Windows program that runs the Linux program TOOL, waits for it, and passes on its output and status.
   Wine would start TOOL by itself, but would neither wait nor translate the paths. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef LONG(WINAPI *Spawn)(char *const words[], int wait);

/* Wine shows / as drive Z. */
static char *as_unix(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *word = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, word, size, NULL, NULL);
    for (char *c = word; *c; c++)
        if (*c == '\\') *c = '/';
    for (char *drive; (drive = strstr(word, "Z:/")) || (drive = strstr(word, "z:/"));)
        memmove(drive, drive + 2, strlen(drive + 2) + 1);
    return word;
}

int wmain(int count, wchar_t **given) {
    wchar_t folder[MAX_PATH];
    char log[MAX_PATH];
    GetCurrentDirectoryW(MAX_PATH, folder);
    snprintf(log, sizeof log, "%s/%lu.log", LOGS, GetCurrentProcessId());

    char *start[] = {"/bin/sh", "-c", "exec >\"$0\" 2>&1; cd \"$1\" && shift && exec \"$@\"",
                     log,       as_unix(folder), TOOL};
    int used = sizeof start / sizeof *start;
    char **words = memcpy(calloc(used + count, sizeof *words), start, sizeof start);
    for (int i = 1; i < count; i++) words[used++] = as_unix(given[i]);
    int status = ((Spawn)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp"))(words, TRUE);

    FILE *output = fopen(log, "rb");
    for (int c; (c = getc(output)) != EOF;) putchar(c);
    fclose(output);
    remove(log);
    return status;
}
