; packaging/windows/package.py adds the definitions above this and the languages below.

[Setup]
AppId={#Command}
AppName={#Name}
AppVersion={#Version}
; For the current user alone, so Windows asks for no administrator.
PrivilegesRequired=lowest
DefaultDirName={autopf}\{#Name}
DisableProgramGroupPage=yes
ShowLanguageDialog=auto
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\{#Command}.exe
WizardStyle=modern
Compression=lzma2/max
SolidCompression=yes
OutputDir={#TargetFolder}
OutputBaseFilename={#TargetName}

[InstallDelete]
; An older version's libraries must not mix with the new ones.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\{#Name}"; Filename: "{app}\{#Command}.exe"; Comment: "{cm:Summary}"

[Registry]
Root: HKA; Subkey: "Software\Classes\.{#Extension}"; ValueType: string; ValueData: "KlondikeQt.Game"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\KlondikeQt.Game"; ValueType: string; ValueData: "{cm:FileType}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\KlondikeQt.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\{#Command}.exe,0"
Root: HKA; Subkey: "Software\Classes\KlondikeQt.Game\shell\open\command"; ValueType: string; ValueData: """{app}\{#Command}.exe"" ""%1"""

[Run]
Filename: "{app}\{#Command}.exe"; Description: "{cm:LaunchProgram,{#Name}}"; Flags: nowait postinstall skipifsilent
