/* Stands in for Windows' bcryptprimitives.dll, which Wine 8 lacks. See test-wine.sh. */
#include <windows.h>

/* This is RtlGenRandom, which advapi32 exports under another name. */
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
