; Installs for the current user, so that it needs no administrator. bundle/windows.py defines the ${NAMES}.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define GAME "$INSTDIR\rulzw.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\RULZ"

Name "RULZ"
OutFile "${TARGET}"
; There is no page to choose the folder: removing the game then never touches one that holds anything else.
InstallDir "$LOCALAPPDATA\Programs\RULZ"
BrandingText "RULZ ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

LangString SaveName ${LANG_ENGLISH} "RULZ saved game"
LangString SaveName ${LANG_FRENCH} "Partie de RULZ enregistrée"
LangString StillOpen ${LANG_ENGLISH} "RULZ is open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "RULZ est ouvert. Fermez-le, puis réessayez."
LangString TooOld ${LANG_ENGLISH} "RULZ needs Windows 10 or later, in 64 bits."
LangString TooOld ${LANG_FRENCH} "RULZ a besoin de Windows 10 ou plus récent, en 64 bits."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 FileDescription "RULZ setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""
VIAddVersionKey /LANG=0 ProductName "RULZ"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; Windows lets nobody write to a running program.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro RemoveProgram
    !insertmacro RequireClosed rulzw.exe
    !insertmacro RequireClosed rulz.exe
    ${If} ${FileExists} "${GAME}"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "$INSTDIR\rulz.exe"
        Delete "${GAME}"
    ${EndIf}
!macroend

!macro RefreshFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${If} ${IsNativeIA32}
    ${OrIfNot} ${AtLeastWin10}
        MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    ; A library left by an older version could be loaded in place of ours.
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\RULZ.lnk" "${GAME}"

    WriteRegStr HKCU "${CLASSES}\.rulz" "" "RULZ.Save"
    WriteRegStr HKCU "${CLASSES}\RULZ.Save" "" "$(SaveName)"
    WriteRegStr HKCU "${CLASSES}\RULZ.Save\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${CLASSES}\RULZ.Save\shell\open\command" "" '"${GAME}" "%1"'
    !insertmacro RefreshFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName "RULZ"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${GAME},0"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KIBIBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Saves and settings are in $LOCALAPPDATA\rulz, and stay.
Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\RULZ.lnk"
    DeleteRegKey HKCU "${LISTING}"
    DeleteRegKey HKCU "${CLASSES}\RULZ.Save"
    ReadRegStr $0 HKCU "${CLASSES}\.rulz" ""
    ${If} $0 == "RULZ.Save"
        DeleteRegKey HKCU "${CLASSES}\.rulz"
    ${EndIf}
    !insertmacro RefreshFileTypes
SectionEnd
