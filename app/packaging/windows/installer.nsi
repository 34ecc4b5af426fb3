; Installs for all users. /S installs silently. /D=DIRECTORY, which must come last, sets the installation directory.
!include LogicLib.nsh
!include MUI2.nsh

Name "Pong Lab"
OutFile "${installer}"
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 64
RequestExecutionLevel admin
InstallDir "$PROGRAMFILES64\Pong Lab"

!define entry "Software\Microsoft\Windows\CurrentVersion\Uninstall\PongLab"
!define MUI_ICON "ponglab.ico"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

; A file that cannot be written must fail the installation, which /S would otherwise report as a success.
AllowSkipFiles off
LangString runningMessage ${LANG_ENGLISH} "Pong Lab is running. Close it on every account, and then click Retry."
LangString runningMessage ${LANG_SPANISH} "Pong Lab está abierto. Ciérralo en todas las cuentas y pulsa Reintentar."

; Stops with exit code 2, before any file changes, unless `program` is absent or can be replaced.
!macro RequireClosedProgram program
    ${Do}
        ${IfNotThen} ${FileExists} "$INSTDIR\${program}" ${|} ${Break} ${|}
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(runningMessage) /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro RequireClosedProgram ponglab.exe
    !insertmacro RequireClosedProgram ponglab.com
    SetShellVarContext all
    SetOutPath $INSTDIR
    File /r "${staging_directory}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Pong Lab.lnk" "$INSTDIR\ponglab.exe"

    WriteRegStr HKLM "Software\Classes\.ponglab" "" "PongLab.Replay"
    WriteRegStr HKLM "Software\Classes\PongLab.Replay" "" "Pong Lab replay"
    WriteRegStr HKLM "Software\Classes\PongLab.Replay\DefaultIcon" "" "$INSTDIR\ponglab.exe,0"
    WriteRegStr HKLM "Software\Classes\PongLab.Replay\shell\open\command" "" '"$INSTDIR\ponglab.exe" "%1"'

    WriteRegStr HKLM "${entry}" DisplayName "Pong Lab"
    WriteRegStr HKLM "${entry}" DisplayVersion "${version}"
    WriteRegStr HKLM "${entry}" DisplayIcon "$INSTDIR\ponglab.exe,0"
    WriteRegStr HKLM "${entry}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKLM "${entry}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKLM "${entry}" NoModify 1
    WriteRegDWORD HKLM "${entry}" NoRepair 1
SectionEnd

; Deletes only the installed file types, then the empty directories, because a user may have saved a lesson there.
Section Uninstall
    !insertmacro RequireClosedProgram ponglab.exe
    !insertmacro RequireClosedProgram ponglab.com
    SetShellVarContext all
    Delete "$SMPROGRAMS\Pong Lab.lnk"
    Delete "$INSTDIR\ponglab.exe"
    Delete "$INSTDIR\ponglab.com"
    Delete "$INSTDIR\uninstall.exe"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\notices\*"
    Delete "$INSTDIR\docs\*.md"
    Delete "$INSTDIR\docs\guides\*.md"
    Delete "$INSTDIR\docs\reference\*.md"
    Delete "$INSTDIR\docs\images\*"
    RMDir "$INSTDIR\notices"
    RMDir "$INSTDIR\docs\guides"
    RMDir "$INSTDIR\docs\reference"
    RMDir "$INSTDIR\docs\images"
    RMDir "$INSTDIR\docs"
    RMDir $INSTDIR

    DeleteRegKey HKLM "Software\Classes\.ponglab"
    DeleteRegKey HKLM "Software\Classes\PongLab.Replay"
    DeleteRegKey HKLM "${entry}"
SectionEnd
