"""The local page and the HTTP API. Nothing here is public but the routes under /api/.

A request passes `guard`, is routed by `app`, waits in one of the `queues`, and is answered by an
`Operation` of `sudoku` or `boggle`. Only `app`, `guard` and `server` need the web framework, so
that a worker process starts quickly.
"""
