"""What every page must be: quiet, offline, as narrow as a phone, and accessible."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 340, "height": 700}


def faults(page, path, scheme):
    """What is wrong with the page at `path` on a phone, with every fold open."""
    found = []
    page.on("console", lambda said: said.type == "error" and found.append(said.text))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or found.append(r.url))
    page.on("requestfailed", lambda request: found.append(request.url))
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme=scheme)
    page.goto(path.as_uri())
    return violations(page) + found


def violations(page):
    found = []
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
        found.append("it scrolls sideways")
    options = {"resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    return found + [f"{each['id']}: {each['nodes'][0]['html']}" for each in serious]
