"""The local page and the HTTP API. Nothing here is public but the routes under /api/.

A request passes `guard`, is routed by `app`, waits in one of the `queues`, and is answered by an
`Operation` of `sudoku` or `boggle`. `routes` and all that it imports need neither the web framework
nor pydantic, so the static site runs the same operations in a browser.
"""
