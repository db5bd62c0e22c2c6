; Installs for the present user, without administrator rights.
; package.py defines NAME, VERSION, EXTENSION, BUNDLE, ICON, LANGUAGES and OUTPUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\qt-solitaire"
!define CLASSES "Software\Classes"
!define RECORD "QtSolitaire.Record"
!define OPEN '"$INSTDIR\${NAME}.exe" open "%1"'
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS calls pt_BR PortugueseBR. A language that it lacks is left out.
!macro Language LANGUAGE REGION CLOSE_FIRST
  !if /FileExists "${NSISDIR}\Contrib\Language files\${LANGUAGE}${REGION}.nlf"
    !insertmacro MUI_LANGUAGE "${LANGUAGE}${REGION}"
    LangString STILL_RUNNING ${LANG_${LANGUAGE}${REGION}} "${CLOSE_FIRST}"
  !endif
!macroend
!include "${LANGUAGES}"

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    FileOpen $0 "${PROGRAM}" a
    ${If} $0 != ""
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_RUNNING)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RefreshFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; By name, so that nothing else in the folder is lost, and only once all of it can go.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "$INSTDIR\${NAME}.exe"
  !insertmacro WaitUntilClosed "$INSTDIR\qt-solitaire.exe"
  Delete "$INSTDIR\${NAME}.exe"
  Delete "$INSTDIR\qt-solitaire.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "${RECORD}"
  WriteRegStr HKCU "${CLASSES}\${RECORD}" "" "${NAME}"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\DefaultIcon" "" "$INSTDIR\${NAME}.exe,0"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\shell\open\command" "" '${OPEN}'
  ; For "Open with", on a .json record or a layout.
  WriteRegStr HKCU "${CLASSES}\Applications\${NAME}.exe\shell\open\command" "" '${OPEN}'
  !insertmacro RefreshFileTypes
SectionEnd

; The player's games and settings are elsewhere, and stay.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  DeleteRegKey HKCU "${CLASSES}\${RECORD}"
  DeleteRegKey HKCU "${CLASSES}\Applications\${NAME}.exe"
  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ${If} $0 == "${RECORD}"
    DeleteRegKey HKCU "${CLASSES}\.${EXTENSION}"
  ${EndIf}
  !insertmacro RefreshFileTypes
SectionEnd
