"""Pictures as cameras, editors and the web give them."""

import base64
import io
import struct
import zlib
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image

from engine.faults import FaultError
from engine.platform.desktop.pictures import decode
from popdrop.tools.check import faults_of
from tests.kit import answer, command

BLUE, RED = (0, 0, 255), (255, 0, 0)
SHOWN = "entities: {p: {at: [270, 480], picture: {file: %s, width: 300}}}"
RECTS = '<rect width="64" height="32" fill="blue"/><rect width="32" height="16" fill="red"/>'


def flag(width=64, height=32):
    """Blue, with a red top left quarter."""
    image = Image.new("RGB", (width, height), BLUE)
    image.paste(RED, (0, 0, width // 2, height // 2))
    return image


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def as_a_phone_saves(image):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def animated(kind):
    return saved(flag(), kind, save_all=True, append_images=[Image.new("RGB", (64, 32), "lime")])


def svg(body, head="", attributes=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head}<svg {spaces} {attributes} viewBox="0 0 64 32">{body}</svg>'.encode()


def image_at(target):
    return f'<image width="64" height="32" xlink:href="{target}"/>'


def embedding(content, kind="image/png"):
    return svg(image_at(f"data:{kind};base64,{base64.encodebytes(content).decode()}"))


def entities(*declarations):
    return "<!DOCTYPE svg [" + "".join(f"\n<!ENTITY {entity}>" for entity in declarations) + "]>\n"


def assert_is_the_flag(pixels):
    height, width = pixels.shape[:2]
    assert width == 2 * height
    corners = pixels[height // 4 :: height // 2, width // 4 :: width // 2].astype(int)
    assert np.abs(corners[..., :3] - [[RED, BLUE], [BLUE, BLUE]]).max() < 20


FLAGS = {
    "a.webp": saved(flag(), "WEBP"),
    "a.gif": saved(flag(), "GIF"),
    "a.jfif": saved(flag(), "JPEG"),
    "a.avif": saved(flag(), "AVIF"),
    "a.bmp": saved(flag(), "BMP"),
    "CAPITALS.JPG": saved(flag(), "JPEG", progressive=True),
    "jpeg.png": saved(flag(), "JPEG"),
    "webp.jpg": saved(flag(), "WEBP"),
    "png.svg": saved(flag(), "PNG"),
    "svg.png": svg(RECTS),
    "cmyk.jpg": saved(flag().convert("CMYK"), "JPEG"),
    "palette.png": saved(flag().quantize(2), "PNG", bits=1),
    "turned.jpg": as_a_phone_saves(flag()),
    "with-depth-map.jpg": animated("MPO"),
    "link.svg": svg(f'<a xlink:href="https://example.org/?a&amp;b">{RECTS}</a>'),
    "plain-link.svg": svg(f'<a href="../index.html">{RECTS}</a>'),
    "comment.svg": svg(f'<!-- <text href="a.png"/> --><desc>href="b.png" &lt;</desc>{RECTS}'),
    "namespaces.svg": svg(RECTS, entities('ns "http://example.org/"'), 'xmlns:i="&ns;"'),
    "styles.svg": svg(RECTS.replace('fill="red"', 'style="&st;"'), entities('c "red"', 'st "fill:&c;"')),
    "editor-data.svg": svg(f'<switch><foreignObject requiredExtensions="http://example.org/"/><g>{RECTS}</g></switch>'),
    "css.svg": svg("<style><![CDATA[g > .r {fill: red}]]></style><g>" + RECTS.replace('fill="red"', 'class="r"') + "</g>"),
    "use.svg": svg(f'<defs><g id="é">{RECTS}</g></defs><use href="#é"/>'),
    "embedded-png.svg": embedding(saved(flag(), "PNG"), "img/png"),
    "embedded-mislabelled.svg": embedding(saved(flag(), "JPEG")),
    "embedded-cmyk.svg": embedding(saved(flag().convert("CMYK"), "JPEG"), "image/jpeg"),
    "embedded-turned.svg": embedding(as_a_phone_saves(flag()), "image/jpeg"),
    "embedded-webp.svg": embedding(saved(flag(), "WEBP"), "application/octet-stream"),
    "embedded-gif.svg": embedding(saved(flag(), "GIF"), ""),
    "embedded-bmp.svg": embedding(saved(flag(), "BMP"), "image/bmp"),
    "embedded-svg.svg": embedding(embedding(svg(RECTS)), "image/svg+xml"),
    "embedded-quoted.svg": svg(image_at(f"data:image/svg+xml;utf8,{quote(svg(RECTS))}")),
}  # fmt: skip


@pytest.mark.parametrize("name", FLAGS)
def test_a_picture_is_read_for_what_it_is(name, make_game):
    folder = make_game(SHOWN % name, {name: FLAGS[name]})
    assert faults_of(str(folder)) == []
    assert_is_the_flag(decode(folder / name, 64))


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
def test_an_animation_shows_its_first_frame_and_check_says_so(kind, make_game):
    folder = make_game(SHOWN % f"a.{kind}", {f"a.{kind}": animated(kind)})
    assert_is_the_flag(decode(folder / f"a.{kind}", 64))
    [warning] = answer("check", folder)["warnings"]
    assert "first frame" in warning["message"]


def test_a_photo_of_50_megapixels_is_packed_and_drawn_upright(make_game, tmp_path):
    folder = make_game(SHOWN % "a.jfif", {"a.jfif": as_a_phone_saves(flag(10_032, 5016))})
    assert command("pack", folder, "-o", tmp_path / "a.zip").exit_code == 0
    answer("sim", tmp_path / "a.zip", "--seconds", 1, "--screenshot", tmp_path / "shot.png")
    with Image.open(tmp_path / "shot.png") as shot:
        assert_is_the_flag(np.asarray(shot)[405:555, 120:420])


def png_with_clear_color(bits, channels, clear, solid):
    """Eight clear pixels and eight solid ones. Pillow cannot write all these depths."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))  # fmt: skip

    digits = "".join(f"{value:0{bits}b}" * 8 * channels for value in (clear, solid))
    row = b"\0" + int(digits, 2).to_bytes(len(digits) // 8)
    return b"\x89PNG\r\n\x1a\n" + b"".join((
        chunk(b"IHDR", struct.pack(">IIBBBBB", 16, 1, bits, channels - 1, 0, 0, 0)),
        chunk(b"tRNS", struct.pack(">H", clear) * channels),
        chunk(b"IDAT", zlib.compress(row)),
        chunk(b"IEND", b""),
    ))  # fmt: skip


@pytest.mark.parametrize(
    ("bits", "channels", "clear", "solid"),
    [(1, 1, 1, 0), (1, 1, 0, 1), (2, 1, 2, 1), (4, 1, 15, 3), (4, 1, 0, 3), (8, 1, 200, 9), (16, 1, 40_000, 40_001), (16, 1, 0, 65_535), (8, 3, 200, 9), (16, 3, 0x1234, 0x3412)],
)  # fmt: skip
def test_a_transparent_colour_is_clear_at_any_depth(bits, channels, clear, solid, tmp_path):
    (tmp_path / "a.png").write_bytes(png_with_clear_color(bits, channels, clear, solid))
    [row] = decode(tmp_path / "a.png", 16).tolist()
    assert row[0] == [0, 0, 0, 0]
    assert row[-1] == pytest.approx([255 * solid / (2**bits - 1)] * 3 + [255], abs=1)


def laughs(declared):
    return entities('e0 "ha"', *(f'e{n + 1} "{declared % n * 9}"' for n in range(12)))


def embedded_often(content, times):
    return embedded_often(embedding(content), times - 1) if times else content


OUTSIDE = "may not refer to other files"
REFUSED = {
    "file": (svg("\n" + image_at("b.png")), OUTSIDE),
    "file by entity": (svg(image_at("&f;"), entities('f "b.png"')), OUTSIDE),
    "element by entity": (svg("&f;", entities("f '<image hre&#102;=\"b.png\"/>'")), OUTSIDE),
    "file by default": (svg("<image/>", '<!DOCTYPE svg [<!ATTLIST image href CDATA "b.png">]>'), OUTSIDE),
    "other prefix": (svg('<s:image xmlns:s="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" l:href="b.png"/>'), OUTSIDE),
    "filter": (svg('<filter id="f"><feImage href="b.png"/></filter>'), OUTSIDE),
    "use": (svg('<use href="b.svg#a"/>'), OUTSIDE),
    "inside a link": (svg(f'<a href="#a">{image_at("b.png")}</a>'), OUTSIDE),
    "inside an embedded svg": (embedding(svg(image_at("b.png")), "image/svg+xml"), OUTSIDE),
    "inside a false png": (embedding(svg(image_at("b.png"))), OUTSIDE),
    "external entity": (svg("&f;", entities('f SYSTEM "b.png"')), OUTSIDE),
    "external parameter": (svg("", entities('% f SYSTEM "b.png"')), OUTSIDE),
    "bomb": (svg("&e12;", laughs("&e%d;")), "limit of 4,000,000"),
    "disguised bomb": (svg('<g id="&e12;"/>', laughs("&#38;e%d;")), "limit of 4,000,000"),
    "wide bomb": (svg("&e;" * 9000, entities(f'e "{"x" * 9000}"')), "limit of 4,000,000"),
    "bomb of defaults": (svg("<g/>" * 9000, f'<!DOCTYPE svg [<!ATTLIST g id CDATA "{"x" * 9000}">]>'), "limit of 8,000,000"),
    "circle": (svg("&a;", entities('a "&b;"', 'b "&a;"')), "not declared above"),
    "embedded too often": (embedded_often(svg(RECTS), 5), "more than 4 deep"),
    "embedded junk": (embedding(b"\x1f\x8b\x08"), "what it embeds is not a PNG"),
    "legacy code page": (svg("<desc>é</desc>").decode().encode("cp1252"), "legacy code page"),
}  # fmt: skip


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_an_svg_reads_no_other_file_and_stays_small(content, cause, make_game):
    folder = make_game(SHOWN % "a.svg", {"a.svg": content, "b.png": saved(flag(), "PNG")})
    [fault] = faults_of(str(folder))
    assert cause in fault.message
    assert fault.place.file.name == "a.svg"


def test_a_stray_fragment_is_not_read_as_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "#b.png").write_bytes(saved(flag(), "PNG"))
    (tmp_path / "a.svg").write_bytes(svg(image_at("#b.png")))
    assert not decode(tmp_path / "a.svg", 64).any()


def test_a_fault_in_an_svg_has_its_line(make_game):
    folder = make_game(SHOWN % "a.svg", {"a.svg": svg(f"\n{image_at('b.png')}\n\n", "\n\n")})
    assert [fault.place.line for fault in faults_of(str(folder))] == [4]


@pytest.mark.parametrize("name", ["a.webp", "a.gif", "a.jfif", "a.avif", "a.bmp", "palette.png"])
def test_a_picture_that_is_cut_short_is_a_fault(name, tmp_path):
    for length in (0, 13, 30, len(FLAGS[name]) // 2):
        (tmp_path / name).write_bytes(FLAGS[name][:length])
        with pytest.raises(FaultError, match="picture"):
            decode(tmp_path / name, 64)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<text>Hi</text>", "Text"),
        ('<g fill="var(--ink, red)"/>', "CSS variables"),
        ('<rect x="calc(1 + 2)"/>', "calc"),
        ('<g fill="oklch(0.6 0.2 30)"/>', "colour"),
        ('<g fill="rgb(255 0 0 / 50%)"/>', "colour"),
        ("<style>@media screen {g {fill: red}}</style>", "rule is skipped"),
        ("<style>@import 'b.css';</style>", "other files"),
        ('<g fill="url(b.svg#a)"/>', "other files"),
        ('<g style="transform: rotate(9deg)"/>', "transform"),
        ('<g clip-path="circle(40%)"/>', "does not clip"),
        ("<foreignObject/>", "HTML"),
        ("<meshgradient/>", "Meshes"),
        ('<animate attributeName="x"/>', "drawn still"),
    ],
)
def test_check_warns_of_what_an_svg_would_draw_wrongly(body, cause, make_game):
    folder = make_game(SHOWN % "a.svg", {"a.svg": svg(f"<!--\n-->{RECTS}\n{body}")})
    [warning] = answer("check", folder)["warnings"]
    assert cause in warning["message"]
    assert warning["line"] == 3
