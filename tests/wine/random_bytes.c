/* Stands in for bcryptprimitives.dll, which Rust code such as resvg links to and Wine 8 lacks. */
int SystemFunction036(void *buffer, unsigned long size); /* RtlGenRandom, in advapi32 */
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) {
    return SystemFunction036(buffer, size) & 0xff;
}
