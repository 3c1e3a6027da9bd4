"""The table in the browser: rooms, seats and routes. No rule of the game lives here.

`app.py` puts the routes together. A `Room` is its members and, once dealt, a `Sitting`, which runs a session.
`feed.py` is all that a screen is sent. `static/` is the page, which draws with `show/page/`.
"""
