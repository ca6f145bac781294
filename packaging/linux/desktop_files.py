"""The desktop entry, AppStream metadata, file type and icons, in every language."""

import shutil
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import icons
import project
from translations import desktop_texts as texts
from translations.localised import Localised


def write_all(share: Path, localised: Localised, publisher: project.Publisher) -> None:
    """Fill a `share` folder."""

    def place(name: str) -> Path:
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        return share / name

    name = project.COMMAND
    place(f"applications/{name}.desktop").write_text(_desktop_entry(localised), encoding="utf-8")
    for path, root in (
        (f"metainfo/{project.REVERSE_DNS_ID}.metainfo.xml", _appstream(localised, publisher)),
        (f"mime/packages/{name}.xml", _file_type(localised)),
    ):
        indent(root)
        ElementTree(root).write(place(path), encoding="utf-8", xml_declaration=True)
    shutil.copy(project.ICON, place(f"icons/hicolor/scalable/apps/{name}.svg"))
    for size in icons.SIZES:
        icons.render(size).save(place(f"icons/hicolor/{size}x{size}/apps/{name}.png"))


def _desktop_entry(localised: Localised) -> str:
    lines = ["[Desktop Entry]", "Type=Application", f"Name={texts.NAME}"]
    for key, text in (
        ("GenericName", texts.GENERIC_NAME),
        ("Comment", texts.SUMMARY),
        ("Keywords", texts.KEYWORDS),
    ):
        for code, value in localised(text).items():
            lines.append(f"{key}[{code}]={value}" if code else f"{key}={value}")
    lines += [
        f"Exec={project.COMMAND} %f",
        f"Icon={project.COMMAND}",
        "Terminal=false",
        "Categories=Game;CardGame;Qt;",
        f"MimeType={project.MIME_TYPE};",
        f"StartupWMClass={project.COMMAND}",
    ]
    return "\n".join(lines) + "\n"


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    if text:
        SubElement(parent, tag, attributes).text = text


def _add_localised(parent: Element, tag: str, versions: dict[str, str]) -> None:
    for code, text in versions.items():
        _add(parent, tag, text, **({"xml:lang": code} if code else {}))


def _appstream(localised: Localised, publisher: project.Publisher) -> Element:
    root = Element("component", type="desktop-application")
    _add(root, "id", project.REVERSE_DNS_ID)
    _add(root, "name", texts.NAME)
    _add(root, "metadata_license", publisher.metadata_licence)
    _add(root, "project_license", publisher.licence)
    _add(root, "url", publisher.homepage, type="homepage")
    _add_localised(root, "summary", localised(texts.SUMMARY))
    description = SubElement(root, "description")
    for paragraph in texts.DESCRIPTION:
        _add_localised(description, "p", localised(paragraph))
    _add(root, "launchable", f"{project.COMMAND}.desktop", type="desktop-id")
    provides = SubElement(root, "provides")
    _add(provides, "binary", project.COMMAND)
    _add(provides, "binary", project.CLI_COMMAND)
    _add(provides, "mediatype", project.MIME_TYPE)
    supports = SubElement(root, "supports")
    _add(supports, "control", "pointing")
    _add(supports, "control", "keyboard")
    SubElement(root, "content_rating", type="oars-1.1")
    return root


def _file_type(localised: Localised) -> Element:
    root = Element("mime-info", xmlns="http://www.freedesktop.org/standards/shared-mime-info")
    kind = SubElement(root, "mime-type", type=project.MIME_TYPE)
    _add_localised(kind, "comment", localised(texts.FILE_TYPE))
    SubElement(kind, "sub-class-of", type="text/plain")
    SubElement(kind, "icon", name=project.COMMAND)
    SubElement(kind, "glob", pattern=f"*.{project.FILE_EXTENSION}")
    return root
