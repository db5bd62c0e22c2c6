/* Windows has icuuc.dll and a working mscms.dll, and Wine 8 does not. Every function of theirs that Qt
   imports is exported as this one, which answers "no converter" or "no colour profile". */
void *nothing(void) { return 0; }
