"""A finger on Chromium's emulated touch screen."""


def swipe(element, share, right, down):
    """Drags from this share of the element's width, and returns how far the page scrolled down."""
    page = element.page
    element.evaluate("element => element.scrollIntoView({block: 'center', behavior: 'instant'})")
    box, before, screen = element.bounding_box(), page.evaluate("scrollY"), page.context.new_cdp_session(page)
    x, y = box["x"] + share * box["width"], box["y"] + box["height"] / 2
    for step in range(16):
        point = {
            "x": x + right * min(step, 10) / 10,
            "y": y + down * min(step, 10) / 10,
        }  # it rests, so as not to fling
        screen.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]})
        page.wait_for_timeout(20)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(100)
    return page.evaluate("scrollY") - before
