; The installer, for NSIS 3. packaging/windows/installer.py puts the definitions before this
; text, and the languages after it.

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\${COMMAND}.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define FILE_CLASS "KlondikeQt.Game"
!define CLASS_KEY "Software\Classes\${FILE_CLASS}"
!define EXTENSION_KEY "Software\Classes\.${EXTENSION}"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${COMMAND}"

Name "${NAME}"
OutFile "${TARGET}"
SetCompressor /SOLID lzma
SetCompressorDictSize 32
ManifestDPIAware true
BrandingText "${NAME} ${VERSION}"

; For the current user alone, so Windows asks for no administrator.
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; Windows' own colours, or the pages stay black on white in a contrast theme.
!define MUI_BGCOLOR "SYSCLR:Window"
!define MUI_TEXTCOLOR "SYSCLR:WindowText"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Description)$\r$\n$\r$\n$_CLICK"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows cannot replace a running program, and half of an update would not start.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; The player's data is in another folder, and nothing else in this one is touched.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\${CLI_COMMAND}.exe"
    RMDir /r "$INSTDIR\_internal"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\${CLI_COMMAND}.exe"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_OK|MB_ICONSTOP "$(WindowsTooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    ${If} ${FileExists} "${PROGRAM}"
        !insertmacro RemoveProgram ; An older version's libraries must not mix with the new ones.
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}"
    WriteUninstaller "${UNINSTALLER}"
    CreateShortcut /NoWorkingDir "${SHORTCUT}" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(Summary)"

    WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_CLASS}"
    WriteRegStr HKCU "${CLASS_KEY}" "" "$(FileType)"
    WriteRegStr HKCU "${CLASS_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASS_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${APPS_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "${SHORTCUT}"
    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 == "${FILE_CLASS}" ; Another program may have taken the file type over.
        DeleteRegValue HKCU "${EXTENSION_KEY}" ""
        DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASS_KEY}"
    !insertmacro AnnounceFileTypes
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
